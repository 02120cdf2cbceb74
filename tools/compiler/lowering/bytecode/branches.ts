/**
 * Sends each jump straight to where it ends up. The compiler makes `a && b` by storing `a`, testing it, storing `b`
 * over it, and testing that again. Once the first test jumps past the second, the stores can be removed too.
 */
import { Op, Statement, successorsOf, Tree } from "./ops"

/** Returns a test's result, if it is made only of constants. */
function knownResult({ op, number, operands }: Tree): boolean | undefined {
  if (op === Op.True || op === Op.False) return op === Op.True
  if (op === Op.Integer) return number !== 0
  const comparesIntegers =
    (op === Op.Equal || op === Op.NotEqual) && operands.every((each) => each.op === Op.Integer)
  return comparesIntegers ? (operands[0].number === operands[1].number) === (op === Op.Equal) : undefined
}

function simplifyTest(branch: Statement): void {
  let [test] = branch.operands
  for (; test.op === Op.Not || test.op === Op.ToBoolean; [test] = test.operands)
    if (test.op === Op.Not) [branch.next, branch.target] = [branch.target, branch.next]
  branch.operands = [test]
  const result = knownResult(test)
  if (result === undefined) return
  Object.assign(branch, {
    op: Op.Jump,
    operands: [],
    next: result ? branch.next : branch.target,
    target: undefined,
  })
}

function localTestedBy({ op, operands }: Statement): number | undefined {
  return op === Op.JumpIfFalse && operands[0].op === Op.LoadLocal ? operands[0].number : undefined
}

/** Follows one way out of a statement, past plain jumps, and past further tests of the variable that it has just tested. */
function destination(from: Statement, way: "next" | "target"): Statement | undefined {
  const tested = localTestedBy(from)
  const passed = new Set<Statement>()
  let to = from[way]
  while (to && !passed.has(to)) {
    passed.add(to)
    if (to.op === Op.Jump) to = to.next
    else if (tested !== undefined && localTestedBy(to) === tested) to = to[way]
    else break
  }
  return to
}

/** Returns the statements that can still be reached. The first is always the function's entry. */
export function threadJumps(statements: Statement[]): Statement[] {
  for (const each of statements) if (each.op === Op.JumpIfFalse) simplifyTest(each)
  for (const each of statements)
    [each.next, each.target] = [destination(each, "next"), destination(each, "target")]
  const reached = new Set([statements[0]])
  for (const each of reached) for (const successor of successorsOf(each)) reached.add(successor)
  return statements.filter((each) => reached.has(each))
}

function textOf({ op, number, operands }: Tree): string {
  return `${op} ${number}(${operands.map(textOf).join()})`
}

/**
 * Shares the identical endings of branches. A statement that is followed by a jump becomes a jump to its twin, if
 * that runs straight on to the same place, so no path gets longer. Returns whether any was shared.
 */
export function shareEndings(statements: Statement[]): boolean {
  const before = new Map(statements.slice(1).map((each, index) => [each, statements[index]]))
  let hasShared = false
  for (const each of statements.slice(1)) {
    const twin = each.next && before.get(each.next)
    if (!twin || twin === each || twin.next !== each.next || twin.target !== each.target) continue
    if (each.op === Op.Jump || textOf(twin) !== textOf(each)) continue
    Object.assign(each, { op: Op.Jump, number: undefined, operands: [], next: twin, target: undefined })
    hasShared = true
  }
  return hasShared
}
