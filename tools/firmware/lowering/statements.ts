/** Statements: conditions become nested `if`s, marked loops are unrolled, and marked helpers are inlined. */
import ts from "typescript"
import { constant, emptyScope, Expressions, fieldsOf, resultOf, Scope, Value } from "./expressions"
import { descendants, targetOf } from "../../support/syntax"
import { isConst, isMarked, refusal, SourceSet } from "./source-set"

/** Lowering `a || b` writes a branch twice, which is worth the flash only for a short one. */
const LONGEST_COPY = 90
const MOST_TURNS = 64

/** What leaving an inlined helper, or a turn of an unrolled loop, becomes. The VM has no labels to jump to. */
interface Context extends Scope {
  /** The statement that hands on a helper's result. */
  deliver?: (result: string) => string
  /** Whether `continue` and `break` belong to an unrolled loop. */
  unrolled?: boolean
  /** The kind of exit that needs no jump here, since nothing follows it. */
  freeExit?: ts.SyntaxKind
}

export class Statements {
  readonly expressions: Expressions

  constructor(private readonly set: SourceSet) {
    this.expressions = new Expressions(set, (body, { bindings, helpers }) =>
      this.statement(body, { bindings, helpers }),
    )
  }

  statement(node: ts.Statement, context: Context): string {
    const { expressions } = this
    if (ts.isBlock(node)) return `{\n${this.sequence(node.statements, context)}}`
    if (ts.isIfStatement(node)) {
      const branch = (each?: ts.Statement) => (): string => (each ? this.statement(each, context) : "")
      return this.choice(node.expression, context, branch(node.thenStatement), branch(node.elseStatement))
    }
    if (ts.isReturnStatement(node) || ts.isBreakOrContinueStatement(node)) return this.exit(node, context)
    if (ts.isVariableStatement(node))
      return node.declarationList.declarations.map((each) => this.declaration(each, context)).join("")
    if (ts.isExpressionStatement(node)) {
      const { expression } = node
      if (
        ts.isBinaryExpression(expression) &&
        expression.operatorToken.getText() === "=" &&
        this.isPlainTarget(expression.left, context)
      )
        return this.evaluate(
          expression.right,
          context,
          (result) => `${expressions.text(expression.left, context)} = ${result};`,
        )
      return this.evaluate(expression, context, (result) => `${result};`)
    }
    if (isMarked(node, "unroll")) return this.unrolled(node, context)
    return this.nested(node, context)
  }

  private sequence(nodes: readonly ts.Statement[], context: Context): string {
    if (!nodes.length) return ""
    const [first, ...rest] = nodes
    // The statements after a guard become its `else`.
    if (
      rest.length &&
      context.freeExit &&
      ts.isIfStatement(first) &&
      !first.elseStatement &&
      lastOf(first.thenStatement)?.kind === context.freeExit
    )
      return this.choice(
        first.expression,
        context,
        () => this.statement(first.thenStatement, context),
        () => this.sequence(rest, context),
      )
    const head = this.statement(first, rest.length ? { ...context, freeExit: undefined } : context)
    return `${head}\n${this.sequence(rest, context)}`
  }

  /** A loop, a `switch` or a `try`, which stays as it is around its lowered parts. */
  private nested(node: ts.Node, outer: Context): string {
    const isLoop = ts.isIterationStatement(node, false)
    const context = { ...outer, freeExit: undefined, unrolled: outer.unrolled && !isLoop }
    return this.expressions.spliced(node, context, (child) => {
      if (ts.isCaseBlock(child) || ts.isCaseOrDefaultClause(child) || ts.isCatchClause(child))
        return this.nested(child, context)
      if (!ts.isStatement(child) && !ts.isBlock(child)) return this.expressions.text(child, context)
      return isLoop ? `{${this.statement(child, context)}}` : this.statement(child, context)
    })
  }

  private exit(node: ts.ReturnStatement | ts.BreakOrContinueStatement, context: Context): string {
    const isReturn = ts.isReturnStatement(node)
    const isLowered = isReturn ? context.deliver : context.unrolled
    if (isLowered && node.kind !== context.freeExit)
      throw refusal(
        node,
        "an @inline helper or an @unroll loop can be left only at its end, or by a guard such as `if (...) return`",
      )
    if (!isReturn || !node.expression) return isLowered ? "" : `${node.getText()};`
    return this.evaluate(node.expression, context, context.deliver ?? ((result) => `return ${result};`))
  }

  private declaration(node: ts.VariableDeclaration, context: Context): string {
    const { expressions } = this
    const { initializer } = node
    const keyword = isConst(node) ? "const" : "let"
    if (!initializer || !ts.isIdentifier(node.name))
      return `${keyword} ${expressions.spliced(node, context)};`
    const name = this.set.nameOf(node)
    const helper = this.expandedHelper(initializer, context)
    if (helper) {
      const type = expressions.text(node.type ?? resultTypeOf(helper), context)
      return `let ${name}: ${type};${this.evaluate(initializer, context, (result) => `${name} = ${result};`)}`
    }
    const value = expressions.value(initializer, context)
    if (isConst(node) && (value.constant !== undefined || value.record)) {
      context.bindings.set(node, value)
      return ""
    }
    return `${keyword} ${name}${node.type ? `: ${expressions.text(node.type, context)}` : ""} = ${expressions.textOf(value, initializer)};`
  }

  /** Whether working out where a value goes can wait until the value is known. */
  private isPlainTarget(node: ts.Expression, context: Context): boolean {
    const owner = ts.isPropertyAccessExpression(node) ? node.expression : node
    return (
      ts.isIdentifier(owner) && (owner === node || this.expressions.value(owner, context).stable === true)
    )
  }

  /** The helper that this calls, if it takes statements to inline it. */
  private expandedHelper(node: ts.Expression, context: Context): ts.FunctionDeclaration | undefined {
    const call = (ts.isAwaitExpression(node) ? node.expression : node) as ts.CallExpression
    const helper = this.expressions.helperCalledBy(call)
    if (!helper) return undefined
    const isAsync = (ts.getCombinedModifierFlags(helper) & ts.ModifierFlags.Async) !== 0
    if (isAsync !== (call !== node))
      throw refusal(node, "an @inline helper must be awaited if it is async, and only then")
    return isAsync || !this.expressions.substitution(call, context) ? helper : undefined
  }

  /** Statements that work a value out and then `deliver` it. */
  private evaluate(node: ts.Expression, context: Context, deliver: (result: string) => string): string {
    const { expressions, set } = this
    const helper = this.expandedHelper(node, context)
    if (!helper) return deliver(expressions.text(node, context))
    const call = (ts.isAwaitExpression(node) ? node.expression : node) as ts.CallExpression
    const inner = { ...expressions.enter(call, context), deliver, freeExit: ts.SyntaxKind.ReturnStatement }
    const laterEffects = call.arguments.some((argument) =>
      [argument, ...descendants(argument)].some(targetOf),
    )
    const copies = helper.parameters.map((parameter, index) => {
      const value = expressions.value(call.arguments[index], context)
      if (value.stable && !laterEffects && !(set.isChanged(parameter) && !value.record)) {
        inner.bindings.set(parameter, value)
        return ""
      }
      const type = expressions.text(parameter.type!, emptyScope())
      return `let ${set.nameOf(parameter)}: ${type} = ${expressions.textOf(value, call.arguments[index])};`
    })
    const body = `{${copies.join("")}\n${this.sequence(helper.body!.statements, inner)}}`
    // A helper that gives no result still ends the function that returns it.
    return ts.isReturnStatement(node.parent) && !context.deliver && !givesResult(helper)
      ? `${body} return;`
      : body
  }

  /** `if`, with a branch for each operand of `&&` and `||`. The VM would keep each operand in a temporary. */
  private choice(
    test: ts.Expression,
    context: Context,
    whenTrue: () => string,
    whenFalse: () => string,
  ): string {
    const { expressions } = this
    if (ts.isParenthesizedExpression(test)) return this.choice(test.expression, context, whenTrue, whenFalse)
    if (ts.isPrefixUnaryExpression(test) && test.operator === ts.SyntaxKind.ExclamationToken)
      return this.choice(test.operand, context, whenFalse, whenTrue)

    const operator = ts.isBinaryExpression(test) && test.operatorToken.getText()
    if (operator === "&&" || operator === "||") {
      const copy = (operator === "&&" ? whenFalse : whenTrue)()
      const { left, right } = test as ts.BinaryExpression
      const rest = (): string => this.choice(right, context, whenTrue, whenFalse)
      if (copy.length <= LONGEST_COPY)
        return operator === "&&"
          ? this.choice(left, context, rest, () => copy)
          : this.choice(left, context, () => copy, rest)
    }
    const helper = this.expandedHelper(test, context)
    if (helper) {
      const name = `${this.set.nameOf(helper)}$result`
      const call = this.evaluate(test, context, (result) => `${name} = ${result};`)
      return `{let ${name}: ${expressions.text(resultTypeOf(helper), context)};${call}\n${branches(name, whenTrue(), whenFalse())}}`
    }
    const oneLiner = expressions.helperCalledBy(test)
    if (oneLiner)
      return this.choice(
        resultOf(oneLiner)!,
        expressions.substitution(test as ts.CallExpression, context)!,
        whenTrue,
        whenFalse,
      )
    const value = expressions.value(test, context)
    if (value.constant !== undefined) return `{${value.constant ? whenTrue() : whenFalse()}}`
    const [then, otherwise] = [whenTrue(), whenFalse()]
    // A jump over an empty branch is an op too.
    if (!/\w/.test(then) && (operator === "===" || operator === "!==")) {
      const { left, right } = test as ts.BinaryExpression
      const inverse = operator === "===" ? "!==" : "==="
      return branches(
        `${expressions.text(left, context)} ${inverse} ${expressions.text(right, context)}`,
        otherwise,
        "",
      )
    }
    return branches(expressions.textOf(value, test), then, otherwise)
  }

  private unrolled(loop: ts.Statement, outer: Context): string {
    const isLoop = ts.isForStatement(loop) || ts.isForOfStatement(loop) || ts.isForInStatement(loop)
    const variables =
      isLoop && loop.initializer && ts.isVariableDeclarationList(loop.initializer)
        ? loop.initializer.declarations
        : []
    if (!isLoop || variables.length !== 1 || !ts.isIdentifier(variables[0].name))
      throw refusal(loop, "@unroll takes a `for` loop that declares one variable")
    const [variable] = variables
    const contextAt = (value: Value): Context => ({
      ...outer,
      bindings: new Map(outer.bindings).set(variable, value),
      unrolled: true,
      freeExit: ts.SyntaxKind.ContinueStatement,
    })
    if (
      descendants(loop.statement).some(
        (node) => targetOf(node) && this.set.declarationOf(targetOf(node)!) === variable,
      )
    )
      throw refusal(loop, "an @unroll loop cannot change its own variable")
    const turns = ts.isForStatement(loop)
      ? this.counts(loop, variable, outer, contextAt)
      : this.members(loop, outer)
    return turns.map((value) => `{${this.statement(loop.statement, contextAt(value))}}`).join("\n")
  }

  private counts(
    loop: ts.ForStatement,
    variable: ts.VariableDeclaration,
    outer: Context,
    contextAt: (value: Value) => Context,
  ): Value[] {
    const step = { [`${variable.name.getText()}++`]: 1, [`${variable.name.getText()}--`]: -1 }[
      loop.incrementor?.getText() ?? ""
    ]
    const known = (node: ts.Expression | undefined, context: Context): number => {
      const value = node && step ? this.expressions.value(node, context).constant : undefined
      if (value === undefined) throw refusal(loop, "an @unroll loop must count by one, between constants")
      return Number(value)
    }
    const turns: Value[] = []
    for (
      let count = known(variable.initializer, outer);
      known(loop.condition, contextAt(constant(count)));
      count += step
    ) {
      if (turns.push(constant(count)) > MOST_TURNS)
        throw refusal(loop, `an @unroll loop has at most ${MOST_TURNS} turns`)
    }
    return turns
  }

  private members(loop: ts.ForOfStatement | ts.ForInStatement, outer: Context): Value[] {
    const { record, list } = this.expressions.value(loop.expression, outer)
    if (record && ts.isForInStatement(loop))
      return fieldsOf(record).map(({ name }) => ({
        text: `"${name.getText()}"`,
        key: name.getText(),
        stable: true,
      }))
    if (list && ts.isForOfStatement(loop))
      return list.map((element) => this.expressions.value(element, emptyScope()))
    throw refusal(
      loop,
      "an @unroll loop runs over a @record's fields, or over a module's list that never changes",
    )
  }
}

function branches(test: string, whenTrue: string, whenFalse: string): string {
  return `if (${test}) {${whenTrue}}${/\w/.test(whenFalse) ? ` else {${whenFalse}}` : ""}`
}

function lastOf(node: ts.Statement): ts.Statement | undefined {
  return ts.isBlock(node) ? node.statements.at(-1) : node
}

function resultTypeOf(helper: ts.FunctionDeclaration): ts.TypeNode {
  const type = helper.type
  if (!type) throw refusal(helper, "an @inline helper must state its result's type")
  return ts.isTypeReferenceNode(type) && type.typeName.getText() === "Promise" ? type.typeArguments![0] : type
}

function givesResult(helper: ts.FunctionDeclaration): boolean {
  return resultTypeOf(helper).kind !== ts.SyntaxKind.VoidKeyword
}
