/**
 * The subset of JavaScript that a board can run. It is limited to what the VM accepts, has the memory for,
 * and evaluates as the sandbox does. Anything that is not listed is refused. board/rules.ts adds the rules
 * that need types.
 */
import type { AnyNode, Program } from "acorn"
import { API_VARIABLES } from "./interpreter/modules"
import { calleeOf, childrenOf, Finding, lineOf, namesIn, nodesIn, valuesLoggedBy } from "./syntax"

const ALLOWED = `
  ImportDeclaration ImportSpecifier ExportNamedDeclaration FunctionDeclaration VariableDeclaration
  VariableDeclarator ObjectPattern BlockStatement EmptyStatement ExpressionStatement IfStatement
  ForStatement ForOfStatement WhileStatement BreakStatement ContinueStatement SwitchStatement SwitchCase
  ReturnStatement ThrowStatement Identifier Literal ObjectExpression Property ArrayExpression
  MemberExpression CallExpression NewExpression ParenthesizedExpression ConditionalExpression
  UnaryExpression UpdateExpression BinaryExpression LogicalExpression AssignmentExpression`
  .trim()
  .split(/\s+/)
const OPERATORS =
  "+ - * / % & | ^ ~ ! << >> >>> < <= > >= === !== && || ++ -- = += -= *= &= |= ^= <<= >>=".split(" ")
const MATH = ["Math.abs", "Math.floor", "Math.min", "Math.max"]
const GLOBALS = ["Math", "Error"]

const USE_A_FUNCTION = "declare a function at the top of the file"
const USE_A_LOOP = "use a for loop"
/** A growing list, a Map, a Set or a function that calls itself is nearly always part of a search. */
const TO_SEARCH =
  'to search the maze, call distance(from, to) or route(me, to), or export a target with "searches = true"'
const CANNOT_GROW = "a list cannot grow or shrink on a board"
/** Maps a refused operator, kind of syntax or name to advice on what to write instead. */
const ADVICE = new Map(
  Object.entries({
    "==": "use ===",
    "!=": "use !==",
    "**": "multiply",
    "%=": "write x = x % y",
    "/=": "write x = Math.floor(x / y)",
    "??": "give the variable a first value, such as -1, and test it with if",
    ArrowFunctionExpression: USE_A_FUNCTION,
    FunctionExpression: USE_A_FUNCTION,
    ClassDeclaration: "use functions, and objects such as { x, y }",
    DoWhileStatement: "use while",
    ForInStatement: "use for...of on a list",
    TryStatement: "test the value with if before using it",
    TemplateLiteral: "keep numbers in place of text",
    SpreadElement: "write each item or field out",
    ArrayPattern: "read each item by its number, as in list[0]",
    AssignmentPattern: "pass the value in each call",
    ChainExpression: "use a plain . on a value that is always there",
    ImportNamespaceSpecifier: "import each name in braces",
    ExportSpecifier: "put export in front of the function itself",
    "Math.hypot": "compare squared distances, or call distance(from, to)",
    "Math.sqrt": "compare squared distances, or call distance(from, to)",
    "Math.round": "write Math.floor((2 * a + b) / (2 * b)) to round a / b",
    "Math.sign": "write n > 0 ? 1 : n < 0 ? -1 : 0",
    "Math.pow": "multiply",
    "console.error": "use console.log",
    "console.warn": "use console.log",
    "Math.random": "call random(below)",
    "Array.from": "write the list's items out, or work each one out in a function when it is needed",
    Infinity: "use a large number, such as 9999",
    undefined: "use a number that means none, such as -1",
    null: "use a number that means none, such as -1",
    clone: "only a computer can look ahead, so use distance and route",
    dots: "ask hasDot(tile) about the tiles that matter",
    energizers: "ask hasEnergizer(tile) about the tiles that matter",
  }),
)
/** Advice for the methods that a plain loop cannot stand in for, by a pattern of their names. */
const METHOD_ADVICE: [RegExp, string][] = [
  [
    /^(push|pop|shift|unshift|splice|concat)$/,
    `${CANNOT_GROW}, so keep only the best so far in a variable; ${TO_SEARCH}`,
  ],
  [/^(add|has|get|set|delete|clear)$/, `it has no Map or Set; ${TO_SEARCH}`],
  [/^(sort|toSorted)$/, `its lists cannot be sorted, so ${USE_A_LOOP} that keeps the best so far`],
  [
    /^(map|flatMap|filter|slice)$/,
    `it cannot make one list from another, so ${USE_A_LOOP} that deals with each item in turn`,
  ],
  [/^(fill|reverse|copyWithin)$/, "its lists never change, so write the items out as you want them"],
  [/^at$/, "read the item by its number, as in list[list.length - 1]"],
  [/^(join|split|toString|toFixed)$/, "it has no text, so use numbers, such as y * 32 + x for a tile"],
]
/**
 * Messages quote these by their keyword alone, because with the types stripped they no longer look as the
 * user wrote them.
 */
const KEYWORDS = new Map([
  ["ClassDeclaration", "class"],
  ["ClassExpression", "class"],
  ["FunctionExpression", "function"],
  ["ArrowFunctionExpression", "=>"],
])
const GENERAL_ADVICE = "keep to whole numbers, tiles, fixed lists and functions, as docs/brains.md lists"

interface Context {
  parent: AnyNode
  isAtTop: boolean
  /** Every name that the file declares, in any scope. */
  names: Set<string>
  /** The names under which it imports the score, the lives and the level. */
  variables: string[]
  text: string
}

/** A rule returns an error message if the node breaks it. */
type Rule = (node: AnyNode, context: Context) => string | false | undefined

function cannotUse(what: string, advice = ADVICE.get(what) ?? GENERAL_ADVICE): string {
  return `a board cannot run "${what.split("\n")[0].slice(0, 30).trim()}"; ${advice}`
}

const listedSyntax: Rule = (node, { text }) => {
  if ("operator" in node && !OPERATORS.includes(node.operator)) return cannotUse(node.operator)
  const isSpecial =
    (node.type === "FunctionDeclaration" && (node.async || node.generator)) ||
    (node.type === "Property" && (node.computed || node.method || node.kind !== "init")) ||
    (node.type === "ArrayExpression" && node.elements.includes(null))
  return (
    (isSpecial || !ALLOWED.includes(node.type)) &&
    cannotUse(KEYWORDS.get(node.type) ?? text.slice(node.start, node.end), ADVICE.get(node.type))
  )
}

const names: Rule = (node, { parent, isAtTop, names, variables }) => {
  if (node.type === "ImportSpecifier" && node.imported.type === "Identifier")
    return ["clone", "dots", "energizers"].includes(node.imported.name) && cannotUse(node.imported.name)
  const isField =
    (parent.type === "MemberExpression" && !parent.computed && parent.property === node) ||
    (parent.type === "Property" && !parent.shorthand && parent.key === node) ||
    parent.type === "ImportSpecifier"
  if (node.type !== "Identifier" || isField) return false
  if (isAtTop && variables.includes(node.name))
    return `"${node.name}" changes during the game; read it inside a function`
  if (names.has(node.name) || GLOBALS.includes(node.name)) return false
  return ADVICE.has(node.name)
    ? cannotUse(node.name)
    : `there is no "${node.name}" on a board; ${GENERAL_ADVICE}`
}

const declarations: Rule = (node, { parent, isAtTop }) => {
  if (node.type === "VariableDeclaration" && !["let", "const"].includes(node.kind))
    return cannotUse(node.kind, "use let or const")
  if (node.type === "VariableDeclaration" && isAtTop && node.kind === "let")
    return "a board keeps no memory between decisions; make this a const, or work it out inside the function"
  if (
    node.type === "VariableDeclaration" &&
    parent.type !== "ForOfStatement" &&
    node.declarations.some(({ init }) => !init)
  )
    return "give the variable a first value"
  if (node.type === "FunctionDeclaration" && !isAtTop)
    return `a board has no functions inside others; ${USE_A_FUNCTION}`
  const isAction = /^(?!Empty).*Statement$|^CallExpression$|^ObjectPattern$/.test(node.type)
  return (
    isAtTop &&
    isAction &&
    "outside its functions, a board's brain has only plain constants; move this into a function"
  )
}

const calls: Rule = (node, { parent, names, text }) => {
  if (node.type === "NewExpression" && parent.type !== "ThrowStatement")
    return cannotUse(text.slice(node.start, node.callee.end), `use fixed lists; ${TO_SEARCH}`)
  if (node.type === "ThrowStatement" && node.argument.type !== "NewExpression")
    return 'write throw new Error("why")'
  if (node.type !== "CallExpression" || node.callee.type === "Identifier") return false
  const callee = calleeOf(node) ?? text.slice(node.start, node.callee.end)
  const [owner] = callee.split(".")
  if (/^\w+$/.test(owner) && !names.has(owner) && owner !== "Math") return cannotUse(callee)
  if (owner !== "Math") {
    const method = callee.split(".").at(-1)!.trim()
    const advice = METHOD_ADVICE.find(([names]) => names.test(method))?.[1]
    // In a chain of calls, the start of the text would not show which one is meant.
    const shown = calleeOf(node) ?? (/^\w+$/.test(method) ? `.${method}` : callee)
    return cannotUse(
      shown,
      advice ??
        (method in Array.prototype
          ? `its lists have no methods, so ${USE_A_LOOP}`
          : "it calls only plain functions"),
    )
  }
  if (!MATH.includes(callee)) return cannotUse(callee, ADVICE.get(callee) ?? `it has only ${MATH.join(", ")}`)
  return node.arguments.length > 2 && `a board drops a third argument of ${callee}; use two calls`
}

const values: Rule = (node, { parent }) => {
  if (node.type === "Literal" && typeof node.value === "number")
    return (
      !Number.isSafeInteger(node.value) &&
      "a board uses whole numbers only; scale them up, as in Math.floor(n * 5 / 10) for n * 0.5"
    )
  if (node.type === "Literal" && typeof node.value === "string")
    return (
      !["ImportDeclaration", "NewExpression"].includes(parent.type) &&
      "a board has text only in console.log and new Error; use numbers"
    )
  if (node.type === "Literal") return typeof node.value !== "boolean" && cannotUse(node.raw!)
  if (node.type === "BinaryExpression" && node.operator === "/" && calleeOf(parent) !== "Math.floor")
    return "a board uses whole numbers only; write Math.floor(a / b)"
  return (
    node.type === "ArrayExpression" &&
    !node.elements.length &&
    `${CANNOT_GROW}, so give it its items here; ${TO_SEARCH}`
  )
}

const assignments: Rule = (node, { parent }) => {
  if (node.type !== "AssignmentExpression" && node.type !== "UpdateExpression") return false
  const target = node.type === "AssignmentExpression" ? node.left : node.argument
  if (target.type !== "Identifier")
    return `only a variable can be changed on a board; make a new tile or list${"computed" in target && target.computed ? `; ${TO_SEARCH}` : ""}`
  const isAlone = parent.type === "ExpressionStatement" || parent.type === "ForStatement"
  return !isAlone && "make this change a statement of its own, since a board orders effects differently"
}

const RULES = [listedSyntax, names, declarations, calls, values, assignments]

function declaredNames(node: AnyNode): string[] {
  if (node.type === "VariableDeclarator" || node.type === "ClassDeclaration") return namesIn(node.id!)
  if ("params" in node) return [...(node.id ? [node.id] : []), ...node.params].flatMap(namesIn)
  return node.type.startsWith("Import") && "local" in node ? namesIn(node.local) : []
}

function importedVariable(node: AnyNode): string[] {
  if (node.type !== "ImportSpecifier" || node.imported.type !== "Identifier") return []
  return API_VARIABLES.includes(node.imported.name) ? [node.local.name] : []
}

function recursiveFunctions(nodes: AnyNode[]): AnyNode[] {
  const functions = nodes.filter((node) => node.type === "FunctionDeclaration")
  const callees = new Map(
    functions.map((each) => [each.id?.name, nodesIn(each).map(calleeOf).filter(Boolean)]),
  )
  return functions.filter(({ id }) => {
    const reached = new Set(callees.get(id?.name))
    for (const name of reached) for (const callee of callees.get(name) ?? []) reached.add(callee)
    return reached.has(id?.name)
  })
}

/** Finds the syntax that is outside the subset. It does not look inside a node that it has refused. */
export function subsetFaults(tree: Program, text: string): Finding[] {
  const nodes = nodesIn(tree)
  const declared = new Set(nodes.flatMap(declaredNames))
  const variables = nodes.flatMap(importedVariable)
  const findings = recursiveFunctions(nodes).map((node) => ({
    line: lineOf(node),
    cause: `a function cannot call itself on a board, whose stack is small, so ${USE_A_LOOP}; ${TO_SEARCH}`,
  }))
  const visit = (parent: AnyNode, isAtTop: boolean): void => {
    for (const node of valuesLoggedBy(parent) ?? childrenOf(parent)) {
      const context = { parent, isAtTop, names: declared, variables, text }
      const cause = RULES.map((rule) => rule(node, context)).find(Boolean)
      if (cause) findings.push({ line: lineOf(node), cause })
      else visit(node, isAtTop && node.type !== "FunctionDeclaration")
    }
  }
  visit(tree, true)
  return findings
}
