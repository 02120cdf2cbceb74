/**
 * Adds a board's checks to a file that keeps to its subset: each division, each read from a list and each turn of a loop goes through
 * a guard. The sandbox and the board both run the result, so they fail alike. Every line stays where it was.
 */
import type { AnyNode, Program } from "acorn"
import { GUARDS, SENSES } from "./sandbox/guest"
import { childrenOf, nodesIn, valuesLoggedBy } from "./syntax"

/** A piece of syntax is about one op of a board's VM. These run code that is not the user's. */
const CALL_EFFORT = 50
const GUARD_EFFORT = 30

const LOOPS = ["ForStatement", "ForOfStatement", "WhileStatement"]

function guardFor(node: AnyNode): string | undefined {
  if (node.type === "MemberExpression" && node.computed) return "item"
  if (node.type !== "BinaryExpression") return undefined
  return node.operator === "%" ? "remainder" : node.operator === "/" ? "quotient" : undefined
}

function mayFailOrRoll(node: AnyNode): boolean {
  return (
    node.type === "CallExpression" || guardFor(node) !== undefined || childrenOf(node).some(mayFailOrRoll)
  )
}

/** A loop inside it pays for itself, turn by turn. */
function effortWithin(root: AnyNode): number {
  const parts = valuesLoggedBy(root)?.filter(mayFailOrRoll) ?? childrenOf(root)
  return parts.reduce((sum, node) => {
    if (LOOPS.includes(root.type) && node === (root as { body?: unknown }).body) return sum
    const own = node.type === "CallExpression" ? CALL_EFFORT : guardFor(node) ? GUARD_EFFORT : 1
    return sum + own + effortWithin(node)
  }, 0)
}

function conditionsOf(node: AnyNode): (AnyNode | null | undefined)[] {
  if (node.type === "LogicalExpression") return [node.left, node.right]
  if (node.type === "UnaryExpression") return node.operator === "!" ? [node.argument] : []
  return "test" in node && node.type !== "SwitchCase" ? [node.test] : []
}

function mayBeBoolean(node: AnyNode | null): boolean {
  if (node?.type === "Literal") return typeof node.value === "boolean"
  if (node?.type === "UnaryExpression") return node.operator === "!"
  if (node?.type === "MemberExpression")
    return !(node.object.type === "Identifier" && SENSES.includes(node.object.name))
  return node?.type !== "ArrayExpression" && node?.type !== "ObjectExpression"
}

/**
 * Whether the file reads past a list's end on purpose, as in `ways[1] || ways[0]`, and so must go without guards.
 * A board refuses such a file in any case, since the item is not true or false.
 */
export function testsForMissingItems(tree: Program): boolean {
  const nodes = nodesIn(tree)
  if (nodes.some((node) => node.type === "ArrayExpression" && node.elements.some(mayBeBoolean))) return false
  const declarations = nodes.filter((node) => node.type === "VariableDeclarator")
  const isItem = (node: AnyNode | null | undefined): boolean => {
    if (node?.type === "ParenthesizedExpression") return isItem(node.expression)
    if (node?.type !== "Identifier") return !!node && guardFor(node) === "item"
    const namesakes = declarations.filter(({ id }) => id.type === "Identifier" && id.name === node.name)
    return namesakes.length > 0 && namesakes.every(({ init }) => init && guardFor(init) === "item")
  }
  return nodes.flatMap(conditionsOf).some(isItem)
}

/** `modules` says where to import from. */
export function withGuards(
  { tree, javaScript: text, checksum }: { tree: Program; javaScript: string; checksum: string },
  modules: { senses: string; guards: string },
  keepsLogs: boolean,
): string {
  const prefix = `guard${checksum}_`
  const lineBreaks = (from: number, to: number): string => text.slice(from, to).replace(/[^\n]/g, "")

  const write = (node: AnyNode, parent?: AnyNode): string => {
    const children = childrenOf(node)
    const guard = guardFor(node)
    const logged = !keepsLogs && valuesLoggedBy(node)
    let code = ""
    if (parent?.type === "ImportDeclaration" && node === parent.source) code = JSON.stringify(modules.senses)
    else if (logged)
      code = `{ ${logged
        .filter(mayFailOrRoll)
        .map((value) => `${prefix}ignore(${write(value)});`)
        .join(" ")} }`
    else if (guard) {
      const [left, right] = children
      const operands = `${write(left)}, ${lineBreaks(left.end, right.start)}${write(right)}`
      code = ` ${prefix}${guard}(${operands}${lineBreaks(right.end, node.end)})`
    } else {
      let at = node.start
      for (const child of children)
        code += text.slice(at, child.start) + ((at = child.end), write(child, node))
      code += text.slice(at, node.end)
    }
    const isBody =
      parent &&
      (parent.type === "FunctionDeclaration" || LOOPS.includes(parent.type)) &&
      node === (parent as { body?: unknown }).body
    if (!isBody) return code
    const effort =
      GUARD_EFFORT +
      effortWithin(parent) +
      (LOOPS.includes(parent.type) ? effortWithin({ type: "BlockStatement", body: [node] } as AnyNode) : 0)
    return `{ ${prefix}spend(${effort}); ${code} }`
  }

  const names = [...GUARDS, ...(keepsLogs ? [] : ["ignore"])].map((name) => `${name} as ${prefix}${name}`)
  return `import { ${names.join(", ")} } from "${modules.guards}"; ${write({ ...tree, start: 0 })}`
}
