/**
 * Generates seeded random programs that use all of the optimiser's annotations. They always end, and print
 * through `say`.
 */
import { seededRandom } from "../../tools/support/random"

/** There are few names, so that they often shadow one another. */
const NAMES = ["a", "b", "c", "count", "шаг"]
const OPERATORS = ["+", "-", "&", "|", "^", "<<", ">>"]
const COMPARISONS = ["<", "<=", ">", ">=", "===", "!=="]

const PRELUDE = `enum Kind { Zero, One, Five = 5 }
const LIMIT = 2 + Kind.One, OFF = false
const BYTES = [3, 0, 200, LIMIT], SIGNED = [-1, 300, 0, 2], changing = [0, 1, 2, 3], alias = changing
const box = { x: 1, y: 2 }
/** @record */
const state = { x: 4, y: 0, fixed: 7 }
let count = 1, total = 0, neverChanged = 6
function put(list: number[], at: number): void { list[at & 3] = total++ }
function note(value: number): number { say(value); total = (total + 1) & 63; box.y = total; return value }`

export function randomProgram(seed) {
  const random = seededRandom(seed)
  const below = (count) => Math.floor(random() * count)
  const pick = (list) => list[below(list.length)]
  const oneOf = (...makers) => pick(makers.filter(Boolean))()
  /**
   * The functions declared so far. One that `needsStatements` is inlined, so it cannot be called from just
   * any expression.
   */
  const functions = []

  const call = (scope, depth, needsStatements) => {
    const callee = pick(functions.filter((each) => needsStatements || !each.needsStatements))
    if (!callee) return `note(${number(scope, depth - 1)})`
    return `${callee.name}(${callee.parameters.map(() => number(scope, depth - 1)).join(", ")})`
  }

  const place = (scope) =>
    oneOf(
      () => pick(["count", "total", ...scope.variables].filter((name) => !scope.constants.includes(name))),
      () => pick(["total", "state.x", "state.y", "box.x", "box.y", `alias[${below(4)}]`]),
    )

  const plainNumber = (scope) =>
    oneOf(
      () => String(below(5)),
      () =>
        pick([
          "LIMIT",
          "Kind.Five",
          "state.fixed",
          "neverChanged",
          "BYTES[2]",
          "changing[1]",
          "BYTES.length",
        ]),
      () => pick(["count", ...scope.variables, ...scope.constants]),
      () => pick(["total", ...scope.variables, ...scope.constants]),
      () => place(scope),
    )

  function number(scope, depth) {
    const part = () => number(scope, depth - 1)
    if (depth <= 0) return plainNumber(scope)
    return oneOf(
      () => plainNumber(scope),
      () => `(${part()} ${pick(OPERATORS)} ${part()})`,
      () => `(${part()} ${pick(OPERATORS)} ${part()})`,
      () => `(${condition(scope, depth - 1)} ? ${part()} : ${part()})`,
      () => `(${part()} ${pick(["&&", "||"])} ${part()})`,
      () => `${pick(["BYTES", "SIGNED", "changing"])}[${part()} & 3]`,
      () => `Math.${pick(["min", "max"])}(${part()}, ${part()})`,
      !scope.isPure && (() => call(scope, depth, false)),
      !scope.isPure &&
        (() => pick([`(${place(scope)}++)`, `(--${place(scope)})`, `(${place(scope)} = ${part()})`])),
      () => {
        const callee = pick(functions.filter((each) => each.isPure))
        const pure = { ...scope, isPure: true }
        return callee
          ? `${callee.name}(${callee.parameters.map(() => number(pure, depth - 1)).join(", ")})`
          : "0"
      },
    )
  }

  function condition(scope, depth, mayInline = false) {
    const part = () => condition(scope, depth - 1, mayInline)
    return oneOf(
      () => `${number(scope, depth - 1)} ${pick(COMPARISONS)} ${number(scope, depth - 1)}`,
      () => `(${number(scope, depth - 1)} & 1) ${pick(["===", "!=="])} 0`,
      () => pick([plainNumber(scope), plainNumber(scope), "OFF", "!OFF"]),
      depth > 0 && (() => `(${part()} ${pick(["&&", "||"])} ${part()})`),
      depth > 0 && (() => `(${part()} ${pick(["&&", "||"])} ${part()})`),
      depth > 0 && (() => `!(${part()})`),
      mayInline && (() => call(scope, 1, true)),
    )
  }

  /** Returns a complete value, which may be a call that needs statements to inline. */
  const value = (scope) => (below(3) ? number(scope, 2) : call(scope, 2, true))

  const withName = (scope, name, isConstant) => ({
    ...scope,
    variables: [...scope.variables.filter((each) => each !== name), ...(isConstant ? [] : [name])],
    constants: [...scope.constants.filter((each) => each !== name), ...(isConstant ? [name] : [])],
  })

  /**
   * `scope.exits` may appear anywhere. `scope.guards` may appear only in a guard at the top level of their
   * own block.
   */
  function block(scope, depth) {
    const lines = []
    for (let left = 1 + below(4); left; left--) {
      const exits = [...scope.exits, ...scope.guards]
      if (exits.length && !below(4))
        lines.push(
          `if (${condition(scope, 2, true)}) { ${below(2) ? statement(scope, 0) : ""} ${pick(exits)(scope)} }`,
        )
      else if (below(3)) lines.push(statement({ ...scope, guards: [] }, depth))
      else {
        // The value is evaluated in an outer block, where the new name does not yet shadow the old one.
        const [name, keyword, first] = [pick(NAMES), pick(["const", "let"]), `first${scope.level}`]
        const inner = { ...withName(scope, name, keyword === "const"), level: scope.level + 1 }
        const rest = block(inner, depth - 1)
        return `${lines.join("\n")}\n{ const ${first} = ${value(scope)}; { ${keyword} ${name} = ${first};\n${rest} } }`
      }
    }
    return lines.join("\n")
  }

  function statement(scope, depth) {
    const inner = (more = {}) => `{\n${block({ ...scope, guards: [], ...more }, depth - 1)}\n}`
    const [name, returns] = [pick(NAMES), scope.exits.filter((exit) => exit.isReturn)]
    const loop = {
      ...withName(scope, name, true),
      mayNest: false,
      guards: [],
      exits: [...returns, () => "break;", () => "continue;"],
    }
    const unrolled = { ...loop, exits: returns, guards: [() => "continue;"] }
    const simple = [
      () => `say(${number(scope, 2)}, ${plainNumber(scope)});`,
      () => `say(${value(scope)});`,
      () => `${place(scope)} = ${value(scope)};`,
      () => `${place(scope)} ${pick(["+=", "^=", "&="])} ${number({ ...scope, isPure: true }, 2)};`,
      () => `${call(scope, 2, true)};`,
      () => `put(changing, ${number(scope, 1)});`,
    ]
    if (depth <= 0 || below(2)) return oneOf(...simple)
    return oneOf(
      () => `if (${condition(scope, 2, true)}) ${inner()}`,
      () => `if (${condition(scope, 2, true)}) ${inner()} else ${inner()}`,
      () => `if (${condition(scope, 2, true)}) ${oneOf(...simple)} else ${oneOf(...simple)}`,
      () => `for (let ${name} = 0; ${name} < 2 && ${condition(loop, 1, true)}; ${name}++) ${inner(loop)}`,
      () => `for (const ${name} of [1, 2]) ${inner(loop)}`,
      () =>
        `for (let turn = 0; turn < 2; turn++) { let unset: number; if (!turn) unset = 1; say(unset ?? -1); }`,
      () => `\n/** @unroll */\nfor (let ${name} = 1; ${name} < LIMIT; ${name}++) ${inner(unrolled)}`,
      () => `\n/** @unroll */\nfor (const ${name} of SIGNED) { ${statement(unrolled, 0)} }`,
      () => `\n/** @unroll */\nfor (const field in state) say(state[field]);`,
      () => {
        const clause = () => inner({ exits: [...returns, () => "break;"] })
        return `switch (${number(scope, 1)} & 3) { case 0: ${clause()} case 1: ${clause()} break; default: ${clause()} }`
      },
      () => `try { if (${condition(scope, 1)}) throw new Error("thrown"); ${inner()} } catch ${inner()}`,
      scope.mayNest &&
        (() =>
          `{ let seen = 0; const add = (by: number): number => (seen += by); add(${value(scope)}); say(seen, add(1)); }`),
    )
  }

  const TOP = { variables: [], constants: [], exits: [], guards: [], level: 0 }

  function declaration(index) {
    const [name, kind] = [`f${index}`, pick(["pure", "oneLine", "inline", "inline", "plain", "plain"])]
    const parameters = NAMES.slice(below(3), 3)
    const scope = { ...TOP, variables: parameters, isPure: kind === "pure" }
    const leave = Object.assign((at) => `return ${value(at)};`, { isReturn: true })
    const body = ["pure", "oneLine"].includes(kind)
      ? `return ${number(scope, 2)}`
      : `${block({ ...scope, [kind === "plain" ? "exits" : "guards"]: [leave] }, 1)}\n${leave(scope)}`
    functions.push({ name, parameters, isPure: kind === "pure", needsStatements: kind !== "plain" })
    const signature = `function ${name}(${parameters.map((each) => `${each}: number`).join(", ")}): number`
    return `${kind === "plain" ? "" : "/** @inline */\n"}${signature} {\n${body}\n}`
  }

  const declarations = Array.from({ length: 2 + below(4) }, (_, index) => declaration(index))
  const leave = Object.assign(() => "return;", { isReturn: true })
  return `${PRELUDE}
${declarations.join("\n")}
function run(a: number): void {\n${block({ ...TOP, variables: ["a"], exits: [leave], mayNest: true }, 2)}\n}
run(0); ${below(2) ? "run(1); run(2);" : ""}
${block(TOP, 1)}
say(count, total, state.x, state.y, box.x, box.y)
say(changing[0], changing[1], changing[2], changing[3])
`
}
