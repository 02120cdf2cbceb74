/** What is known at build time: constants, second names for a variable, lists that never change, and records. */
import { isFixed } from "./effects"
import {
  Expression,
  inPlaceOf,
  literal,
  newVariable,
  Node,
  read,
  Statement,
  Variable,
  variableOf,
} from "./tree"
import { variablesThatMayChangeLists } from "./usage"

export class KnownValues {
  /** By variable, the constant or other variable that can stand for it. */
  readonly values = new Map<Variable, Expression>()
  /** A module's lists that never change, with their items. */
  readonly lists = new Map<Variable, Expression[]>()
  /** By record, a variable for each field. */
  readonly records = new Map<Variable, Map<string, Variable>>()
  private readonly mayChangeLists: Set<Variable>

  constructor(program: Statement[]) {
    this.mayChangeLists = variablesThatMayChangeLists(program)
  }

  /** Takes note of a declaration, whose value has been folded. */
  learn(variable: Variable, value: Expression): void {
    if (variable.isAssigned) return
    // An inner function has a `this` of its own, and the VM does not let it see a loop's variables.
    const isInReach =
      !variable.isShared || value.kind === "literal" || variableOf(value)?.module !== undefined
    if (isFixed(value) && isInReach) this.values.set(variable, value)
    if (
      variable.module &&
      value.kind === "array" &&
      value.values.every(isFixed) &&
      !this.mayChangeLists.has(variable)
    )
      this.lists.set(variable, value.values)
  }

  /** The declarations that take the place of a @record's. */
  splitRecord({ variable: record, value }: Node<"declare">): Statement[] {
    const { keys, values } = value as Node<"object">
    const fields = keys.map((key) => {
      const type = record.type && ["(", ...record.type, `)[${JSON.stringify(key)}]`]
      const name = `${record.name}$${key.replace(/\W/g, "_")}`
      // Until every use has been found, any field might be changed from anywhere.
      return newVariable(name, { type, module: record.module, isAssigned: true, isShared: true })
    })
    const byKey = Object.fromEntries(keys.map((key, index) => [key, fields[index]]))
    this.records.set(record, new Map(Object.entries(byKey)))
    return fields.map((variable, index) => ({ kind: "declare", variable, value: values[index] }))
  }

  /** What can stand for a variable or a member, whose own parts have been looked up already. */
  lookUp(node: Expression): Expression {
    const value = node.kind === "member" ? this.member(node) : this.values.get(variableOf(node)!)
    return value ? { ...inPlaceOf(node, value), source: node.source } : node
  }

  private member({ object, key }: Node<"member">): Expression | undefined {
    if (key.kind !== "literal") return undefined
    if (object.kind === "literal" && typeof object.value === "string" && key.value === "length")
      return literal(object.value.length)
    const field = this.records.get(variableOf(object)!)?.get(String(key.value))
    if (field) return read(field)
    const items = this.lists.get(variableOf(object)!)
    if (items && key.value === "length") return literal(items.length)
    return typeof key.value === "number" ? items?.[key.value] : undefined
  }
}
