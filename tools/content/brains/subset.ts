/** The part of TypeScript that a brain may use: what the VM accepts, answers as Node does, and has the memory for. */
import ts from "typescript"
import { descendants, targetOf } from "../../support/syntax"
import { EXPORTS, Finding, INTERFACE, TypedBrain } from "./typing"

const { SyntaxKind: Kind } = ts

/** Inside the VM's limits on a call's arguments, a function's locals and the depth of calls. */
const MOST_PARAMETERS = 7
const MOST_LOCALS = 60
const MOST_FUNCTIONS = 30

const ALLOWED = [
  ...[Kind.ImportDeclaration, Kind.ImportClause, Kind.NamedImports, Kind.ImportSpecifier, Kind.ExportKeyword],
  ...[Kind.FunctionDeclaration, Kind.Parameter, Kind.Block, Kind.ReturnStatement, Kind.ThrowStatement],
  ...[Kind.VariableStatement, Kind.VariableDeclarationList, Kind.VariableDeclaration, Kind.EmptyStatement],
  ...[Kind.ObjectBindingPattern, Kind.BindingElement, Kind.ExpressionStatement, Kind.IfStatement],
  ...[
    Kind.ForStatement,
    Kind.ForOfStatement,
    Kind.WhileStatement,
    Kind.BreakStatement,
    Kind.ContinueStatement,
  ],
  ...[Kind.SwitchStatement, Kind.CaseBlock, Kind.CaseClause, Kind.DefaultClause, Kind.EndOfFileToken],
  ...[Kind.Identifier, Kind.NumericLiteral, Kind.StringLiteral, Kind.TrueKeyword, Kind.FalseKeyword],
  ...[Kind.ObjectLiteralExpression, Kind.PropertyAssignment, Kind.ShorthandPropertyAssignment],
  ...[Kind.ArrayLiteralExpression, Kind.PropertyAccessExpression, Kind.ElementAccessExpression],
  ...[Kind.CallExpression, Kind.NewExpression, Kind.ParenthesizedExpression, Kind.ConditionalExpression],
  ...[Kind.PrefixUnaryExpression, Kind.PostfixUnaryExpression, Kind.BinaryExpression],
  ...[
    Kind.TypeReference,
    Kind.ArrayType,
    Kind.TypeOperator,
    Kind.NumberKeyword,
    Kind.BooleanKeyword,
    Kind.VoidKeyword,
  ],
]
const OPERATORS = "+ - * / % & | ^ << >> >>> < <= > >= === !== && || = += -= *= &= |= ^= <<= >>= ? :".split(
  " ",
)
const ADVICE: Record<string, string> = {
  "==": "use ===",
  "!=": "use !==",
  "**": "multiply",
  "%=": "write x = x % y",
  "/=": "write x = Math.floor(x / y)",
  ArrowFunction: "declare a function at the top of the file",
  FunctionExpression: "declare a function at the top of the file",
  DoStatement: "use while",
  DefaultKeyword: "export target or turn by name",
}

/** Each gives the cause, if the node breaks it. */
type Rule = (node: ts.Node, checker: ts.TypeChecker) => string | false | undefined

const isAtTop = (node: ts.Node): boolean => !ts.findAncestor(node.parent, ts.isFunctionDeclaration)

function declarationOf(node: ts.Node, checker: ts.TypeChecker): ts.Declaration | undefined {
  return checker.getSymbolAtLocation(node)?.valueDeclaration
}

export function isOperation(node: ts.Node, operator: string): node is ts.BinaryExpression {
  return ts.isBinaryExpression(node) && node.operatorToken.getText() === operator
}

function conditionsOf(node: ts.Node): (ts.Expression | undefined)[] {
  if (ts.isIfStatement(node) || ts.isWhileStatement(node)) return [node.expression]
  if (ts.isConditionalExpression(node) || ts.isForStatement(node)) return [node.condition]
  if (ts.isPrefixUnaryExpression(node) && node.operator === Kind.ExclamationToken) return [node.operand]
  return isOperation(node, "&&") || isOperation(node, "||") ? [node.left, node.right] : []
}

function callsItself(root: ts.FunctionDeclaration, checker: ts.TypeChecker): boolean {
  const reached = new Set<ts.Node>()
  const follow = (caller: ts.Node): void => {
    for (const call of descendants(caller).filter(ts.isCallExpression)) {
      const callee = declarationOf(call.expression, checker)
      if (callee && !reached.has(callee)) follow((reached.add(callee), callee))
    }
  }
  follow(root)
  return reached.has(root)
}

const knownSyntax: Rule = (node) => {
  const isOperator = node.kind >= Kind.FirstPunctuation && node.kind <= Kind.LastPunctuation
  if (isOperator ? OPERATORS.includes(node.getText()) : ALLOWED.includes(node.kind)) return false
  const text = node.getText().split("\n")[0].slice(0, 30)
  const advice = ADVICE[isOperator ? text : Kind[node.kind]]
  return `a brain cannot use "${text}"${advice ? `; ${advice}` : ""}`
}

const declarations: Rule = (node) => {
  if (ts.isImportDeclaration(node) && node.moduleSpecifier.getText().slice(1, -1) !== INTERFACE)
    return `a brain is one file, and imports only from "${INTERFACE}"`
  if (ts.isVariableDeclarationList(node) && !(node.flags & ts.NodeFlags.BlockScoped))
    return 'the VM has no "var"; use let or const'
  if (ts.isVariableDeclaration(node) && !node.initializer && !ts.isForOfStatement(node.parent.parent))
    return "give the variable a first value"
  if ((ts.isBindingElement(node) || ts.isParameter(node)) && node.initializer)
    return "a brain cannot use default values"
  if (ts.isBindingElement(node) && isAtTop(node)) return "take an object apart inside a function"
  if (ts.isTypeReferenceNode(node) && /^(Object|Function|String|Number|Boolean)$/.test(node.getText()))
    return `a brain cannot use "${node.getText()}"`
  const isStatementAtTop =
    ts.isSourceFile(node.parent) && ts.isStatement(node) && !ts.isDeclarationStatement(node)
  const isConstant = ts.isVariableStatement(node) && node.declarationList.flags & ts.NodeFlags.Const
  if (
    (isStatementAtTop && !isConstant && !ts.isEmptyStatement(node)) ||
    (ts.isCallExpression(node) && isAtTop(node))
  )
    return "outside its functions a brain has only plain constants: it keeps no memory, so that a game can be wound back"
  return undefined
}

const functions: Rule = (node, checker) => {
  const isCalled = ts.isCallExpression(node.parent) && node.parent.expression === node
  const isValue =
    (ts.isIdentifier(node) &&
      ts.getNameOfDeclaration(node.parent as ts.Declaration) !== node &&
      !ts.isImportSpecifier(node.parent)) ||
    ts.isPropertyAccessExpression(node) ||
    ts.isShorthandPropertyAssignment(node)
  if (isValue && !isCalled && checker.getTypeAtLocation(node).getCallSignatures().length)
    return "a function can only be called"
  if (
    ts.isCallExpression(node) &&
    /^Math\.(min|max)$/.test(node.expression.getText()) &&
    node.arguments.length > 2
  )
    return `the VM drops a third argument of ${node.expression.getText()}; use two calls`
  if (!ts.isFunctionDeclaration(node)) return undefined
  if (!isAtTop(node) || !node.body) return "declare each function once, at the top of the file"
  if (node.parameters.length > MOST_PARAMETERS)
    return `a function takes at most ${MOST_PARAMETERS} parameters`
  if (
    descendants(node).filter((each) => ts.isVariableDeclaration(each) || ts.isBindingElement(each)).length >
    MOST_LOCALS
  )
    return `a function has at most ${MOST_LOCALS} variables`
  if (node.getSourceFile().statements.filter(ts.isFunctionDeclaration).indexOf(node) === MOST_FUNCTIONS)
    return `a brain has at most ${MOST_FUNCTIONS} functions`
  return (
    callsItself(node, checker) && "a function cannot call itself, since the VM's stack is small; use a loop"
  )
}

const values: Rule = (node, checker) => {
  const { parent } = node
  if (ts.isNumericLiteral(node) && !Number.isSafeInteger(Number(node.text)))
    return "a brain uses whole numbers only, since the VM treats fractions differently"
  if (
    isOperation(node, "/") &&
    !(ts.isCallExpression(parent) && parent.expression.getText() === "Math.floor")
  )
    return "a brain uses whole numbers only; write Math.floor(a / b)"
  if (ts.isStringLiteral(node) && !ts.isImportDeclaration(parent) && !ts.isNewExpression(parent))
    return 'text can only be thrown, as in throw new Error("why")'
  if (ts.isNewExpression(node) ? !ts.isThrowStatement(parent) : ts.isThrowStatement(parent))
    return 'a brain makes and throws only errors, as in throw new Error("why")'
  if (ts.isIdentifier(node) && ["undefined", "arguments"].includes(node.text))
    return `a brain cannot use "${node.text}"`
  if (ts.isArrayLiteralExpression(node) && !node.elements.length)
    return "a list cannot grow, so give it its items"
  if (
    ts.isElementAccessExpression(node) &&
    !checker.isArrayLikeType(checker.getTypeAtLocation(node.expression))
  )
    return "only a list has numbered items"
  const { BooleanLike, Any } = ts.TypeFlags
  const doubtful = conditionsOf(node).find(
    (each) => each && !(checker.getTypeAtLocation(each).flags & (BooleanLike | Any)),
  )
  return (
    doubtful &&
    `a condition must be true or false; compare it, as in ${doubtful.getText().slice(0, 30)} !== 0`
  )
}

const assignments: Rule = (node) => {
  const target = targetOf(node)
  if (target && !ts.isIdentifier(target)) return "only a variable can be changed; make a new tile or list"
  const isAlone = ts.isExpressionStatement(node.parent) || ts.isForStatement(node.parent)
  return (
    target && !isAlone && "make this change a statement of its own, since the VM orders effects differently"
  )
}

function exportFaults({ file, checker, fits }: TypedBrain): Finding[] {
  const exported = checker
    .getExportsOfModule(checker.getSymbolAtLocation(file)!)
    .filter(({ name }) => Object.hasOwn(EXPORTS, name))
  const names = exported
    .map(({ name }) => name)
    .sort()
    .join()
  if (!["target", "turn", "searches,target"].includes(names))
    return [
      {
        at: 0,
        cause:
          'a brain exports a function "target", with "searches" if it likes, or else only a function "turn"',
      },
    ]
  return exported
    .filter((symbol) => !fits(symbol))
    .map(({ name, declarations }) => ({
      at: declarations![0].getStart(),
      cause: `"${name}" must have the type ${EXPORTS[name]}`,
    }))
}

/** The first on each line. Nothing inside a refused part is looked at. */
export function faultsOf(brain: TypedBrain): Finding[] {
  if (brain.syntaxFaults.length) return brain.syntaxFaults.slice(0, 1)
  const findings: Finding[] = []
  const visit = (node: ts.Node): void => {
    const cause = [knownSyntax, declarations, functions, values, assignments]
      .map((rule) => rule(node, brain.checker))
      .find(Boolean)
    if (cause) findings.push({ at: node.getStart(), cause })
    else node.forEachChild(visit)
  }
  brain.file.forEachChild(visit)
  findings.push(...brain.typeFaults)
  const lineOf = ({ at }: Finding): number => brain.file.getLineAndCharacterOfPosition(at).line
  const firsts = findings.filter(
    (each, index) => findings.findIndex((other) => lineOf(other) === lineOf(each)) === index,
  )
  return firsts.length ? firsts.sort((a, b) => a.at - b.at) : exportFaults(brain)
}
