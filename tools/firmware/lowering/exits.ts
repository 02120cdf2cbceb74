/** Takes `return` out of an inlined function, and `continue` out of an unrolled loop. The VM has no labels to jump to. */
import { childrenOf, Expression, Node, Statement } from "./tree"

export type Exit = "return" | "continue" | "break"

/** Whether the code never runs on past its end. */
export function alwaysLeaves(list: Statement[]): boolean {
  const last = list.at(-1)
  if (last?.kind === "if") return alwaysLeaves(last.then) && alwaysLeaves(last.otherwise)
  return last !== undefined && ["return", "throw", "break", "continue"].includes(last.kind)
}

/** The first exit of this kind that would leave the given code, as opposed to a loop or function inside it. */
export function findExit(nodes: Node[], exit: Exit): Node | undefined {
  for (const node of nodes) {
    if (node.kind === exit) return node
    const isLoop = node.kind === "loop" || node.kind === "each"
    const keepsIt =
      node.kind === "function" ||
      (isLoop && exit !== "return") ||
      (node.kind === "switch" && exit === "break")
    const found = !keepsIt && findExit(childrenOf(node), exit)
    if (found) return found
  }
  return undefined
}

/**
 * The same code with `finish(result)` in place of each exit, and at its end. What follows a guard such as `if (...) return`
 * becomes the guard's `else`. An exit that is not at the end or in a guard stays, so the caller must check with findExit().
 */
export function withoutExits(
  list: Statement[],
  exit: Exit,
  finish: (result?: Expression) => Statement[],
): Statement[] {
  const index = list.findIndex((statement) => findExit([statement], exit))
  if (index < 0) return alwaysLeaves(list) ? list : [...list, ...finish()]
  const [before, statement, after] = [list.slice(0, index), list[index], list.slice(index + 1)]
  if (statement.kind === exit) return [...before, ...finish((statement as Node<"return">).value)]
  if (statement.kind !== "if") return list
  const { then, otherwise } = statement
  if (after.length && !alwaysLeaves(then) && !alwaysLeaves(otherwise)) return list
  const branch = (each: Statement[]): Statement[] =>
    withoutExits(alwaysLeaves(each) ? each : [...each, ...after], exit, finish)
  return [...before, { ...statement, then: branch(then), otherwise: branch(otherwise) }]
}
