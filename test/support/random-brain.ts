/**
 * Generates seeded random brains that keep to the board's subset, and concentrate on the places where the VM
 * could differ from JavaScript.
 */
import { seededRandom } from "../../tools/support/random"
import { aiming, turning } from "./brains"

const NUMBERS = [
  0, 1, 2, 3, 7, 31, 32, 33, 255, 65536, 2147483647, 2147483648, 4294967296, 1103515245, 9007199254740991,
]
const OPERATORS = ["+", "-", "*", "+", "-", "*", "&", "|", "^", "<<", ">>", ">>>"]
const COMPARISONS = ["<", "<=", ">", ">=", "===", "!=="]
/** Some of these names are also used by the firmware, its library or a module loader. */
const NAMES = ["a", "hex", "exports", "Buffer", "шаг", "ds", "round", "spend"]

/** Squaring overflows to Infinity, and the difference of two of those is NaN. */
const HELPERS = `const TABLE = [[3, -1, 200], [0, 70000, 5]], SPOT = { x: 3, y: 14 }
function huge(n: number): number { for (let times = 0; times < 11; times++) n *= n; return n }
function mix({ x, y }: Tile, by: number): number { return x * by - y }`

export function randomBrain(seed) {
  const random = seededRandom(seed)
  const below = (count) => Math.floor(random() * count)
  const pick = (list) => list[below(list.length)]
  const oneOf = (...makers) => pick(makers)()

  const tile = (names, depth) =>
    depth <= 0
      ? pick(["me", "pacman()", "me.corner", "SPOT", `ghost(${below(4)})`])
      : oneOf(
          () => tile(names, 0),
          () =>
            `ahead(${tile(names, depth - 1)}, ${number(names, depth - 1)} + 0, ${number(names, depth - 1)})`,
          () => `ahead(pacman(), me.heading, ${below(5)})`,
          () => `({ x: ${number(names, depth - 1)}, y: ${number(names, depth - 1)} })`,
        )

  function number(names, depth) {
    const part = () => number(names, depth - 1)
    const plain = () =>
      oneOf(
        () => `(${pick(["", "", "-"])}${pick(NUMBERS)} + 0 * me.y)`,
        () => `${tile(names, 0)}.${pick(["x", "y"])}`,
        () =>
          pick([
            ...names,
            "frame()",
            "frightLeft()",
            "frightLeft(me.name)",
            "(mode() + 0)",
            "(mode(Name.Inky) + 0)",
          ]),
      )
    if (depth <= 0) return plain()
    const rare = [
      () => `(${part()} % ${part()})`,
      () => `Math.floor(${part()} / ${part()})`,
      () => `TABLE[me.x & 1][${part()}]`,
      () => `distance(${tile(names, depth - 1)}, ${tile(names, 0)})`,
      () => `route(me, ${tile(names, 0)}).${pick(["steps", "turn + 0"])}`,
    ]
    return oneOf(
      plain,
      () => `(${part()} ${pick(OPERATORS)} ${part()})`,
      () => `(${part()} ${pick(OPERATORS)} ${part()})`,
      () => `(${part()} ${pick(OPERATORS)} ${part()})`,
      () => `${pick(["-", "~", "+"])}(${part()})`,
      () => `(${condition(names, depth - 1)} ? ${part()} : ${part()})`,
      () => `Math.${pick(["min", "max"])}(${part()}, ${part()})`,
      () => `Math.${pick(["abs", "floor"])}(${part()})`,
      () =>
        pick([
          `huge(${part()})`,
          `(huge(me.y) - huge(me.y & 3))`,
          `random(${part()})`,
          `mix(${tile(names, 0)}, ${part()})`,
        ]),
      () =>
        pick([
          `((${part()} | 0) % ${pick([3, -7, -1])})`,
          `Math.floor((${part()} | 0) / ${pick([3, -7, -1])})`,
        ]),
      () =>
        pick([
          `neighbours(${tile(names, depth - 1)}).length`,
          `exits({ x: ${part()}, y: ${part()}, heading: me.heading }).length`,
        ]),
      () => (below(3) ? plain() : `(${oneOf(...rare)})`),
    )
  }

  function condition(names, depth) {
    const comparison = () => `${number(names, depth)} ${pick(COMPARISONS)} ${number(names, depth)}`
    if (depth <= 0) return oneOf(comparison, () => `ghost(${below(4)}).isHunting`)
    return oneOf(
      comparison,
      comparison,
      () => `${pick(["isWall", "hasDot", "hasEnergizer"])}(${tile(names, depth)})`,
      () => `(${condition(names, depth - 1)} ${pick(["&&", "||"])} !(${condition(names, depth - 1)}))`,
    )
  }

  const change = (names) =>
    `${pick(names)} ${pick(["=", "+=", "-=", "*=", "^=", "<<=", ">>="])} ${number(names, 2)}`
  const statement = (names) =>
    oneOf(
      () => change(names),
      () => `if (${condition(names, 2)}) ${change(names)}; else ${pick(names)}++`,
      () =>
        `for (const { x, heading: way } of neighbours(me)) { if (x & 1) continue; ${change([...names])} + way }`.replace(
          "x & 1",
          "(x & 1) === 0",
        ),
      () =>
        `switch (${number(names, 1)}) { case 0: ${change(names)}; break; case 1: case 3: ${change(names)} }`,
      () => `console.log("at " + ${number(names, 1)}, \`rolled \${random(4)}\`)`,
    )

  const names = [...new Set([pick(NAMES), pick(NAMES)])]
  // The result depends on every bit of every variable, and on whether it is NaN.
  const digest = names
    .map((name) => `(${name} !== ${name} ? 5 : ${name} > 4294967296 ? 9 : 0) + (${name} | 0) % 251`)
    .join(" + ")
  const body = [
    ...names.map((name, index) => `let ${name} = ${number(names.slice(0, index), 2)}`),
    ...Array.from({ length: 2 }, () => statement(names)),
    `const digest = Math.abs(${digest})`,
  ].join(";\n")
  return oneOf(
    () => `${turning(`${body}\nreturn exits(me)[digest % exits(me).length]`)}\n${HELPERS}`,
    () =>
      `${aiming(`${body}\nreturn { x: digest % 28, y: digest % 31 }`)}\n${HELPERS}\nexport const searches = ${!below(3)}`,
  )
}
