/** Writes out the body of an @unroll loop once for each turn. */
import { findExit, withoutExits } from "./exits"
import { KnownValues } from "./known-values"
import { refusal } from "./modules"
import {
  copyOf,
  Expression,
  literal,
  Node,
  nodesIn,
  Statement,
  substitute,
  Variable,
  variableOf,
} from "./tree"
import { assignedBy } from "./usage"

const MOST_TURNS = 64

type Simplify = (value: Expression) => Expression

export function unroll(loop: Node<"loop" | "each">, known: KnownValues, simplify: Simplify): Statement[] {
  const [variable, turns] = loop.kind === "loop" ? counts(loop, simplify) : members(loop, known, simplify)
  const parts = nodesIn(loop.body)
  if (parts.some((node) => assignedBy(node) === variable))
    throw refusal(loop.source, "an @unroll loop cannot change its own variable")
  if (parts.some((node) => node.kind === "function"))
    throw refusal(loop.source, "an @unroll loop cannot hold a function")
  const body = withoutExits(loop.body, "continue", () => [])
  const stray = findExit(body, "continue") ?? findExit(body, "break")
  if (stray)
    throw refusal(
      stray.source,
      'a turn of an @unroll loop can be left only at its end, or by a guard such as "if (...) continue"',
    )
  return turns.flatMap((value) => copyOf(body).map((each) => substitute(each, new Map([[variable, value]]))))
}

function counts({ start, test, step, source }: Node<"loop">, simplify: Simplify): [Variable, Expression[]] {
  const [first] = start
  const notConstant = refusal(source, "an @unroll loop must count with one variable, between constants")
  if (start.length !== 1 || first.kind !== "declare" || !step || assignedBy(step) !== first.variable)
    throw notConstant
  const { variable } = first
  const constant = (value: Expression | undefined, count: Expression): Node<"literal"> => {
    const result = value && simplify(substitute(value, new Map([[variable, count]])))
    if (result?.kind !== "literal") throw notConstant
    return result
  }
  const turns: Expression[] = []
  let count = constant(first.value, literal(undefined))
  while (constant(test, count).value) {
    if (turns.push(count) > MOST_TURNS)
      throw refusal(source, `an @unroll loop has at most ${MOST_TURNS} turns`)
    count = constant(valueAfter(step as Node<"assign" | "increment">), count)
  }
  return [variable, turns]
}

function valueAfter(step: Node<"assign" | "increment">): Expression {
  if (step.kind === "increment")
    return { kind: "binary", operator: step.operator[0], left: step.target, right: literal(1) }
  if (step.operator === "=") return step.value
  return { kind: "binary", operator: step.operator.slice(0, -1), left: step.target, right: step.value }
}

function members(loop: Node<"each">, known: KnownValues, simplify: Simplify): [Variable, Expression[]] {
  const collection = variableOf(simplify(loop.value))!
  const fields = known.records.get(collection)
  const turns = loop.over === "of" ? known.lists.get(collection) : fields && [...fields.keys()].map(literal)
  if (!turns)
    throw refusal(
      loop.source,
      "an @unroll loop runs over a @record's fields, or over a module's list that never changes",
    )
  return [loop.variable, turns]
}
