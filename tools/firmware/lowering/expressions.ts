/** Expressions: constants are folded, a record's fields become variables, and one-line helpers are inlined. */
import ts from "typescript"
import { BINARY, Constant, UNARY } from "./folding"
import { descendants, targetOf } from "../../support/syntax"
import { isConst, isMarked, isTopLevel, refusal, SourceSet } from "./source-set"

const PURE_CALLS = /^Math\.(idiv|imul|min|max|abs)$/

export interface Value {
  text: string
  /** Whether it is the same whenever it is read, in the course of one helper's call. */
  stable?: boolean
  constant?: Constant
  /** The name of a field, in an unrolled `for...in`. */
  key?: string
  record?: ts.VariableDeclaration
  /** The elements of a list that never changes. */
  list?: readonly ts.Expression[]
  /** Whether it is an object of plain values, which can go if no code names it. */
  isData?: boolean
  /** Whether it is a string that stands wherever it is used. */
  isLiteral?: boolean
}

export interface Scope {
  /** By declaration: what stands for a helper's parameter, a loop's variable or a local constant. */
  bindings: Map<ts.Node, Value>
  /** Those being inlined, outermost first. */
  helpers: ts.FunctionDeclaration[]
}

export function emptyScope(): Scope {
  return { bindings: new Map(), helpers: [] }
}

export function constant(value: Constant): Value {
  return { text: Number(value) < 0 ? `(${value})` : String(value), constant: value, stable: true }
}

export function fieldsOf(record: ts.VariableDeclaration): ts.PropertyAssignment[] {
  const { initializer } = record
  if (!isConst(record) || !isTopLevel(record) || !initializer || !ts.isObjectLiteralExpression(initializer))
    throw refusal(record, "a @record must be a module's constant, set to an object literal")
  return initializer.properties.map((field) => {
    if (ts.isPropertyAssignment(field) && ts.isIdentifier(field.name)) return field
    throw refusal(field, "a @record's fields must each be written as `name: value`")
  })
}

/** What a helper returns, if that is all it does. */
export function resultOf({ body }: ts.FunctionDeclaration): ts.Expression | undefined {
  const [first] = body!.statements
  return first && ts.isReturnStatement(first) ? first.expression : undefined
}

export class Expressions {
  /** The lists and tables that the lowered code still names. */
  readonly listsNamed = new Set<string>()
  /** Lists of small numbers that it looks things up in. As `hex` literals they take no heap. */
  readonly byteLists = new Map<string, Buffer>()

  constructor(
    private readonly set: SourceSet,
    /** Lowers a statement that an expression holds, such as a function's body. */
    private readonly block: (node: ts.Block, scope: Scope) => string,
  ) {}

  text(node: ts.Node, scope: Scope): string {
    return this.textOf(this.value(node, scope), node)
  }

  textOf({ text, record, list, isData }: Value, node: ts.Node): string {
    if (record)
      throw refusal(node, `"${record.name.getText()}" is a @record, so only its fields can be used here`)
    if (list || (isData && !ts.isTypeQueryNode(node.parent))) this.listsNamed.add(text)
    return text
  }

  /** The node as it is written, with each of its children lowered. */
  spliced(node: ts.Node, scope: Scope, lower = (child: ts.Node): string => this.text(child, scope)): string {
    const source = node.getSourceFile().text
    let [text, at] = ["", node.getStart()]
    node.forEachChild((child) => {
      text +=
        source.slice(at, child.getStart()) + (child.kind === ts.SyntaxKind.ExportKeyword ? "" : lower(child))
      at = child.end
    })
    return text + source.slice(at, node.end)
  }

  value(node: ts.Node, scope: Scope): Value {
    if (ts.isIdentifier(node)) return this.named(node, scope)
    if (ts.isNumericLiteral(node)) return constant(Number(node.text))
    if (node.kind === ts.SyntaxKind.TrueKeyword || node.kind === ts.SyntaxKind.FalseKeyword)
      return constant(node.kind === ts.SyntaxKind.TrueKeyword)
    if (ts.isBlock(node)) return { text: this.block(node, scope) }
    if (ts.isParenthesizedExpression(node)) return parenthesised(this.value(node.expression, scope))
    if (ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node))
      return this.member(node, scope)
    if (ts.isShorthandPropertyAssignment(node))
      return { text: `${node.name.text}: ${this.text(node.name, scope)}` }
    if (
      ts.isBindingElement(node) &&
      ts.isObjectBindingPattern(node.parent) &&
      !node.propertyName &&
      !node.dotDotDotToken
    )
      return { text: `${node.name.getText()}: ${this.spliced(node, scope)}` }
    if (this.helperCalledBy(node)) {
      const call = node as ts.CallExpression
      const inner = this.substitution(call, scope)
      if (inner) return parenthesised(this.value(resultOf(this.helperCalledBy(call)!)!, inner))
      throw refusal(
        node,
        "this call of an @inline helper must be a statement, a whole condition or a whole value",
      )
    }
    return this.operation(node, scope)
  }

  helperCalledBy(node: ts.Node): ts.FunctionDeclaration | undefined {
    const callee = ts.isCallExpression(node) ? this.set.declarationOf(node.expression) : undefined
    return callee && ts.isFunctionDeclaration(callee) && this.set.isInlined(callee) ? callee : undefined
  }

  /** An empty scope for the body of the helper that this calls. */
  enter(call: ts.CallExpression, scope: Scope): Scope {
    const helper = this.helperCalledBy(call)!
    if (scope.helpers.includes(helper)) throw refusal(call, "an @inline helper cannot call itself")
    const isPlain = (each: ts.ParameterDeclaration): boolean =>
      ts.isIdentifier(each.name) && !each.dotDotDotToken
    if (
      call.arguments.length !== helper.parameters.length ||
      call.arguments.some(ts.isSpreadElement) ||
      !helper.parameters.every(isPlain)
    )
      throw refusal(call, "an @inline helper takes one plain argument for each of its parameters")
    return { bindings: new Map(), helpers: [...scope.helpers, helper] }
  }

  /** The scope in which a one-line helper's result can stand for this call, if no order of effects would change. */
  substitution(call: ts.CallExpression, scope: Scope): Scope | undefined {
    const inner = this.enter(call, scope)
    const helper = inner.helpers.at(-1)!
    const result = resultOf(helper)
    if (!result || helper.parameters.some((each) => this.set.isChanged(each))) return undefined
    if (call.arguments.some((argument) => this.hasEffects(argument))) return undefined
    const values = call.arguments.map((argument) => this.value(argument, scope))
    if (this.hasEffects(result) && !values.every((value) => value.stable)) return undefined
    helper.parameters.forEach((each, index) => inner.bindings.set(each, parenthesised(values[index])))
    return inner
  }

  private hasEffects(root: ts.Node, within: ts.Node[] = []): boolean {
    return [root, ...descendants(root)].some((node) => {
      const helper = this.helperCalledBy(node)
      const result = helper && !within.includes(helper) && resultOf(helper)
      if (result) return this.hasEffects(result, [...within, helper])
      const makesAnObject =
        ts.isObjectLiteralExpression(node) || ts.isArrayLiteralExpression(node) || ts.isNewExpression(node)
      return (
        makesAnObject ||
        (ts.isCallExpression(node) && !PURE_CALLS.test(node.expression.getText())) ||
        ts.isAwaitExpression(node) ||
        targetOf(node) !== undefined
      )
    })
  }

  private named(node: ts.Identifier, scope: Scope): Value {
    const { set } = this
    const declaration = set.declarationOf(node)
    if (!declaration) return { text: node.text }
    const text = set.nameOf(declaration)
    if (ts.getNameOfDeclaration(declaration) === node) return { text }
    if (scope.bindings.has(declaration)) return scope.bindings.get(declaration)!
    if (ts.isFunctionDeclaration(declaration) && isMarked(declaration, "inline"))
      throw refusal(node, `"${node.text}" is @inline, so it can only be called`)
    return isTopLevel(declaration)
      ? this.ofModule(declaration)
      : { text, stable: !this.isShared(declaration) }
  }

  /** Whether a function other than its own could change a local. */
  private isShared(local: ts.Node): boolean {
    const owner = ts.findAncestor(local, ts.isFunctionLike)
    return this.set.isChanged(local) && (!owner || descendants(owner).some(ts.isFunctionLike))
  }

  ofModule(declaration: ts.Declaration): Value {
    const text = this.set.nameOf(declaration)
    if (ts.isVariableDeclaration(declaration) && isMarked(declaration, "record"))
      return { text, record: declaration, stable: true }
    if (!isConst(declaration) || !declaration.initializer)
      return { text, stable: !ts.isVariableDeclaration(declaration) }
    const { initializer } = declaration
    if (ts.isStringLiteral(initializer)) return { text: initializer.getText(), isLiteral: true, stable: true }
    const isFixed = (node: ts.Expression): boolean =>
      !this.hasEffects(node) && this.value(node, emptyScope()).stable === true
    if (
      ts.isArrayLiteralExpression(initializer) &&
      !this.set.isChanged(declaration) &&
      initializer.elements.every(isFixed)
    )
      return { text, list: initializer.elements, stable: true }
    const isPlain = (node: ts.Node): boolean =>
      !ts.isCallExpression(node) && !ts.isNewExpression(node) && !targetOf(node)
    if (ts.isObjectLiteralExpression(initializer) && descendants(initializer).every(isPlain))
      return { text, isData: true, stable: true }
    const folded =
      !ts.isFunctionLike(initializer) &&
      !this.hasEffects(initializer) &&
      this.value(initializer, emptyScope())
    return folded && folded.constant !== undefined ? folded : { text, stable: true }
  }

  private member(node: ts.PropertyAccessExpression | ts.ElementAccessExpression, scope: Scope): Value {
    const enumValue = this.set.checker.getSymbolAtLocation(node)?.valueDeclaration
    if (enumValue && ts.isEnumMember(enumValue))
      return constant(this.set.checker.getConstantValue(enumValue) as number)
    const owner = this.value(node.expression, scope)
    const index = ts.isElementAccessExpression(node) ? this.value(node.argumentExpression, scope) : undefined
    const key = ts.isPropertyAccessExpression(node) ? node.name.text : index!.key
    if (owner.record && fieldsOf(owner.record).some((field) => field.name.getText() === key))
      return { text: `${owner.text}$$$${key}` }
    if (owner.list && key === "length") return constant(owner.list.length)
    const bytes = owner.list?.map((each) => this.value(each, emptyScope()).constant)
    if (
      index &&
      index.constant === undefined &&
      bytes?.length &&
      bytes.every((byte) => byte === (Number(byte) & 0xff))
    ) {
      this.byteLists.set(`${owner.text}$bytes`, Buffer.from(bytes as number[]))
      return { text: `${owner.text}$bytes[${this.textOf(index, node)}]` }
    }
    const element = owner.list?.[index?.constant as number]
    if (element) return this.value(element, emptyScope())
    const text = this.textOf(owner, node.expression) + (node.questionDotToken ? "?." : index ? "" : ".")
    return { text: index ? `${text}[${this.textOf(index, node)}]` : text + key }
  }

  private operation(node: ts.Node, scope: Scope): Value {
    const values = new Map<ts.Node, Value>()
    const valueOf = (child: ts.Node): Value =>
      values.get(child) ?? values.set(child, this.value(child, scope)).get(child)!
    const known = (child: ts.Node): number | undefined => valueOf(child).constant as number | undefined

    if (ts.isConditionalExpression(node) && known(node.condition) !== undefined)
      return parenthesised(valueOf(known(node.condition) ? node.whenTrue : node.whenFalse))
    if (ts.isPrefixUnaryExpression(node) && known(node.operand) !== undefined) {
      const apply = UNARY[ts.tokenToString(node.operator)!]
      if (apply) return constant(apply(known(node.operand)!))
    }
    if (ts.isBinaryExpression(node)) {
      const [operator, left, right] = [node.operatorToken.getText(), known(node.left), known(node.right)]
      if (left !== undefined && right !== undefined && BINARY[operator])
        return constant(BINARY[operator](left, right))
      if (left !== undefined && ["&&", "||"].includes(operator))
        return parenthesised(valueOf(Boolean(left) === (operator === "&&") ? node.right : node.left))
    }
    return { text: this.spliced(node, scope, (child) => this.textOf(valueOf(child), child)) }
  }
}

function parenthesised(value: Value): Value {
  return value.stable || /^[\w$]+$/.test(value.text) ? value : { ...value, text: `(${value.text})` }
}
