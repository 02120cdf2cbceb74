/** Where the modules' variables and tables go, in the heap and in flash. */
import { externalName } from "./effects"
import {
  Expression,
  newVariable,
  Node,
  read,
  rewriteList,
  Statement,
  substitute,
  Variable,
  variableOf,
} from "./tree"
import { mentionsIn, variablesThatMayChangeLists } from "./usage"

/** An op takes one byte to number each of the first variables, and two for the rest. */
const SHORT_NUMBERS = 248

const ALLOCATORS: unknown[] = ["Buffer.alloc", "Image.alloc", "Array"]

/** The modules' buffers of a fixed size are made before all else, while the heap is in one piece. */
export function allocateEarly(program: Statement[]): Statement[] {
  const isBuffer = (node: Statement): boolean =>
    node.kind === "declare" &&
    !node.variable.isAssigned &&
    node.value?.kind === "call" &&
    ALLOCATORS.includes(externalName(node.value.callee)) &&
    node.value.values.every(({ kind }) => kind === "literal")
  return [...program.filter(isBuffer), ...program.filter((node) => !isBuffer(node))]
}

function isByte(value: Expression): value is Node<"literal"> {
  return value.kind === "literal" && Object.is(value.value, Number(value.value) & 0xff)
}

/** An item of a list of bytes that never changes is looked up in a `hex` literal, which stays in flash. */
export function keepBytesInFlash(program: Statement[]): Statement[] {
  const mayChange = variablesThatMayChangeLists(program)
  const tables = new Map<Variable, Node<"declare">>()
  for (const node of program) {
    if (node.kind !== "declare" || node.value?.kind !== "array") continue
    const [{ name, module, isAssigned }, { values }] = [node.variable, node.value]
    if (isAssigned || mayChange.has(node.variable) || !values.length || !values.every(isByte)) continue
    const digits = Buffer.from(values.map(({ value }) => value as number)).toString("hex")
    const variable = newVariable(`${name}$bytes`, { module })
    tables.set(node.variable, { kind: "declare", variable, value: { kind: "hex", digits } })
  }
  const lookUp = (node: Node): Node => {
    const table =
      node.kind === "member" && node.key.kind !== "literal" && tables.get(variableOf(node.object)!)
    return table ? { ...node, object: read(table.variable) } : node
  }
  return [...tables.values(), ...rewriteList(program, { node: lookUp })]
}

/** Naming a `hex` literal costs no more than naming a variable, so it needs none. The compiler stores each table once. */
export function nameTablesDirectly(program: Statement[]): Statement[] {
  const tables = new Map<Variable, Expression>()
  for (const node of program)
    if (node.kind === "declare" && node.value?.kind === "hex" && !node.variable.isAssigned)
      tables.set(node.variable, node.value)
  return program.map((node) => substitute(node, tables))
}

/** The variables that are named most often are declared first, if they start as a constant and so can move. */
export function numberBusiestFirst(program: Statement[]): Statement[] {
  const mentions = mentionsIn(program)
  const count = ({ variable }: Node<"declare">): number => mentions.get(variable) ?? 0
  const busiest = program
    .filter((node) => node.kind === "declare")
    .sort((a, b) => count(b) - count(a))
    .slice(0, SHORT_NUMBERS)
  const moved = new Set<Statement>(busiest.filter(({ value }) => !value || value.kind === "literal"))
  return [...moved, ...program.filter((node) => !moved.has(node))]
}
