/**
 * What running a piece of code can change, and what can change its result.
 * Reading a field is taken to have no effect: the tree has no getters, and the firmware does not read from `undefined` on purpose.
 */
import { childrenOf, Expression, Node, nodesIn, Statement, variableOf } from "./tree"
import { assignedBy } from "./usage"

const PURE_MATH: unknown[] = ["abs", "ceil", "floor", "idiv", "imul", "max", "min"]

/** For `Math.floor` and the like, "Math.floor". It is nothing for a name that the program itself declares. */
export function externalName(node: Expression): string | undefined {
  if (node.kind === "variable")
    return node.variable.isExternal && node.variable.name !== "this" ? node.variable.name : undefined
  const owner = node.kind === "member" && externalName(node.object)
  return owner && node.key.kind === "literal" ? `${owner}.${node.key.value}` : undefined
}

function isPureMath(callee: Expression): boolean {
  const [owner, name] = externalName(callee)?.split(".") ?? []
  return owner === "Math" && PURE_MATH.includes(name)
}

/** Whether other code may run here. */
function runsOtherCode(node: Node): boolean {
  return node.kind === "await" || (node.kind === "call" && !isPureMath(node.callee))
}

/** Whether this very node, as opposed to one inside it, has an effect. */
export function changesSomething(node: Node): boolean {
  return runsOtherCode(node) || node.kind === "assign" || node.kind === "increment"
}

export function hasEffects(node: Node): boolean {
  return changesSomething(node) || (node.kind !== "function" && childrenOf(node).some(hasEffects))
}

/** Whether it can be worked out twice, or not at all, with no difference. Each new object is different. */
export function isRepeatable(value: Expression): boolean {
  const isNew = ({ kind }: Node): boolean => ["array", "object", "function", "spread"].includes(kind)
  return !nodesIn(value).some((node) => changesSomething(node) || isNew(node))
}

/** Whether it is the same whenever it is read. */
export function isFixed(value: Expression): boolean {
  return (
    value.kind === "literal" || (value.kind === "variable" && !value.variable.isAssigned) || isPureMath(value)
  )
}

/** Whether running `code` could change what `value` comes to. */
export function mayChange(code: Node[], value: Expression): boolean {
  const parts = nodesIn(value)
  const variables = parts.flatMap((part) => variableOf(part) ?? [])
  // Turning a list into text reads its items.
  const readsMemory = parts.some(
    (part) =>
      (part.kind === "member" && !isPureMath(part)) || part.kind === "template" || part.kind === "spread",
  )
  const readsShared = variables.some(({ isAssigned, isShared }) => isAssigned && isShared)
  return nodesIn(code).some((node) => {
    if (runsOtherCode(node)) return readsMemory || readsShared
    const assigned = assignedBy(node)
    return assigned ? variables.includes(assigned) : changesSomething(node) && readsMemory
  })
}

/** The expression with which a statement starts, if it is worked out just once. */
export function firstExpression(statement: Statement): Expression | undefined {
  if (statement.kind === "if") return statement.test
  return statement.kind !== "define" && "value" in statement ? statement.value : undefined
}

/** The parts of an expression that are always worked out, in order. */
function certainParts(node: Expression): Expression[] {
  if (node.kind === "function") return []
  if (node.kind === "logical" || node.kind === "conditional" || node.kind === "template")
    return childrenOf(node).slice(0, 1) as Expression[]
  if (node.kind === "assign" && node.operator === "=")
    return [...(childrenOf(node.target) as Expression[]), node.value]
  return childrenOf(node) as Expression[]
}

/** What has been worked out by the time that `root` gets to `part`. It is nothing if `root` may never get there. */
export function evaluatedBefore(root: Expression, part: Node): Expression[] | undefined {
  if (root === part) return []
  const parts = certainParts(root)
  for (const [index, each] of parts.entries()) {
    const within = evaluatedBefore(each, part)
    if (within) return [...parts.slice(0, index), ...within]
  }
  return undefined
}
