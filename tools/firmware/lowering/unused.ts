/** Drops the functions that nothing calls and the variables that nothing reads. */
import { effectsOf } from "./conditions"
import { hasEffects } from "./effects"
import { Node, nodesIn, rewriteList, Statement, Variable } from "./tree"
import { assignedBy, surveyVariables } from "./usage"

/** It leaves the variables surveyed. */
export function dropUnused(program: Statement[]): Statement[] {
  for (;;) {
    surveyVariables(program)
    const unused = unusedVariables(program)
    if (!unused.size) return program
    program = withoutVariables(program, unused)
  }
}

function unusedVariables(program: Statement[]): Set<Variable> {
  const unused = new Set<Variable>()
  for (const node of nodesIn(program.filter(({ kind }) => kind !== "verbatim")))
    if ((node.kind === "declare" || node.kind === "define") && !node.variable.reads) unused.add(node.variable)
  for (const node of nodesIn(program)) {
    // A module may hold a buffer only to keep that part of the heap taken.
    const variable = node.kind === "declare" ? node.variable : assignedBy(node)
    const value = node.kind === "declare" || node.kind === "assign" ? node.value : undefined
    if (variable?.module && value?.kind === "call" && hasEffects(value)) unused.delete(variable)
  }
  return unused
}

function withoutVariables(program: Statement[], unused: Set<Variable>): Statement[] {
  const isUnusedChange = (node: Node): boolean => unused.has(assignedBy(node)!)
  const statement = (node: Statement): Statement[] => {
    if ((node.kind === "declare" || node.kind === "define") && unused.has(node.variable))
      return effectsOf(node.value)
    if (node.kind !== "evaluate") return [node]
    if (!isUnusedChange(node.value)) return effectsOf(node.value)
    return node.value.kind === "assign" ? effectsOf(node.value.value) : []
  }
  return rewriteList(program, {
    node: (node) =>
      node.kind === "assign" && node.operator === "=" && isUnusedChange(node) ? node.value : node,
    list: (list) => list.flatMap(statement),
  })
}
