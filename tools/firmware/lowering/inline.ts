/** Puts the body of a function in the place of a call to it. */
import { evaluatedBefore, hasEffects, isFixed, isRepeatable } from "./effects"
import { findExit, withoutExits } from "./exits"
import { refusal } from "./modules"
import {
  copyOf,
  declaredBy,
  Expression,
  Node,
  nodesIn,
  Statement,
  substitute,
  Variable,
  variableOf,
} from "./tree"
import { assignedBy } from "./usage"

/** Each makes the caller's frame larger, and so its every call slower. */
const MOST_BORROWED_LOCALS = 3

export type Helper = Node<"define">
export type Finish = (result?: Expression) => Statement[]

function whyNotInlinable({ variable, value }: Helper): string | undefined {
  const parts = nodesIn(value.body)
  if (value.hasRest) return "cannot have a rest parameter"
  if (variable.isAssigned) return "can only be called"
  if (parts.some((node) => node.kind === "function" || node.kind === "class"))
    return "cannot hold another function"
  return parts.some((node) => variableOf(node)?.name === "this") ? 'cannot use "this"' : undefined
}

/** The functions that are marked @inline. */
export function markedHelpers(program: Statement[]): Helper[] {
  const helpers = program.filter((each) => each.kind === "define").filter(({ isInline }) => isInline)
  for (const helper of helpers) {
    const cause = whyNotInlinable(helper)
    if (cause) throw refusal(helper.source, `an @inline function ${cause}`)
  }
  return helpers
}

/** The small functions that are named just once. As functions of their own, they only cost code and time. */
export function helpersUsedOnce(program: Statement[]): Helper[] {
  return program
    .filter((each) => each.kind === "define")
    .filter((helper) => {
      const { variable, value } = helper
      if (variable.reads !== 1 || !variable.module || value.isAsync || whyNotInlinable(helper)) return false
      const parts = nodesIn(value)
      return (
        parts.flatMap(declaredBy).length <= MOST_BORROWED_LOCALS &&
        !parts.some((node) => node.kind === "try" || variableOf(node) === variable) &&
        !findExit(
          withoutExits(value.body, "return", () => []),
          "return",
        )
      )
    })
}

export function hasPlainArguments({ values, isNew }: Node<"call">, { value }: Helper): boolean {
  return !isNew && values.length <= value.parameters.length && values.every((each) => each.kind !== "spread")
}

/** What a function returns, if that is all it does. */
export function onlyResult({ value: { body, parameters, isAsync } }: Helper): Expression | undefined {
  const isPlain = !isAsync && !parameters.some((parameter) => parameter.isAssigned)
  return isPlain && body[0]?.kind === "return" ? body[0].value : undefined
}

/** Whether a value stays the same while a function's body runs, and while `others` are worked out. */
function outlasts(value: Expression, others: Expression[]): boolean {
  const variable = variableOf(value)
  if (isFixed(value)) return true
  return (
    variable !== undefined &&
    !variable.isShared &&
    !nodesIn(others).some((node) => assignedBy(node) === variable)
  )
}

/** A function's only result with the arguments in the place of its parameters, unless that would reorder any effects. */
export function substitutedResult(
  helper: Helper,
  result: Expression,
  values: Expression[],
): Expression | undefined {
  const isSafe = hasEffects(result)
    ? values.every((value) => outlasts(value, values))
    : values.every(isRepeatable)
  if (!isSafe) return undefined
  return substitute(
    result,
    new Map(helper.value.parameters.map((parameter, index) => [parameter, values[index]])),
  )
}

/** Whether a call inside `root` could just as well be made before it. */
export function canRunFirst(root: Expression, call: Node<"call">): boolean {
  return evaluatedBefore(root, call)?.every((value) => outlasts(value, call.values)) ?? false
}

/**
 * Statements that do what a call does: those that set its parameters, and its body. The body ends by handing its result
 * to `finish`. With no `finish`, it keeps its `return`s.
 */
export function inlinedCall(
  helper: Helper,
  values: Expression[],
  finish?: Finish,
): [Statement[], Statement[]] {
  const renamed = new Map<Variable, Variable>()
  const bound = new Map<Variable, Expression>()
  const setUp = helper.value.parameters.flatMap((parameter, index): Statement[] => {
    const [variable, value] = [{ ...parameter }, values[index]]
    renamed.set(parameter, variable)
    if (parameter.isAssigned || !outlasts(value, values)) return [{ kind: "declare", variable, value }]
    bound.set(variable, value)
    return []
  })
  const copy = copyOf(helper.value.body, renamed).map((each) => substitute(each, bound))
  if (!finish) return [setUp, [...copy, { kind: "return" }]]
  const body = withoutExits(copy, "return", finish)
  const stray = findExit(body, "return")
  if (stray)
    throw refusal(
      stray.source,
      'an @inline function can be left only at its end, or by a guard such as "if (...) return"',
    )
  return [setUp, body]
}
