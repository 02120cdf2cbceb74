/** Reads the text of a user's brain or bot. It strips the types, checks the imports, and adds any guards. */
import { AnyNode, parse, parseExpressionAt, Program } from "acorn"
import { transform } from "sucrase"
import { parse as tokensOf } from "sucrase/dist/parser/index.js"
import { quoted, UserError } from "../support/errors"
import type { SourceFile } from "../content/text-file"
import { checksumOf } from "../content/checksums"
import { errorOnLine } from "./faults"
import { testsForMissingItems } from "./missing-items"
import { API_NAMES, INTERFACE } from "./interpreter/modules"
import { subsetFaults } from "./subset"
import { childrenOf, lineOf, nodesIn } from "./syntax"
import { withGuards } from "./with-guards"

const LONGEST_FILE = 200_000

export interface Script {
  path: string
  /** A checksum of the file's tokens, so that changing comments or layout does not change it. */
  checksum: string
  /**
   * The source with spaces in place of its comments. This and the next two keep the file's own line numbers.
   */
  typeScript: string
  javaScript: string
  /** The code that the sandbox runs. */
  code: string
  tree: Program
  /** The line on which each top-level name is declared. */
  lines: Map<string, number>
  /** The line of each name that it imports in braces and uses. */
  imports: Map<string, number>
  /** Whether it might call `clone`. Copying the game for each question is too slow to do for every file. */
  looksAhead: boolean
}

export function readScript({ path, text }: SourceFile): Script {
  if (text.length > LONGEST_FILE)
    throw errorOnLine(
      path,
      undefined,
      `too large, the limit is ${LONGEST_FILE.toLocaleString("en")} characters`,
    )
  try {
    return scriptOf(text.replace(/\r\n?/g, "\n"), path)
  } catch (error) {
    if (error instanceof UserError) throw error
    if (error instanceof RangeError)
      throw errorOnLine(path, undefined, "its code is nested too deeply to read")
    const { message, loc } = error as Error & { loc?: { line: number } }
    const [curly] = /[“”‘’]/.exec(text.split(/\r\n?|\n/)[(loc?.line ?? 0) - 1] ?? "") ?? []
    if (curly)
      throw errorOnLine(path, loc?.line, `it does not parse: write a straight quote in place of ${curly}`)
    throw errorOnLine(
      path,
      loc?.line,
      `it does not parse: ${message.replace(/ \(\d+:\d+\)$/, "").slice(0, 200)}`,
    )
  }
}

function scriptOf(text: string, path: string): Script {
  const { tokens } = tokensOf(text, false, true, false)
  const words = tokens.map(({ start, end }) => text.slice(start, end))
  const gapBefore = (index: number): string => text.slice(tokens[index - 1]?.end ?? 0, tokens[index].start)
  const typeScript = words.map((word, index) => gapBefore(index).replace(/[^\n]/g, " ") + word).join("")
  const javaScript = transform(typeScript, { transforms: ["typescript"], disableESTransforms: true }).code
  const tree = parse(javaScript, {
    ecmaVersion: 2025,
    sourceType: "module",
    locations: true,
    preserveParens: true,
  })
  const imports = checkImports(tree, path)
  checkForAwait(tree, path)

  const checksum = checksumOf(words.filter((word) => !/^[;,]?$/.test(word)).map(withoutQuotes))
  // A file that could run on a board gets the board's guards, so that it fails here exactly where it would
  // fail there.
  const isGuarded = !subsetFaults(tree, javaScript).length && !testsForMissingItems(tree)
  const code = isGuarded ? withGuards({ tree, javaScript, checksum }, "sandbox") : javaScript
  const importsAll = nodesIn(tree).some(({ type }) => type === "ImportNamespaceSpecifier")
  const looksAhead = imports.has("clone") || (importsAll && /\bclone\b/.test(javaScript))
  return {
    path,
    checksum,
    typeScript,
    javaScript,
    code,
    tree,
    lines: linesOfNames(tree),
    imports,
    looksAhead,
  }
}

/**
 * Returns a string token's value. The checksums in saved games were made from values, so a string's quotes
 * must not count.
 */
function withoutQuotes(word: string): unknown {
  if (!/^(["']).*\1$/s.test(word)) return word
  try {
    return (parseExpressionAt(word, 0, { ecmaVersion: 2025 }) as { value?: unknown }).value ?? word
  } catch {
    // The token is part of a template, and only looks like a string.
    return word
  }
}

function checkImports(tree: Program, path: string): Script["imports"] {
  const imports = new Map<string, number>()
  for (const node of nodesIn(tree)) {
    const refuse = (cause: string): never => {
      throw errorOnLine(path, lineOf(node), cause)
    }
    const source = "source" in node && node.source
    if (source && (node.type !== "ImportDeclaration" || node.source.value !== INTERFACE))
      refuse(`it must be one file, which imports only from "${INTERFACE}"`)
    if (node.type === "ImportDefaultSpecifier")
      refuse(`import each name in braces, as in import { pacman } from "${INTERFACE}"`)
    const name = node.type === "ImportSpecifier" && node.imported.type === "Identifier" && node.imported.name
    if (name && !API_NAMES.includes(name))
      refuse(`"${INTERFACE}" has no ${quoted(name)}; it has ${API_NAMES.join(", ")}`)
    if (name) imports.set(name, lineOf(node))
  }
  return imports
}

/** The sandbox never resumes code that waits, so a file with `await` at its top level would never start. */
function checkForAwait(node: AnyNode, path: string): void {
  if (node.type === "AwaitExpression" || (node.type === "ForOfStatement" && node.await))
    throw errorOnLine(
      path,
      lineOf(node),
      'leave "await" out, since there is nothing in the sandbox to wait for',
    )
  if (!node.type.includes("Function")) for (const child of childrenOf(node)) checkForAwait(child, path)
}

function linesOfNames(tree: Program): Map<string, number> {
  const lines = new Map<string, number>()
  for (const statement of tree.body) {
    const node = "declaration" in statement ? statement.declaration : statement
    const declarations = node?.type === "VariableDeclaration" ? node.declarations : [node]
    for (const each of declarations)
      if (each && "id" in each && each.id?.type === "Identifier") lines.set(each.id.name, lineOf(each.id))
  }
  return lines
}
