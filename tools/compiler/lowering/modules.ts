/**
 * Treats the firmware's modules as one program: finds the order in which they run, and what each name refers
 * to.
 */
import { posix } from "pathe"
import ts from "typescript"
import { errorAt, UserError } from "../../support/errors"
import { descendants, hostFor } from "../syntax"
import { Constant, newVariable, TypeText, Variable } from "./tree"

export function compileError(node: ts.Node | undefined, cause: string): UserError {
  if (!node) return new UserError(cause)
  return compileErrorAt(node.getSourceFile(), node.getStart(), cause)
}

function compileErrorAt(file: ts.SourceFile, position: number, cause: string): UserError {
  const { line, character } = file.getLineAndCharacterOfPosition(position)
  return errorAt(file.fileName.slice(1), line + 1, character + 1, cause)
}

export function unsupported(node: ts.Node, advice?: string): UserError {
  const text = node.getText().split("\n")[0].slice(0, 30)
  return compileError(node, `the build does not accept "${text}"${advice ? `; ${advice}` : ""}`)
}

export function isMarked(node: ts.Node, mark: "inline" | "unroll" | "record" | "devsNative"): boolean {
  return ts.getJSDocTags(node).some((tag) => tag.tagName.text === mark)
}

/** One name that the program imports from DeviceScript's library. `exported` is "*" for a whole module. */
export interface LibraryImport {
  from: string
  exported?: string
  variable?: Variable
}

export class Modules {
  /** The modules in the order in which they run, so each comes after those that it imports. */
  readonly files: readonly ts.SourceFile[]
  readonly imports = new Map<string, LibraryImport>()
  /** The names that no module declares, such as `Math`. */
  readonly globals = new Map<string, Variable>()
  /** The program's interfaces and type aliases. */
  readonly types: TypeText[] = []
  private readonly variables = new Map<ts.Node, Variable>()
  private readonly checker: ts.TypeChecker

  constructor(sources: Record<string, string>, entry: string) {
    const options = {
      noLib: true,
      types: [],
      target: ts.ScriptTarget.ES2022,
      moduleDetection: ts.ModuleDetectionKind.Force,
    }
    const host = hostFor((path) => sources[path.slice(1)])
    const program = ts.createProgram([`/${entry}`], options, host)
    for (const { file, start, messageText } of program.getSyntacticDiagnostics())
      throw compileErrorAt(file, start, ts.flattenDiagnosticMessageText(messageText, " "))
    this.files = program.getSourceFiles()
    this.checker = program.getTypeChecker()
  }

  addImport(node: ts.ImportDeclaration): void {
    const from = (node.moduleSpecifier as ts.StringLiteral).text
    const names = node.importClause?.namedBindings
    const isOurs = from.startsWith(".")
    if (node.importClause?.name || (isOurs && names && ts.isNamespaceImport(names)))
      throw unsupported(node, "import each name in braces")
    if (isOurs) {
      const isFound = (path: string): boolean => this.files.some(({ fileName }) => fileName === path)
      const path = posix.join(node.getSourceFile().fileName, "..", from.replace(/\.js$/, ""))
      if (!isFound(`${path}.ts`) && !isFound(`${path}/index.ts`))
        throw compileError(node, `there is no module "${from}"`)
      return
    }
    if (!names) this.imports.set(from, { from })
    else
      for (const binding of ts.isNamespaceImport(names) ? [names] : names.elements) {
        const exported = ts.isNamespaceImport(binding) ? "*" : (binding.propertyName ?? binding.name).text
        const key = `${from} ${exported}`
        const variable =
          this.imports.get(key)?.variable ?? newVariable(binding.name.text, { isExternal: true })
        this.imports.set(key, { from, exported, variable })
        this.variables.set(binding, variable)
      }
  }

  /** Returns the variable that a name refers to, following any imports. */
  variable(name: ts.Identifier): Variable {
    const declaration = this.declarationOf(name)
    if (!declaration) return this.global(name.text)
    let variable = this.variables.get(declaration)
    if (!variable) {
      const owner = ts.findAncestor(
        declaration.parent,
        (node) => ts.isStatement(node) && !ts.isVariableStatement(node),
      )
      const module = posix.relative("/src", declaration.getSourceFile().fileName).replace(/\.ts$/, "")
      const ownName = ts.getNameOfDeclaration(declaration)!.getText()
      const isAtTop = !owner && !ts.findAncestor(declaration.parent, ts.isFunctionLike)
      variable = newVariable(ownName, isAtTop ? { module } : {})
      this.variables.set(declaration, variable)
    }
    return variable
  }

  global(name: string): Variable {
    if (!this.globals.has(name)) this.globals.set(name, newVariable(name, { isExternal: true }))
    return this.globals.get(name)!
  }

  declarationOf(name: ts.Identifier): ts.Declaration | undefined {
    const { checker } = this
    const symbol = ts.isShorthandPropertyAssignment(name.parent)
      ? checker.getShorthandAssignmentValueSymbol(name.parent)
      : checker.getSymbolAtLocation(name)
    const local = symbol?.declarations?.[0]
    if (!symbol || !(symbol.flags & ts.SymbolFlags.Alias) || this.variables.has(local!))
      return symbol?.valueDeclaration ?? local
    const original = checker.getAliasedSymbol(symbol)
    const declaration = original.valueDeclaration ?? original.declarations?.[0]
    if (!declaration) throw compileError(name, `no module of the firmware declares "${name.text}"`)
    return declaration
  }

  /** Returns the value of an `Enum.Member` expression, or undefined for any other property access. */
  enumValue({ expression, name }: ts.PropertyAccessExpression): { value: Constant } | undefined {
    const declaration = ts.isIdentifier(expression) && this.declarationOf(expression)
    if (!declaration || !ts.isEnumDeclaration(declaration)) return undefined
    const member = declaration.members.find((each) => each.name.getText() === name.text)
    const value = member && this.checker.getConstantValue(member)
    if (value === undefined) throw compileError(name, `"${name.text}" is not a constant member of its enum`)
    return { value }
  }

  /**
   * Returns the source text that these nodes span, split at each name, since the printer may have to rename
   * those.
   */
  typeText(nodes: readonly ts.Node[], start = nodes[0].getStart()): TypeText {
    const { text } = nodes[0].getSourceFile()
    const parts: TypeText = []
    for (const name of nodes.flatMap((node) => descendants(node)).filter(isNameInType)) {
      parts.push(text.slice(start, name.getStart()), this.variable(name))
      start = name.end
    }
    return [...parts, text.slice(start, nodes.at(-1)!.end)]
  }

  type(node: ts.TypeNode | undefined): TypeText | undefined {
    return node && this.typeText([node])
  }
}

function isNameInType(node: ts.Node): node is ts.Identifier {
  if (!ts.isIdentifier(node) || node.text === "const") return false
  const { parent } = node
  if (ts.isQualifiedName(parent)) return parent.left === node
  if (ts.isPropertyAccessExpression(parent)) return parent.expression === node
  return [
    ts.isTypeReferenceNode,
    ts.isTypeQueryNode,
    ts.isExpressionWithTypeArguments,
    ts.isTypeParameterDeclaration,
    ts.isInterfaceDeclaration,
    ts.isTypeAliasDeclaration,
  ].some((is) => is(parent))
}
