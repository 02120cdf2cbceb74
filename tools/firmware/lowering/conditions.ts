/** Turns `&&`, `||` and `!` in a condition into nested `if`s. The compiler would keep each operand in a temporary. */
import { changesSomething, hasEffects } from "./effects"
import { alwaysLeaves } from "./exits"
import { isInteger, isZero } from "./fold"
import { childrenOf, copyOf, Expression, literal, nodesIn, Statement } from "./tree"

/** Nesting writes one branch twice, which is worth the flash only for a branch of up to this many nodes. */
export const LONGEST_COPY = 12

export type Branching = (test: Expression, then: Statement[], otherwise: Statement[]) => Statement[]

export function sizeOf(list: Statement[]): number {
  return nodesIn(list).length
}

/** One `if`, or less if there is nothing to choose. */
export const plainIf: Branching = (test, then, otherwise) => {
  if (then.length || otherwise.length) return [{ kind: "if", test, then, otherwise }]
  return effectsOf(test)
}

/** The code for `if (test) then else otherwise`. `branch` writes each part that is not taken further apart. */
export function nestedIfs(
  test: Expression,
  then: Statement[],
  otherwise: Statement[],
  branch = plainIf,
): Statement[] {
  const nest: Branching = (...parts) => nestedIfs(...parts, branch)
  if (test.kind === "literal") return test.value ? then : otherwise
  if (test.kind === "unary" && test.operator === "!") return nest(test.value, otherwise, then)
  if (test.kind === "binary" && isInteger(test.left) && isZero(test.right)) {
    if (test.operator === "!==") return nest(test.left, then, otherwise)
    if (test.operator === "===" && otherwise.length) return nest(test.left, otherwise, then)
  }
  if (test.kind === "logical" && test.operator === "&&") {
    const { left, right } = test
    if (otherwise.length && alwaysLeaves(then))
      return [...nest(left, nest(right, then, []), []), ...otherwise]
    if (sizeOf(otherwise) <= LONGEST_COPY) return nest(left, nest(right, then, otherwise), copyOf(otherwise))
  }
  if (test.kind === "logical" && test.operator === "||") {
    const { left, right } = test
    if (then.length && alwaysLeaves(otherwise))
      return [...nest(left, [], nest(right, [], otherwise)), ...then]
    if (sizeOf(then) <= LONGEST_COPY) return nest(left, copyOf(then), nest(right, then, otherwise))
  }
  return branch(test, then, otherwise)
}

/** Statements that do what an expression does, for when its value is not needed. The compiler fails on `f() + 1;` and `++a[0];`. */
export function effectsOf(value: Expression | undefined): Statement[] {
  if (!value || !hasEffects(value)) return []
  if (value.kind === "conditional")
    return nestedIfs(value.test, effectsOf(value.whenTrue), effectsOf(value.whenFalse))
  if (value.kind === "logical") {
    const [{ operator, left }, rest] = [value, effectsOf(value.right)]
    if (operator === "??")
      return plainIf({ kind: "binary", operator: "==", left, right: literal(null) }, rest, [])
    return operator === "&&" ? nestedIfs(left, rest, []) : nestedIfs(left, [], rest)
  }
  if (value.kind === "increment") return [{ kind: "evaluate", value: { ...value, isPrefix: false } }]
  if (changesSomething(value)) return [{ kind: "evaluate", value }]
  return (childrenOf(value) as Expression[]).flatMap(effectsOf)
}
