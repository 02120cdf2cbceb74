/** The bytecode optimiser must shorten the compiler's code, and leave it doing what the source does in Node. */
import { transformSync } from "esbuild"
import { expect, test } from "vitest"
import { decode } from "../../tools/compiler/lowering/bytecode/encoding"
import { Op, treesIn } from "../../tools/compiler/lowering/bytecode/ops"
import { runCompiler } from "../../tools/compiler/run-compiler"
import { Vm } from "../../tools/machine/vm"
import { loadCompiler, vmFactory } from "../../tools/node/package/parts"

/** This does not go through the rest of lowering, so the compiler meets every `&&` and `?:` itself. */
const SOURCE = `
let calls = 0
function count(n: number): number { calls++; return n }
function both(a: number, b: number): number { if (a && b) return 1; return 2 }
function nested(a: number, b: number): number { if (a) { if (b) return 1 } return 2 }
function mixed(a: number, b: number): number {
  const kept = count(a) || count(b)
  if (!kept || (a > b && !count(b))) say("mixed", kept)
  return a === b ? kept : a ? 300 : -70000
}
function swapped(a: number, b: number): number {
  for (let turn = 0; turn < 3; turn++) { const old = a; a = b; b = old + turn }
  return 10 * a + b
}
function closed(a: number): number { let total = a + 1; const add = () => { total += 2 }; add(); return total }
function caught(a: number): number {
  let stage = 1
  for (let turn = 0; turn < 2; turn++) {
    try { stage = 2; if (a) throw new Error("thrown"); if (turn) break; stage = 3 }
    catch (error) { say("caught", stage) }
    finally { say("finally", stage) }
  }
  return stage
}
function flagged(a: number, b: number): number {
  let hit = -1
  let seen = false
  for (let turn = 0; turn < 2; turn++) {
    if (a > turn) hit = b
    if (hit !== -1) say("hit", hit)
    if (!seen) say("first", turn)
    if (b) seen = true
  }
  return Math.abs(hit - a) + Math.abs(b - 0.5)
}
function unread(list: number[]): number { const first = list[0]; return 5 }
function far(a: number): number {
  for (let turn = 0; turn < 2; turn++) if (a) { ${"calls += turn + 1000;".repeat(40)} }
  return calls
}
for (let a = 0; a < 3; a++) for (let b = 0; b < 2; b++) {
  say("logic", both(a, b) + 10 * nested(a, b))
  say("mixed", mixed(a, b))
  say("flagged", flagged(a, b))
  say("swapped", swapped(a, b))
  say("closed", closed(a))
  say("caught", caught(b))
  say("far", far(b))
}
try { unread(undefined) } catch (error) { say("unread", 0) }
say("end", calls)`

const SAY = `import * as ds from "@devicescript/core"
function say(name: string, value: number): void { (ds as any)._twinMessage("said", JSON.stringify([name, value])) }`

const program = runCompiler(await loadCompiler(), SAY + SOURCE)

test("conditions, loops, closures, exceptions and long jumps do as they do in Node", async () => {
  const expected = []
  new Function("say", transformSync(SOURCE, { loader: "ts" }).code)((...values) => expected.push(values))
  const vm = await Vm.start(vmFactory(), program.bytecode)
  const said = []
  vm.on("said", (values) => said.push(values))
  while (said.length < expected.length && vm.now < 3000) vm.step()
  expect(said).toEqual(expected)
})

test("&& becomes the same code as nested ifs, with one byte for each jump's distance", () => {
  const [both, nested] = ["both", "nested"].map((wanted) => {
    const { start, end } = program.functions.find(({ name }) => name === wanted)
    return program.bytecode.subarray(start, end)
  })
  expect([both, both.length]).toEqual([nested, 12])
})

test("a negated test takes no op for the negation, and Math.abs takes no call", async () => {
  const { start, end } = program.functions.find(({ name }) => name === "flagged")
  const trees = decode(Buffer.from(program.bytecode.subarray(start, end)), await loadCompiler()).flatMap(
    treesIn,
  )
  const count = (wanted) => trees.filter(({ op }) => op === wanted).length
  expect([Op.Not, Op.MathField, Op.Abs].map(count)).toEqual([0, 0, 2])
})
