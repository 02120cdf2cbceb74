/** From a brain that runs in the sandbox to one that can be compiled for a board. */
import type { AnyNode } from "acorn"
import ts from "typescript"
import { UserError } from "../../../support/errors"
import type { OwnBrain } from "../brain"
import { errorOnLine } from "../script"
import { subsetFaults } from "../subset"
import { childrenOf, Finding, lineOf } from "../syntax"
import { withGuards } from "../with-guards"
import { meaningFaults, typeSyntaxFaults } from "./rules"
import { lineAt, typeBrain } from "./typing"

const MOST_FAULTS_SHOWN = 20

/** What the VM's heap spends on a list or an object, and on each of its items or fields. */
const [LIST_BYTES, ITEM_BYTES, OBJECT_BYTES, FIELD_BYTES] = [24, 8, 24, 16]

export interface BoardBrain extends OwnBrain {
  /** As a module of src/generated. */
  source: string
  /** About how much of the heap its constants hold, and the line of the largest. */
  heapBytes: number
  largestConstant?: number
}

/** It refuses a brain that is outside the subset, with a line for each fault. */
export function fitForBoard(brain: OwnBrain): BoardBrain {
  const faults = faultsOf(brain).map(({ line, cause }) => errorOnLine(brain.path, line, cause).message)
  if (faults.length) {
    const rest =
      faults.length > MOST_FAULTS_SHOWN
        ? [`${brain.path}: and ${faults.length - MOST_FAULTS_SHOWN} more`]
        : []
    const verdict = `${brain.path} plays on a computer, but a board runs only a subset of TypeScript`
    throw new UserError([...faults.slice(0, MOST_FAULTS_SHOWN), ...rest, verdict].join("\n"))
  }
  return { ...brain, source: withGuards(brain.script, "board"), ...heapUse(brain) }
}

/** The first on each line. Types are judged only once the syntax is right, since refused syntax would only confuse them. */
function faultsOf({ script }: OwnBrain): Finding[] {
  const typed = typeBrain(script.typeScript)
  // An enum turns into JavaScript that the user never wrote, so that is not blamed.
  const enums = typed.file.statements.filter(ts.isEnumDeclaration)
  const isInEnum = ({ line }: Finding): boolean =>
    enums.some((each) => line >= lineAt(typed.file, each.getStart()) && line <= lineAt(typed.file, each.end))
  const syntaxFaults = [
    ...subsetFaults(script.tree, script.javaScript).filter((each) => !isInEnum(each)),
    ...typeSyntaxFaults(typed),
  ]
  const findings = syntaxFaults.length ? syntaxFaults : meaningFaults(typed)
  const firsts = new Map(findings.toReversed().map((finding) => [finding.line, finding]))
  return [...firsts.values()].sort((a, b) => a.line - b.line)
}

function heapUse({ script }: OwnBrain): Pick<BoardBrain, "heapBytes" | "largestConstant"> {
  const bytesOf = (node: AnyNode): number => {
    const inner = childrenOf(node).reduce((sum, child) => sum + bytesOf(child), 0)
    if (node.type === "ArrayExpression") return inner + LIST_BYTES + ITEM_BYTES * node.elements.length
    return node.type === "ObjectExpression"
      ? inner + OBJECT_BYTES + FIELD_BYTES * node.properties.length
      : inner
  }
  const constants = script.tree.body
    .map((node) => (node.type === "ExportNamedDeclaration" && node.declaration) || node)
    .filter((node) => node.type === "VariableDeclaration")
    .map((node) => ({ line: lineOf(node), bytes: bytesOf(node) }))
    .sort((a, b) => b.bytes - a.bytes)
  return {
    heapBytes: constants.reduce((sum, { bytes }) => sum + bytes, 0),
    largestConstant: constants[0]?.line,
  }
}
