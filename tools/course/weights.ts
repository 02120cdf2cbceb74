/** Reads and rewrites the numbers in a bot's `export const weights = { ... }`, and leaves every other character alone. */
import { AnyNode, ObjectExpression, parseExpressionAt } from "acorn"
import { parse as tokensOf } from "sucrase/dist/parser/index.js"
import type { SourceFile } from "../content/text-file"
import { errorOnLine } from "../sandbox/faults"
import { readScript } from "../sandbox/script"

export type Weights = Map<string, number>

const EXAMPLE = "export const weights = { bias: 0, food: 0 }"
const DIGITS_KEPT = 4

/** One `name: number`. The number is the text from `start` to `end`. */
interface Field {
  name: string
  nameStart: number
  start: number
  end: number
}

function isNumber(node: AnyNode): boolean {
  if (node.type === "UnaryExpression") return ["+", "-"].includes(node.operator) && isNumber(node.argument)
  return node.type === "Literal" && typeof node.value === "number"
}

/** Acorn cannot read types, so Sucrase's tokens say where the object starts. */
function objectIn(text: string): ObjectExpression | undefined {
  const tokens = tokensOf(text, false, true, false).tokens.filter(({ isType }) => !isType)
  const words = tokens.map(({ start, end }) => text.slice(start, end))
  const at = words.findIndex((_, index) =>
    /^export (const|let|var) weights = \{$/.test(words.slice(index, index + 5).join(" ")),
  )
  try {
    const node = parseExpressionAt(text, tokens[at + 4].start, { ecmaVersion: 2025 })
    return at >= 0 && node.type === "ObjectExpression" ? node : undefined
  } catch {
    return undefined
  }
}

function fieldsIn(file: SourceFile): { fields: Field[]; inside: number } {
  const { lines } = readScript(file)
  const refuse = (): never => {
    const cause = `training needs the weights written out, each as a name and a plain number, as in "${EXAMPLE}"`
    throw errorOnLine(file.path, lines.get("weights"), cause)
  }
  const object = objectIn(file.text) ?? refuse()
  const fields = object.properties.map((field) => {
    if (field.type !== "Property" || field.computed || !isNumber(field.value)) return refuse()
    const { key, value } = field
    const name = key.type === "Identifier" ? key.name : String((key as { value: unknown }).value)
    return { name, nameStart: key.start, start: value.start, end: value.end }
  })
  return { fields, inside: object.start + 1 }
}

/** Throws unless the file's weights can be rewritten. */
export function weightNamesIn(file: SourceFile): string[] {
  return fieldsIn(file).fields.map(({ name }) => name)
}

/** Returns the file's text with these weights. One that it does not list yet is added after its last. */
export function withWeights(file: SourceFile, weights: Weights): string {
  const { fields, inside } = fieldsIn(file)
  const written = (name: string): string => String(Number(weights.get(name)!.toPrecision(DIGITS_KEPT)))
  const added = [...weights.keys()]
    .filter((name) => !fields.some((field) => field.name === name))
    .map((name) => `${/^[a-z_$][\w$]*$/i.test(name) ? name : JSON.stringify(name)}: ${written(name)}`)
  const last = fields.at(-1)
  const [gap] = /\r?\n[ \t]*$/.exec(file.text.slice(0, last?.nameStart ?? 0)) ?? [" "]
  const addition = last
    ? added.map((field) => `,${gap}${field}`).join("")
    : added.map((field) => ` ${field}`).join(",") + (added.length ? " " : "")

  const splice = (text: string, start: number, end: number, insert: string): string =>
    text.slice(0, start) + insert + text.slice(end)
  const end = last?.end ?? inside
  return fields
    .filter(({ name }) => weights.has(name))
    .reduceRight(
      (text, field) => splice(text, field.start, field.end, written(field.name)),
      splice(file.text, end, end, addition),
    )
}

export function withZeroWeights(file: SourceFile): string {
  return withWeights(file, new Map(weightNamesIn(file).map((name) => [name, 0])))
}
