import { legacyHookDecode } from "@exodus/bytes/encoding.js"
import { DocumentNode, evaluate, ObjectNode, parse, traverse } from "@humanwhocodes/momoa"
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { fileURLToPath } from "node:url"
import { z } from "zod"
import { errorAt, quoted, UserError } from "./errors"

const ROOT = fileURLToPath(new URL("../..", import.meta.url))
const LARGEST_FILE = 16 * 1024 * 1024

export function projectPath(...parts: string[]): string {
  return join(ROOT, ...parts)
}

/** Paths from a folder of the project, in a stable order. */
export function projectFiles(folder: string, ending: string): string[] {
  return readdirSync(projectPath(folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .map((name) => name.replaceAll("\\", "/"))
    .sort()
}

export function readBytes(path: string): Buffer {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats) throw new UserError(`${path}: no such file`)
  if (stats.isDirectory()) throw new UserError(`${path}: this is a folder, not a file`)
  if (stats.size > LARGEST_FILE) throw new UserError(`${path}: too large, the limit is 16 MB`)
  return readFileSync(path)
}

export function readText(path: string): string {
  return legacyHookDecode(readBytes(path))
}

function parseJson(path: string): unknown {
  const text = readText(path)
  let tree: DocumentNode
  try {
    tree = parse(text, { mode: "json5" })
  } catch (error) {
    throw new UserError(`${path}: not valid JSON: ${(error as Error).message}`)
  }
  traverse(tree, {
    enter(node) {
      if (node.type !== "Object") return
      const keys = new Set<unknown>()
      for (const { name } of (node as ObjectNode).members) {
        const key = name.type === "String" ? name.value : name.name
        if (keys.has(key))
          throw errorAt(path, name.loc.start.line, name.loc.start.column, `${quoted(key)} is given twice`)
        keys.add(key)
      }
    },
  })
  return evaluate(tree)
}

/** People type these files, so comments and trailing commas are allowed. */
export function readJson<Value>(path: string, schema: z.ZodType<Value>): Value {
  const result = schema.safeParse(parseJson(path))
  if (result.success) return result.data
  const causes = result.error.issues.map((issue) =>
    [issue.path.join("."), issue.message].filter(Boolean).join(": "),
  )
  throw new UserError(`${path}: ${causes.join("; ")}`)
}

export function writeFile(path: string, data: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, data)
}
