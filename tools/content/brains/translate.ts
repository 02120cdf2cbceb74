/** From a user's file to the one source that Node and the VM both run. */
import ts from "typescript"
import { errorAt, UserError } from "../../support/errors"
import { descendants } from "../../support/syntax"
import { checksumOf } from "../checksums"
import { faultsOf, isOperation } from "./subset"
import { typeBrain } from "./typing"

/** From src/generated. */
export const SENSES = "../engine/brains/own/senses"
export const GUARDS = "../engine/brains/own/guards"

const MOST_FAULTS_SHOWN = 10
/** The effort of a piece of syntax is 1, except for these, which run code that is not the user's. */
const CALL_EFFORT = 50
const GUARD_EFFORT = 30

export interface Translation {
  source: string
  /** The same, as a CommonJS module. */
  script: string
  /** Of its words, so that comments and layout may change. */
  checksum: string
}

function wordsOf(node: ts.Node): string[] {
  if (ts.isJSDoc(node)) return []
  if (ts.isStringLiteral(node)) return [node.text]
  return ts.isToken(node)
    ? [node.getText()].filter((word) => !/^[;,]?$/.test(word))
    : node.getChildren().flatMap(wordsOf)
}

function guardFor(node: ts.Node): { name: string; operands: ts.Node[] } | undefined {
  if (ts.isElementAccessExpression(node))
    return { name: "item", operands: [node.expression, node.argumentExpression] }
  if (isOperation(node, "%")) return { name: "remainder", operands: [node.left, node.right] }
  return isOperation(node, "/") ? { name: "quotient", operands: [node.left, node.right] } : undefined
}

function effortOf(root: ts.Node): number {
  const efforts = descendants(root).map((node): number =>
    ts.isCallExpression(node) ? CALL_EFFORT : guardFor(node) ? GUARD_EFFORT : 1,
  )
  return efforts.reduce((sum, effort) => sum + effort, GUARD_EFFORT)
}

/** Each function and each turn of a loop spends the effort of all its code. Comments go, since some are marks for the build. */
function guarded(node: ts.Node, prefix: string): string {
  const inner = (child: ts.Node): string => guarded(child, prefix)
  const guard = guardFor(node)
  if (guard) return `${prefix}${guard.name}(${guard.operands.map(inner).join(", ")})`
  if (ts.isJSDoc(node)) return ""
  if (ts.isImportDeclaration(node.parent ?? node) && ts.isStringLiteral(node)) return JSON.stringify(SENSES)
  const text = ts.isToken(node) ? node.getText() : node.getChildren().map(inner).join(" ")
  const { parent } = node
  const isBody =
    parent &&
    (ts.isFunctionDeclaration(parent)
      ? node === parent.body
      : ts.isIterationStatement(parent, false) && node === parent.statement)
  const ending = ts.isStatement(node) && !/[;}]\s*$/.test(text) ? ";\n" : ts.isStatement(node) ? "\n" : ""
  return isBody ? `{ ${prefix}spend(${effortOf(parent)});\n${text}${ending}}\n` : text + ending
}

export function translateBrain(text: string, path: string): Translation {
  const brain = typeBrain(text)
  const faults = faultsOf(brain).map(({ at, cause }) => {
    const { line, character } = brain.file.getLineAndCharacterOfPosition(at)
    return errorAt(path, line + 1, character + 1, cause).message
  })
  if (faults.length) throw new UserError(faults.slice(0, MOST_FAULTS_SHOWN).join("\n"))

  const checksum = checksumOf(wordsOf(brain.file))
  const prefix = `guard${checksum}_`
  const guards = ["spend", "item", "quotient", "remainder"].map((name) => `${name} as ${prefix}${name}`)
  const source = `import { ${guards.join(", ")} } from "${GUARDS}";\n${guarded(brain.file, prefix)}`
  const script = ts.transpile(source, { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 })
  return { source, script, checksum }
}
