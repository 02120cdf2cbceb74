/**
 * The part of lowering that runs after DeviceScript's compiler, for the waste that no source can avoid: temporary
 * variables, jumps to jumps, and numbers that take more bytes than they need. The VM spends time on every byte, so
 * the code gets faster as well as smaller.
 */
import { CODE_SECTION, FUNCTIONS_SECTION, sectionsOf, withSection } from "../../../firmware/linker/sections"
import type { Program } from "../../../firmware/program"
import { shareEndings, threadJumps } from "./branches"
import { decode, encode } from "./encoding"
import { exposesLocals, forwardStores, packLocals } from "./locals"
import { Op, OpTable, Statement, treesIn } from "./ops"

/** The offsets of the fields in a function's entry, and the entry's size. */
const ENTRY = { start: 0, length: 4, slots: 8, parameters: 10, size: 16 }
const FUNCTION_ALIGNMENT = 4

/** Updates the number of slots in the function's entry. */
function optimiseFunction(original: Statement[], entry: Buffer): Statement[] {
  let statements = threadJumps(original)
  if (exposesLocals(statements)) return statements
  while (forwardStores(statements) || shareEndings(statements)) statements = threadJumps(statements)
  entry.writeUInt16LE(packLocals(statements, entry[ENTRY.parameters]), ENTRY.slots)
  return statements
}

/** Gives the most used module-level variables the lowest numbers, which take one byte. */
function renumberGlobals(statements: Statement[]): void {
  const uses = statements.flatMap(treesIn).filter(({ op }) => op === Op.LoadGlobal || op === Op.StoreGlobal)
  const counts = new Map<number, number>()
  for (const { number } of uses) counts.set(number!, (counts.get(number!) ?? 0) + 1)
  const order = [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!)
  for (const use of new Set(uses)) use.number = order.indexOf(use.number!)
}

/** `names` has the name of each of the image's functions. */
export function optimiseBytecode(compiled: Uint8Array, names: string[], ops: OpTable): Program {
  const image = Buffer.from(compiled)
  const sections = sectionsOf(image)
  const entries = names.map((_, index) =>
    image.subarray(sections[FUNCTIONS_SECTION].start + index * ENTRY.size),
  )
  const bodies = entries.map((entry) => {
    const code = image.subarray(entry.readUInt32LE(ENTRY.start)).subarray(0, entry.readUInt32LE(ENTRY.length))
    return optimiseFunction(decode(code, ops), entry)
  })
  renumberGlobals(bodies.flat())
  const code = bodies
    .map(encode)
    .map((bytes) => Buffer.concat([bytes], Math.ceil(bytes.length / FUNCTION_ALIGNMENT) * FUNCTION_ALIGNMENT))
  let end = sections[CODE_SECTION].start
  const functions = names.map((name, index) => {
    const start = end
    end += code[index].length
    entries[index].writeUInt32LE(start, ENTRY.start)
    entries[index].writeUInt32LE(end - start, ENTRY.length)
    return { name, start, end }
  })
  return { bytecode: withSection(image, CODE_SECTION, Buffer.concat(code)), functions }
}
