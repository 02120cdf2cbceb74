/**
 * The step before the DeviceScript compiler. It joins the firmware's modules into one, and does the tricks that
 * the VM needs, so that the source can go without them. docs/architecture.md lists the marks.
 */
import ts from "typescript"
import { emptyScope, fieldsOf } from "./expressions"
import { SourceSet } from "./source-set"
import { Statements } from "./statements"

/** The source is type-checked as it is written. Inlined constants would make the compiler doubt what is sound. */
const HEADER = "// @ts-nocheck\n"

/** These go first, while the heap is in one piece. */
const ALLOCATION = /^const [\w$]+(: [\w[\]]+)? = (Buffer\.alloc|Image\.alloc|Array)\([\d, ]+\);$/

export function lower(sources: Record<string, string>, entry: string): string {
  const set = new SourceSet(sources, entry)
  const statements = new Statements(set)
  const { expressions } = statements

  const variable = (node: ts.VariableDeclaration): string | (() => string) => {
    const value = ts.isIdentifier(node.name) ? expressions.ofModule(node) : undefined
    const written = (): string =>
      `${node.parent.getFirstToken()!.getText()} ${expressions.spliced(node, emptyScope())};`
    if (value?.constant !== undefined || value?.isLiteral) return ""
    // Only once all else is lowered is it known whether a list or a table is still needed.
    if (value?.list || value?.isData) return () => (expressions.listsNamed.has(value.text) ? written() : "")
    if (!value?.record) return written()
    const fields = fieldsOf(node).map(({ name, initializer }) => {
      const type = node.type ? `: ${expressions.text(node.type, emptyScope())}["${name.getText()}"]` : ""
      return `let ${value.text}$$$${name.getText()}${type} = ${expressions.text(initializer, emptyScope())};`
    })
    return fields.join("\n")
  }

  const imports = new Set<string>()
  const parts = set.files
    .flatMap((file) => [...file.statements])
    .flatMap((node) => {
      if (ts.isImportDeclaration(node)) for (const line of libraryImports(node)) imports.add(line)
      if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return []
      if (ts.isVariableStatement(node)) return node.declarationList.declarations.map(variable)
      if (set.isInlined(node)) return []
      const isDeclaration = ts.isDeclarationStatement(node)
      return isDeclaration
        ? expressions.spliced(node, emptyScope())
        : statements.statement(node, emptyScope())
    })
  // A list can name only the lists before it.
  const body = parts.toReversed().map((part) => (typeof part === "string" ? part : part()))
  const buffers = body.filter((line) => ALLOCATION.test(line)).reverse()
  const rest = body.filter((line) => !ALLOCATION.test(line)).reverse()
  const bytes = [...expressions.byteLists].map(
    ([name, list]) => `const ${name} = hex\`${list.toString("hex")}\`;`,
  )
  return `${HEADER}${[...imports, ...buffers, ...bytes, ...rest].filter(Boolean).join("\n")}\n`
}

/** A line for each name, so that modules which import the same one do not declare it twice. */
function libraryImports(node: ts.ImportDeclaration): string[] {
  const from = node.moduleSpecifier.getText()
  const names = node.importClause?.namedBindings
  if (from[1] === ".") return []
  if (!names || ts.isNamespaceImport(names)) return [`${node.getText()};`]
  return names.elements.map((name) => `import { ${name.getText()} } from ${from};`)
}
