/** Decides where module-level variables and tables are placed, in the heap and in flash. */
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

/** The bytecode refers to this many variables with a one-byte index. The rest need two bytes. */
const ONE_BYTE_INDEXES = 248

const MAX_READS_OF_LITERAL = 3

const ALLOCATORS: unknown[] = ["Buffer.alloc", "Image.alloc", "Array"]

/** Moves the allocation of fixed-size buffers to the start of the program, before the heap is fragmented. */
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

/**
 * Makes lookups in a constant array of bytes read from a `hex` literal instead, because a literal stays in
 * flash.
 */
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

/**
 * Replaces a variable that holds a `hex` literal with the literal itself, which saves heap. The compiler still stores
 * each table only once. A variable is quicker to read and shorter, though, so one that is read in many places stays.
 */
export function inlineHexLiterals(program: Statement[]): Statement[] {
  const tables = new Map<Variable, Expression>()
  for (const node of program)
    if (
      node.kind === "declare" &&
      node.value?.kind === "hex" &&
      !node.variable.isAssigned &&
      node.variable.reads <= MAX_READS_OF_LITERAL
    )
      tables.set(node.variable, node.value)
  return program.map((node) => substitute(node, tables))
}

/**
 * Declares the most used variables first, so that they get one-byte indexes. Only those that start as a
 * constant can move.
 */
export function declareMostUsedFirst(program: Statement[]): Statement[] {
  const mentions = mentionsIn(program)
  const count = ({ variable }: Node<"declare">): number => mentions.get(variable) ?? 0
  const mostUsed = program
    .filter((node) => node.kind === "declare")
    .sort((a, b) => count(b) - count(a))
    .slice(0, ONE_BYTE_INDEXES)
  const moved = new Set<Statement>(mostUsed.filter(({ value }) => !value || value.kind === "literal"))
  return [...moved, ...program.filter((node) => !moved.has(node))]
}
