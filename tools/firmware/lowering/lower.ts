/**
 * The step before the DeviceScript compiler. It joins the firmware's modules into one, and does the tricks that the VM needs,
 * so that the source can go without them. docs/architecture.md lists the marks.
 */
import { helpersUsedOnce, markedHelpers } from "./inline"
import { shortenJumps } from "./jumps"
import { allocateEarly, keepBytesInFlash, nameTablesDirectly, numberBusiestFirst } from "./memory"
import { Modules } from "./modules"
import { print } from "./print"
import { readProgram } from "./read-statements"
import { simplify } from "./simplify"
import { shareSlots } from "./slots"
import { removeTemporaries } from "./temporaries"
import { Statement } from "./tree"
import { dropUnused } from "./unused"
import { surveyVariables } from "./usage"

type Pass = (program: Statement[]) => Statement[]

const inlineMarked: Pass = (program) => simplify(program, markedHelpers(program))
const inlineUsedOnce: Pass = (program) => simplify(program, helpersUsedOnce(program))

/** Some come twice, because each opens chances for the others. */
const PASSES: Pass[] = [
  inlineMarked,
  removeTemporaries,
  inlineUsedOnce,
  removeTemporaries,
  inlineUsedOnce,
  removeTemporaries,
  allocateEarly,
  keepBytesInFlash,
  nameTablesDirectly,
  shortenJumps,
  shareSlots,
  numberBusiestFirst,
]

/** `sources` holds the text of each module by its path. A refusal names the file and line. */
export function lower(sources: Record<string, string>, entry: string): string {
  const modules = new Modules(sources, entry)
  let program = readProgram(modules)
  surveyVariables(program)
  for (const pass of PASSES) program = dropUnused(pass(program))
  return print(program, modules)
}
