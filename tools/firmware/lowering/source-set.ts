/** The firmware's modules as one program: what each name refers to, and what it is called once they share a file. */
import { posix } from "node:path"
import ts from "typescript"
import { errorAt, UserError } from "../../support/errors"

export type Mark = "inline" | "unroll" | "record"

const RENAMEABLE = ts.SymbolFlags.Variable | ts.SymbolFlags.Function | ts.SymbolFlags.Type
const MUTATORS = ["push", "pop", "shift", "unshift", "insert", "reverse", "sort", "fill", "pushRange"]

export function isMarked(node: ts.Node, mark: Mark): boolean {
  return ts.getJSDocTags(node).some((tag) => tag.tagName.text === mark)
}

export function refusal(node: ts.Node, cause: string): UserError {
  const file = node.getSourceFile()
  const { line, character } = file.getLineAndCharacterOfPosition(node.getStart())
  return errorAt(file.fileName.slice(1), line + 1, character + 1, cause)
}

export function descendants(node: ts.Node, found: ts.Node[] = []): ts.Node[] {
  node.forEachChild((child) => void descendants(child, (found.push(child), found)))
  return found
}

/** What an assignment, a `++` or a `--` changes. */
export function targetOf(node: ts.Node): ts.Node | undefined {
  const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind
  if (ts.isBinaryExpression(node)) {
    const { kind } = node.operatorToken
    return kind >= FirstAssignment && kind <= LastAssignment ? node.left : undefined
  }
  if (!ts.isPrefixUnaryExpression(node) && !ts.isPostfixUnaryExpression(node)) return undefined
  return node.operator === PlusPlusToken || node.operator === MinusMinusToken ? node.operand : undefined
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
  private readonly uses = new Map<string, number>()

  constructor(sources: Record<string, string>, entry: string) {
    const read = (path: string): string | undefined => sources[path.slice(1)]
    const program = ts.createProgram(
      [`/${entry}`],
      {
        noLib: true,
        types: [],
        target: ts.ScriptTarget.ES2022,
        moduleDetection: ts.ModuleDetectionKind.Force,
      },
      {
        getSourceFile: (path, options) => ts.createSourceFile(path, read(path)!, options, true),
        fileExists: (path) => read(path) !== undefined,
        readFile: read,
        writeFile: () => {},
        getDefaultLibFileName: () => "",
        getCurrentDirectory: () => "/",
        getCanonicalFileName: (path) => path,
        useCaseSensitiveFileNames: () => true,
        getNewLine: () => "\n",
      },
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
    return owner && isMarked(owner, "inline") ? `${name}$$${this.nameOf(owner)}` : name
  }

  private survey(node: ts.Node): void {
    const isLibraryName = ts.isImportSpecifier(node.parent) && !this.declarationOf(node)
    const declaration = this.declarationOf(node)
    if (isLibraryName || (declaration && ts.getNameOfDeclaration(declaration) === node))
      this.uses.set(node.getText(), (this.uses.get(node.getText()) ?? 0) + 1)

    const target = targetOf(node)
    if (target)
      this.changed.add(this.declarationOf(ts.isElementAccessExpression(target) ? target.expression : target))
    if (ts.isPropertyAccessExpression(node) && MUTATORS.includes(node.name.text))
      this.changed.add(this.declarationOf(node.expression))
  }
}
