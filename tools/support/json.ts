/** JSON as people type it, and its faults in plain words. This module also runs in the browser. */
import { DocumentNode, evaluate, ObjectNode, parse, traverse } from "@humanwhocodes/momoa"
import { z } from "zod"
import { errorAt, quoted, UserError } from "./errors"

const KINDS: Record<string, string> = {
  int: "a whole number",
  number: "a number, with no quotes",
  string: "text, in quotes",
  boolean: "true or false",
  array: "a list, in [ ]",
  tuple: "a list, in [ ]",
}
const UNITS: Record<string, string> = { string: " characters", array: " items" }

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
      return `there is no field ${issue.keys.map(quoted).join(" or ")} here; the fields are ${Object.keys((issue.inst as z.ZodObject).shape).join(", ")}`
    default:
      return "this cannot be read"
  }
}

function valueOf(text: string, source: string): unknown {
  let tree: DocumentNode
  try {
    tree = parse(text, { mode: "json5" })
  } catch (error) {
    throw new UserError(`${source}: not valid JSON: ${(error as Error).message}`)
  }
  traverse(tree, {
    enter(node) {
      if (node.type !== "Object") return
      const keys = new Set<unknown>()
      for (const { name } of (node as ObjectNode).members) {
        const key = name.type === "String" ? name.value : name.name
        if (keys.has(key))
          throw errorAt(source, name.loc.start.line, name.loc.start.column, `${quoted(key)} is given twice`)
        keys.add(key)
      }
    },
  })
  return evaluate(tree)
}

/** Comments and trailing commas are allowed. */
export function parseJson<Value>(text: string, source: string, schema: z.ZodType<Value>): Value {
  const result = schema.safeParse(valueOf(text, source), { error: plainWords })
  if (result.success) return result.data
  const causes = result.error.issues.map((issue) =>
    [source, issue.path.join("."), issue.message].filter(Boolean).join(": "),
  )
  throw new UserError(causes.join("\n"))
}
