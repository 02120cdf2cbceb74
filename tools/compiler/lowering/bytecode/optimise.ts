/**
 * The part of lowering that runs after DeviceScript's compiler, for the waste that no source can avoid: temporary
 * variables, jumps to jumps, and numbers that take more bytes than they need. The VM spends time on every byte, so
 * the code gets faster as well as smaller.
 */
import { CODE_SECTION, FUNCTIONS_SECTION, sectionsOf, withSection } from "../../../firmware/linker/sections"
import type { Program } from "../../../firmware/program"
import { shareEndings, threadJumps } from "./branches"
import { decode, encode } from "./encoding"
import { layOut } from "./layout"
import { exposesLocals, forwardStores, packLocals } from "./locals"
import { Op, OpTable, Statement, treesIn } from "./ops"

/** The offsets of the fields in a function's entry, and the entry's size. */
const ENTRY = { start: 0, length: 4, slots: 8, parameters: 10, size: 16 }
const FUNCTION_ALIGNMENT = 4

/** The number of "abs" among the VM's built-in strings. */
const ABS = 13

/** The compiler calls Math.abs() as a function, though the VM has an op that does the same in half the time. */
function useAbsOp(statement: Statement): void {
  const [callee, argument] = statement.operands
  if (statement.op !== Op.CallWithOneArgument || callee.op !== Op.MathField || callee.number !== ABS) return
  statement.op = Op.StoreReturnValue
  statement.operands = [{ op: Op.Abs, operands: [argument] }]
}

/** Updates the number of slots in the function's entry. */
function optimiseFunction(original: Statement[], entry: Buffer): Statement[] {
  original.forEach(useAbsOp)
  let statements = threadJumps(original)
  if (exposesLocals(statements)) return statements
  while (forwardStores(statements) || shareEndings(statements)) statements = threadJumps(statements)
  entry.writeUInt16LE(packLocals(statements, entry[ENTRY.parameters]), ENTRY.slots)
  return layOut(statements)
}

/**
 * Gives the lowest numbers, which take one byte, to whatever these ops name most often. Their uses are added to
 * `counts`. Returns the old numbers in their new order.
 */
function renumber(statements: Statement[], ops: Op[], counts: Map<number, number>): number[] {
  const uses = statements.flatMap(treesIn).filter(({ op }) => ops.includes(op))
  for (const { number } of uses) counts.set(number!, (counts.get(number!) ?? 0) + 1)
  const order = [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!)
  for (const use of new Set(uses)) use.number = order.indexOf(use.number!)
  return order
}

/** `names` has the name of each of the image's functions. */
export function optimiseBytecode(compiled: Uint8Array, names: string[], ops: OpTable): Program {
  const image = Buffer.from(compiled)
  const sections = sectionsOf(image)
  const entryAt = (index: number): number => sections[FUNCTIONS_SECTION].start + index * ENTRY.size
  const entries = names.map((_, index) => Buffer.from(image.subarray(entryAt(index), entryAt(index + 1))))
  const bodies = entries.map((entry) => {
    const code = image.subarray(entry.readUInt32LE(ENTRY.start)).subarray(0, entry.readUInt32LE(ENTRY.length))
    return optimiseFunction(decode(code, ops), entry)
  })
  const statements = bodies.flat()
  renumber(statements, [Op.LoadGlobal, Op.StoreGlobal], new Map())
  // The runtime starts the first function, so that one must stay first.
  const counts = new Map(names.map((_, index) => [index, index ? 0 : Infinity]))
  const order = renumber(statements, [Op.Function, Op.MakeClosure], counts)
  const code = order
    .map((old) => encode(bodies[old]))
    .map((bytes) => Buffer.concat([bytes], Math.ceil(bytes.length / FUNCTION_ALIGNMENT) * FUNCTION_ALIGNMENT))
  let end = sections[CODE_SECTION].start
  const functions = order.map((old, index) => {
    const start = end
    end += code[index].length
    entries[old].writeUInt32LE(start, ENTRY.start)
    entries[old].writeUInt32LE(end - start, ENTRY.length)
    entries[old].copy(image, entryAt(index))
    return { name: names[old], start, end }
  })
  return { bytecode: withSection(image, CODE_SECTION, Buffer.concat(code)), functions }
}
