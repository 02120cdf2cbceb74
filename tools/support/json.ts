/**
 * Reads JSON as people really type it, and explains its faults in plain words. This module also runs in the
 * browser.
 */
import {
  DocumentNode,
  evaluate,
  MemberNode,
  ObjectNode,
  parse,
  traverse,
  ValueNode,
} from "@humanwhocodes/momoa"
import { z } from "zod"
import { errorAt, Fault, FileError, quoted } from "./errors"

const KINDS: Record<string, string> = {
  int: "a whole number",
  number: "a number, with no quotes",
  string: "text, in quotes",
  boolean: "true or false",
  array: "a list, in [ ]",
  tuple: "a list, in [ ]",
}
const UNITS: Record<string, string> = { string: " characters", array: " items" }

function fieldsInside(schema: unknown): string[] {
  if (schema instanceof z.ZodObject) return Object.keys(schema.shape)
  return schema instanceof z.ZodPrefault || schema instanceof z.ZodDefault
    ? fieldsInside(schema.unwrap())
    : []
}

function unknownFields(keys: string[], fields: z.ZodRawShape): string {
  const parent = Object.keys(fields).find((name) =>
    keys.every((key) => fieldsInside(fields[name]).includes(key)),
  )
  const advice = parent ? `it belongs inside "${parent}"` : `the fields are ${Object.keys(fields).join(", ")}`
  return `there is no field ${keys.map(quoted).join(" or ")} here; ${advice}`
}

function plainWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return "this is missing"
  switch (issue.code) {
    case "invalid_type":
      return `this must be ${KINDS[issue.expected] ?? "a set of fields, in { }"}`
    case "too_small":
      return `this must be ${issue.inclusive === false ? "more than" : "at least"} ${issue.minimum}${UNITS[issue.origin] ?? ""}`
    case "too_big":
      return `this must be at most ${issue.maximum}${UNITS[issue.origin] ?? ""}`
    case "not_multiple_of":
      return `this goes in steps of ${issue.divisor}`
    case "invalid_value":
      return `this must be ${issue.values.map((value) => JSON.stringify(value)).join(" or ")}`
    case "unrecognized_keys":
      return unknownFields(issue.keys, (issue.inst as z.ZodObject).shape)
    default:
      return "this cannot be read"
  }
}

/**
 * If the text does not parse, we try again with straight quotes, because word processors and phones make them
 * curly.
 */
function treeOf(text: string): DocumentNode {
  try {
    return parse(text, { mode: "json5" })
  } catch {
    return parse(text.replace(/[“”„]/g, '"'), { mode: "json5" })
  }
}

function keyOf({ name }: MemberNode): string {
  return name.type === "String" ? name.value : name.name
}

/** Parses the text, without checking it against any schema. */
export function jsonValue(text: string, source: string): unknown {
  let tree: DocumentNode
  try {
    tree = treeOf(text)
  } catch (error) {
    const { line = 1, column = 1, message } = error as { line?: number; column?: number; message: string }
    const cause = message.replace(/ \(\d+:\d+\)$/, "")
    throw errorAt(
      source,
      line,
      column,
      `not valid JSON: ${cause.includes("Identifier") ? "this word needs quotes around it, or a comma before it" : `${cause} Look for a missing comma, quote or bracket just before it`}`,
    )
  }
  traverse(tree, {
    enter(node) {
      if (node.type !== "Object") return
      const keys = new Set<string>()
      for (const member of (node as ObjectNode).members) {
        const { line, column } = member.name.loc.start
        if (keys.has(keyOf(member)))
          throw errorAt(source, line, column, `${quoted(keyOf(member))} is given twice`)
        keys.add(keyOf(member))
      }
    },
  })
  return evaluate(tree)
}

/**
 * Returns the line of a field. If the field is missing, it returns the line of the nearest object that should
 * contain it.
 */
function lineOf(node: ValueNode, [key, ...rest]: PropertyKey[]): number {
  const child =
    node.type === "Object"
      ? node.members.find((member) => keyOf(member) === key)
      : node.type === "Array"
        ? node.elements[Number(key)]
        : undefined
  if (!child) return node.loc.start.line
  return rest.length ? lineOf(child.value, rest) : child.loc.start.line
}

/**
 * Makes a fault that points at a field. `field` is a path such as ["pins", "sck"], and the text must be valid
 * JSON.
 */
export function faultInField(text: string, file: string, field: PropertyKey[], cause: string): Fault {
  return {
    file,
    line: lineOf(treeOf(text).body, field),
    message: [field.join("."), cause].filter(Boolean).join(": "),
  }
}

/** When a value may take several forms, this returns the faults for just the form whose type it has. */
function innermost(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  const hasType = (issues: z.core.$ZodIssue[]): boolean => issues.every(({ path }) => path.length)
  const inner = issue.code === "invalid_union" ? issue.errors.find(hasType) : undefined
  return inner?.map((each) => ({ ...each, path: [...issue.path, ...each.path] })) ?? [issue]
}

/** Parses the text and checks it against a schema. Comments and trailing commas are allowed. */
export function parseJson<Value>(text: string, source: string, schema: z.ZodType<Value>): Value {
  const result = schema.safeParse(jsonValue(text, source), { error: plainWords })
  if (result.success) return result.data
  const { body } = treeOf(text)
  throw new FileError(
    result.error.issues.flatMap(innermost).map((issue) => ({
      file: source,
      line: lineOf(body, [...issue.path, ...(issue.code === "unrecognized_keys" ? issue.keys : [])]),
      message: [issue.path.join("."), issue.message].filter(Boolean).join(": "),
    })),
  )
}
