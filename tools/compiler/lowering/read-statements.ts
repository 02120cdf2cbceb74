/**
 * Converts TypeScript statements to the optimiser's tree. Any syntax that is not handled here is an error.
 */
import ts from "typescript"
import { isMarked, Modules, compileError, unsupported } from "./modules"
import { ExpressionReader, keyOf } from "./read-expressions"
import {
  assignment,
  Expression,
  literal,
  newVariable,
  Node,
  read,
  Statement,
  TypeText,
  Variable,
  VERBATIM_MARK,
} from "./tree"

const MODIFIERS = ["export", "async", "const", "public", "private", "protected", "readonly"]

type FunctionNode =
  ts.FunctionDeclaration | ts.ArrowFunction | ts.MethodDeclaration | ts.ConstructorDeclaration

/** Returns the statements of all the modules, in the order in which they run. */
export function readProgram(modules: Modules): Statement[] {
  const reader = new StatementReader(modules)
  for (const file of modules.files)
    for (const node of file.statements) if (ts.isImportDeclaration(node)) modules.addImport(node)
  return modules.files.flatMap((file): Statement[] => {
    const body = file.statements.flatMap((node) => reader.read(node))
    return file.text.startsWith(VERBATIM_MARK) ? [{ kind: "verbatim", body }] : body
  })
}

function checkModifiers(node: ts.Node): void {
  for (const modifier of (node as ts.HasModifiers).modifiers ?? [])
    if (!MODIFIERS.includes(modifier.getText())) throw unsupported(modifier)
}

class StatementReader {
  private readonly expressions: ExpressionReader

  constructor(private readonly modules: Modules) {
    this.expressions = new ExpressionReader(modules, (node) => this.function(node))
  }

  read(node: ts.Statement | undefined): Statement[] {
    if (!node) return []
    // This declares one of the runtime's own objects. It is passed on whole, because the compiler reads the tag.
    if (ts.isVariableStatement(node) && isMarked(node, "devsNative")) {
      this.modules.types.push([node.getFullText()])
      return []
    }
    checkModifiers(node)
    const isFor = ts.isForStatement(node) || ts.isForOfStatement(node) || ts.isForInStatement(node)
    if (isMarked(node, "unroll") && !isFor) throw compileError(node, '@unroll takes a "for" loop')
    return this.convert(node).map((statement) => ({ source: node, ...statement }))
  }

  private value(node: ts.Expression): Expression {
    return this.expressions.read(node)
  }

  private optionalValue(node: ts.Expression | undefined): Expression | undefined {
    return node && this.value(node)
  }

  /** Function declarations are hoisted, because they can be called before the line that declares them. */
  private block(nodes: readonly ts.Statement[]): Statement[] {
    const others = nodes.filter((node) => !ts.isFunctionDeclaration(node))
    return [...nodes.filter(ts.isFunctionDeclaration), ...others].flatMap((node) => this.read(node))
  }

  private convert(node: ts.Statement): Statement[] {
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node) || ts.isEmptyStatement(node)) return []
    if (ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node) || ts.isEnumDeclaration(node)) {
      this.modules.types.push(this.typeDeclaration(node))
      return []
    }
    if (ts.isBlock(node)) return this.block(node.statements)
    if (ts.isVariableStatement(node)) return this.declarations(node.declarationList)
    if (ts.isFunctionDeclaration(node)) return [this.definition(node)]
    if (ts.isClassDeclaration(node)) return [this.class(node)]
    if (ts.isExpressionStatement(node)) return [{ kind: "evaluate", value: this.value(node.expression) }]
    if (ts.isIfStatement(node)) {
      const test = this.value(node.expression)
      return [
        { kind: "if", test, then: this.read(node.thenStatement), otherwise: this.read(node.elseStatement) },
      ]
    }
    if (ts.isWhileStatement(node))
      return [{ kind: "loop", start: [], test: this.value(node.expression), body: this.read(node.statement) }]
    if (ts.isForStatement(node)) return [this.countedLoop(node)]
    if (ts.isForOfStatement(node) || ts.isForInStatement(node)) return [this.eachLoop(node)]
    if (ts.isSwitchStatement(node)) return [this.switch(node)]
    if (ts.isTryStatement(node)) return [this.try(node)]
    if (ts.isReturnStatement(node)) return [{ kind: "return", value: this.optionalValue(node.expression) }]
    if (ts.isThrowStatement(node)) return [{ kind: "throw", value: this.value(node.expression) }]
    if (ts.isBreakOrContinueStatement(node) && !node.label)
      return [{ kind: ts.isBreakStatement(node) ? "break" : "continue" }]
    throw unsupported(node)
  }

  private typeDeclaration(
    node: ts.InterfaceDeclaration | ts.TypeAliasDeclaration | ts.EnumDeclaration,
  ): TypeText {
    if (ts.isEnumDeclaration(node)) return ["type ", this.modules.variable(node.name), " = number"]
    return this.modules.typeText([node], node.modifiers?.end)
  }

  private declarations(list: ts.VariableDeclarationList): Statement[] {
    const keyword = list.getFirstToken()!
    if (!["let", "const"].includes(keyword.getText())) throw unsupported(keyword, "use let or const")
    return list.declarations.flatMap((node) => {
      const value = this.optionalValue(node.initializer)
      const [variable, parts] = this.binding(node)
      const isRecord = isMarked(node, "record")
      if (isRecord && (!variable.module || keyword.getText() !== "const" || value?.kind !== "object"))
        throw compileError(node, "a @record must be a module's constant, set to an object literal")
      return [{ kind: "declare", variable, value, isRecord }, ...parts]
    })
  }

  /**
   * Returns the variable that receives a value, and the statements that then apply its default and
   * destructure it.
   */
  private binding(
    node: ts.VariableDeclaration | ts.ParameterDeclaration | ts.BindingElement,
  ): [Variable, Statement[]] {
    const { name } = node
    const variable = ts.isIdentifier(name) ? this.modules.variable(name) : newVariable("whole")
    if (!ts.isBindingElement(node)) variable.type = this.modules.type(node.type)
    const steps: Statement[] = []
    if (!ts.isVariableDeclaration(node) && node.initializer) {
      const test: Expression = {
        kind: "binary",
        operator: "===",
        left: read(variable),
        right: literal(undefined),
      }
      steps.push({
        kind: "if",
        test,
        then: [assignment(read(variable), this.value(node.initializer))],
        otherwise: [],
      })
    }
    if (ts.isIdentifier(name)) return [variable, steps]
    for (const [index, element] of name.elements.entries()) {
      if (ts.isOmittedExpression(element)) continue
      if (element.dotDotDotToken) throw unsupported(element)
      const key = ts.isArrayBindingPattern(name) ? index : keyOf(element.propertyName ?? element.name)
      const [part, partSteps] = this.binding(element)
      const value: Expression = { kind: "member", object: read(variable), key: literal(key) }
      steps.push({ kind: "declare", variable: part, value }, ...partSteps)
    }
    return [variable, steps]
  }

  private definition(node: ts.FunctionDeclaration): Statement {
    const variable = this.modules.variable(node.name!)
    const isInline = isMarked(node, "inline")
    if (isInline && !variable.module)
      throw compileError(node, "an @inline function must be at the top of its module")
    return { kind: "define", variable, value: this.function(node), isInline }
  }

  private function(node: FunctionNode): Node<"function"> {
    const { modules } = this
    if (!node.body || node.asteriskToken) throw unsupported(node)
    if (node.parameters[0]?.name.getText() === "this") throw unsupported(node.parameters[0])
    const bindings = node.parameters.map((parameter) => this.binding(parameter))
    const body: Statement[] = ts.isBlock(node.body)
      ? this.block(node.body.statements)
      : [{ kind: "return", value: this.value(node.body) }]
    return {
      kind: "function",
      parameters: bindings.map(([variable]) => variable),
      body: [...bindings.flatMap(([, steps]) => steps), ...body],
      hasRest: node.parameters.some((parameter) => parameter.dotDotDotToken),
      isAsync: (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Async) !== 0,
      typeParameters: node.typeParameters && modules.typeText(node.typeParameters),
      resultType: modules.type(node.type),
    }
  }

  /** Field initialisers are moved into the constructor, so that all of a class's code is in its methods. */
  private class(node: ts.ClassDeclaration): Statement {
    const { modules } = this
    for (const clause of node.heritageClauses ?? [])
      if (clause.token === ts.SyntaxKind.ExtendsKeyword) throw unsupported(clause)
    const fields: TypeText[] = []
    const initialisers: Statement[] = []
    const addField = (field: ts.PropertyDeclaration | ts.ParameterDeclaration, value?: Expression): void => {
      if (!ts.isIdentifier(field.name)) throw unsupported(field.name)
      fields.push(field.type ? [`${field.name.text}: `, ...modules.type(field.type)!] : [field.name.text])
      const object = read(modules.global("this"))
      if (value)
        initialisers.push(assignment({ kind: "member", object, key: literal(field.name.text) }, value))
    }
    const methods = new Map<string, Node<"function">>([
      ["constructor", { kind: "function", parameters: [], body: [] }],
    ])
    for (const member of node.members) {
      checkModifiers(member)
      if (ts.isPropertyDeclaration(member)) addField(member, this.optionalValue(member.initializer))
      else if (ts.isConstructorDeclaration(member)) methods.set("constructor", this.function(member))
      else if (ts.isMethodDeclaration(member) && ts.isIdentifier(member.name))
        methods.set(member.name.text, this.function(member))
      else throw unsupported(member)
    }
    for (const parameter of node.members.find(ts.isConstructorDeclaration)?.parameters ?? []) {
      if (!parameter.modifiers) continue
      if (parameter.initializer) throw unsupported(parameter, "set the field in the constructor")
      addField(parameter, read(modules.variable(parameter.name as ts.Identifier)))
    }
    methods.get("constructor")!.body.unshift(...initialisers)
    return {
      kind: "class",
      variable: modules.variable(node.name!),
      heading: node.typeParameters ? ["<", ...modules.typeText(node.typeParameters), ">"] : [],
      fields,
      names: [...methods.keys()],
      methods: [...methods.values()],
    }
  }

  private countedLoop(node: ts.ForStatement): Statement {
    const { initializer } = node
    let start: Statement[] = []
    if (initializer)
      start = ts.isVariableDeclarationList(initializer)
        ? this.declarations(initializer)
        : [{ kind: "evaluate", value: this.value(initializer) }]
    const [test, step] = [this.optionalValue(node.condition), this.optionalValue(node.incrementor)]
    return {
      kind: "loop",
      start,
      test,
      step,
      body: this.read(node.statement),
      isUnrolled: isMarked(node, "unroll"),
    }
  }

  private eachLoop(node: ts.ForOfStatement | ts.ForInStatement): Statement {
    const { initializer } = node
    if (ts.isForOfStatement(node) && node.awaitModifier) throw unsupported(node)
    if (!ts.isVariableDeclarationList(initializer))
      throw compileError(initializer, "declare the loop's variable here, with const or let")
    const [declaration, ...steps] = this.declarations(initializer)
    return {
      kind: "each",
      variable: (declaration as Node<"declare">).variable,
      over: ts.isForOfStatement(node) ? "of" : "in",
      value: this.value(node.expression),
      body: [...steps, ...this.read(node.statement)],
      isUnrolled: isMarked(node, "unroll"),
    }
  }

  private switch(node: ts.SwitchStatement): Statement {
    const cases = node.caseBlock.clauses.map((clause): Node<"case"> => {
      const test = ts.isCaseClause(clause) ? this.value(clause.expression) : undefined
      return { kind: "case", test, body: this.block(clause.statements) }
    })
    return { kind: "switch", value: this.value(node.expression), cases }
  }

  private try({ tryBlock, catchClause, finallyBlock }: ts.TryStatement): Statement {
    const caught = catchClause?.variableDeclaration
    const [variable, steps] = caught ? this.binding(caught) : [undefined, []]
    return {
      kind: "try",
      body: this.read(tryBlock),
      variable,
      handler: catchClause && [...steps, ...this.read(catchClause.block)],
      cleanup: finallyBlock && this.read(finallyBlock),
    }
  }
}
