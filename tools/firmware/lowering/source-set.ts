/** The firmware's modules as one program: what each name refers to, and what it is called once they share a file. */
import { posix } from "node:path"
import ts from "typescript"
import { errorAt, UserError } from "../../support/errors"
import { descendants, hostFor, targetOf } from "../../support/syntax"

export type Mark = "inline" | "unroll" | "record"

const RENAMEABLE = ts.SymbolFlags.Variable | ts.SymbolFlags.Function | ts.SymbolFlags.Type
/** Each makes the caller's frame larger, and so its every call slower. */
const MOST_BORROWED_LOCALS = 3
const MUTATORS = ["push", "pop", "shift", "unshift", "insert", "reverse", "sort", "fill", "pushRange"]

export function isMarked(node: ts.Node, mark: Mark): boolean {
  return ts.getJSDocTags(node).some((tag) => tag.tagName.text === mark)
}

export function refusal(node: ts.Node, cause: string): UserError {
  const file = node.getSourceFile()
  const { line, character } = file.getLineAndCharacterOfPosition(node.getStart())
  return errorAt(file.fileName.slice(1), line + 1, character + 1, cause)
}

export function isTopLevel(declaration: ts.Node): boolean {
  const statement = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration
  return ts.isSourceFile(statement.parent)
}

export function isConst(declaration: ts.Node): declaration is ts.VariableDeclaration {
  return ts.isVariableDeclaration(declaration) && (declaration.parent.flags & ts.NodeFlags.Const) !== 0
}

export class SourceSet {
  /** Each after those that it imports, which is the order in which they run. */
  readonly files: readonly ts.SourceFile[]
  readonly checker: ts.TypeChecker
  /** Variables that are assigned, and lists whose elements are. */
  private readonly changed = new Set<ts.Node | undefined>()
  /** By function: where it is named, outside imports and its own declaration. */
  private readonly mentions = new Map<ts.Node, ts.Node[]>()
  private readonly uses = new Map<string, number>()

  constructor(sources: Record<string, string>, entry: string) {
    const program = ts.createProgram(
      [`/${entry}`],
      {
        noLib: true,
        types: [],
        target: ts.ScriptTarget.ES2022,
        moduleDetection: ts.ModuleDetectionKind.Force,
      },
      hostFor((path) => sources[path.slice(1)]),
    )
    for (const { file, start, messageText } of program.getSyntacticDiagnostics()) {
      const { line, character } = file.getLineAndCharacterOfPosition(start)
      const cause = ts.flattenDiagnosticMessageText(messageText, " ")
      throw errorAt(file.fileName.slice(1), line + 1, character + 1, cause)
    }
    this.files = program.getSourceFiles()
    this.checker = program.getTypeChecker()
    for (const node of this.files.flatMap((file) => descendants(file))) this.survey(node)
  }

  /** Through any imports. It is nothing for a field, or for what the runtime or its library declares. */
  declarationOf(node: ts.Node): ts.Declaration | undefined {
    if (!ts.isIdentifier(node)) return undefined
    const { checker } = this
    const symbol = ts.isShorthandPropertyAssignment(node.parent)
      ? checker.getShorthandAssignmentValueSymbol(node.parent)
      : checker.getSymbolAtLocation(node)
    const meant = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
    const isNamedByUs = meant && meant.flags & RENAMEABLE && !(meant.flags & ts.SymbolFlags.EnumMember)
    return isNamedByUs ? meant.declarations?.[0] : undefined
  }

  /** Whether it is marked so, or is a few steps that one statement calls: a function of their own only costs code. */
  isInlined(helper: ts.Node): boolean {
    if (!ts.isFunctionDeclaration(helper)) return false
    if (isMarked(helper, "inline")) return true
    const [{ parent: call } = helper, ...others] = this.mentions.get(helper) ?? []
    const isStatement =
      ts.isCallExpression(call) &&
      ts.isExpressionStatement(call.parent) &&
      this.declarationOf(call.expression) === helper
    if (
      others.length ||
      !isStatement ||
      !isTopLevel(helper) ||
      helper.type?.kind !== ts.SyntaxKind.VoidKeyword
    )
      return false
    const isCopied = ts.findAncestor(
      call,
      (node) => node === helper || isMarked(node, "inline") || isMarked(node, "unroll"),
    )
    const parts = descendants(helper)
    return (
      !isCopied &&
      call.arguments.length === helper.parameters.length &&
      !parts.some(
        (part) =>
          ts.isReturnStatement(part) || ts.isFunctionLike(part) || part.kind === ts.SyntaxKind.DotDotDotToken,
      ) &&
      parts.filter((part) => ts.isVariableDeclaration(part) || ts.isParameter(part)).length <=
        MOST_BORROWED_LOCALS
    )
  }

  isChanged(declaration: ts.Node): boolean {
    return this.changed.has(declaration)
  }

  /** A name that could be mistaken for another takes on that of its module, or of its inlined helper. */
  nameOf(declaration: ts.Declaration): string {
    const name = ts.getNameOfDeclaration(declaration)!.getText()
    if (isTopLevel(declaration)) {
      const module = posix.relative("/src", declaration.getSourceFile().fileName).slice(0, -".ts".length)
      return this.uses.get(name) === 1 ? name : `${name}$${module.replace(/\W/g, "_")}`
    }
    const owner = ts.findAncestor(declaration, ts.isFunctionDeclaration)
    return owner && this.isInlined(owner) ? `${name}$$${this.nameOf(owner)}` : name
  }

  private survey(node: ts.Node): void {
    const isLibraryName = ts.isImportSpecifier(node.parent) && !this.declarationOf(node)
    const declaration = this.declarationOf(node)
    const { expression, tag } = node.parent as Partial<ts.CallExpression & ts.TaggedTemplateExpression>
    const isGlobal = ts.isIdentifier(node) && !declaration && (node === expression || node === tag)
    if (isLibraryName || isGlobal || (declaration && ts.getNameOfDeclaration(declaration) === node))
      this.uses.set(node.getText(), (this.uses.get(node.getText()) ?? 0) + 1)

    if (declaration && ts.getNameOfDeclaration(declaration) !== node && !ts.isImportSpecifier(node.parent))
      this.mentions.set(declaration, [...(this.mentions.get(declaration) ?? []), node])

    const target = targetOf(node)
    if (target)
      this.changed.add(this.declarationOf(ts.isElementAccessExpression(target) ? target.expression : target))
    if (ts.isPropertyAccessExpression(node) && MUTATORS.includes(node.name.text))
      this.changed.add(this.declarationOf(node.expression))
  }
}
