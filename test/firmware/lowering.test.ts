/** The step before the compiler: what it makes must do what the source does, and it refuses the rest. */
import { transformSync } from "esbuild"
import { describe, expect, test } from "vitest"
import { lower } from "../../tools/firmware/lowering/lower"

const lowered = (source, others = {}) => lower({ "src/main.ts": source, ...others }, "src/main.ts")

/** What a program passes to `say`. */
function said(source) {
  const words = []
  new Function("say", transformSync(source, { loader: "ts" }).code)((...values) => words.push(values))
  return words
}

test.each([
  [
    "conditions keep their order and stop early",
    `function f(n: number): number { say(n); return n & 1 }
     for (let a = 0; a < 2; a++) for (let b = 2; b < 4; b++) {
       if (f(a) && !f(b)) say("and"); else say("else")
       if (!(f(a) || f(b))) say("or")
     }`,
    /&&|\|\|/,
  ],
  [
    "an argument with an effect is worked out once",
    `/** @inline */ function twice(n: number): number { return n + n }
     let count = 1
     function f(): void { const sum = twice(count++); say(sum, count) }
     f()`,
    /twice\(/,
  ],
  [
    "a helper sees its argument as it was, and cannot change it",
    `let level = 1
     /** @inline */ function raise(by: number): void { level += 10; by++; say(by) }
     raise(level)
     say(level)`,
    /raise\(/,
  ],
  [
    "a guard leaves only the helper",
    `/** @inline */ function sign(n: number): number { if (n < 0) return -1; if (n === 0) return 0; return 1 }
     function all(): void { for (let n = -1; n < 2; n++) { const result = sign(n); say(result) } say("end") }
     all()`,
    /sign\(/,
  ],
  [
    "a few steps that one statement calls are inlined unasked, and so is a constant string",
    `const WORD = "steps"
     let count = 1
     function once(by: number): void { count += 10; const sum = by + count; say(sum, WORD.length) }
     function twice(): void { say(WORD) }
     for (let sum = 0; sum < 2; sum++) once(count + sum)
     twice(); twice()`,
    /once\(|WORD/,
  ],
  [
    "a helper's names do not catch its caller's",
    `const width = [3][0]
     /** @inline */ function area(height: number): number { const side = width; return side * height }
     function f(width: number, side: number): void { const result = area(side); say(result, width) }
     f(100, 2)`,
    /area\(/,
  ],
  [
    "loops are unrolled over numbers and fixed lists",
    `const LIST = [5, 6, 7]
     /** @unroll */ for (let index = 2; index >= 0; index--) { if (index === 1) continue; say(LIST[index]) }
     /** @unroll */ for (const each of LIST) say(each)`,
    /for|LIST/,
  ],
  [
    "a fixed list of bytes is looked up in flash",
    `const SMALL = [0, 200, 255], SIGNED = [1, -1, 256]
     for (let index = 0; index < 4; index++) say(SMALL[index], SIGNED[index])`,
    /200/,
  ],
  [
    "a record's fields become variables",
    `/** @record */ const point = { x: 1, y: 2 }
     /** @inline */ function double<T>(record: T): void {
       /** @unroll */
       for (const field in record) record[field] *= 2
     }
     point.x += point.y
     double(point)
     say(point.x, point.y)`,
    /point\./,
  ],
])("%s", (_, text, gone) => {
  const source = text.replaceAll("*/ ", "*/\n")
  expect(said(source).length).toBeGreaterThan(0)
  expect(said(lowered(source))).toEqual(said(source))
  expect(lowered(source)).not.toMatch(gone)
})

test("modules that use one name for different things keep them apart", () => {
  const other = "let count = 5\nexport function next(): number { return ++count }"
  const main = 'import { next as step } from "./other"\nlet count = 1\nsay(step(), count++, step())'
  expect(said(lowered(main, { "src/other.ts": other }))).toEqual([[6, 1, 7]])
})

describe("it refuses, with the file and line", () => {
  test.each([
    ["/** @record */\nconst a = { x: 1 }\nsay(a)", 3, "only its fields"],
    ["/** @inline */\nfunction f(): void { say(1) }\nconst g = f", 3, "can only be called"],
    ["/** @inline */\nfunction f(n: number): void { if (n) f(n - 1) }\nf(say())", 2, "cannot call itself"],
    ["/** @inline */\nfunction f(): number { say(1); return 2 }\nsay(1 + f())", 3, "must be a statement"],
    ["/** @inline */\nfunction f(): void {\nwhile (say()) return\nsay(2) }\nf()", 3, "only at its end"],
    ["/** @unroll */\nfor (let n = 0; n < say(); n++) say(n)", 2, "between constants"],
    ["/** @unroll */\nfor (let n = 0; n < 3; n++)\nif (say()) break", 3, "only at its end"],
    ["const list = [1]\nlist.push(2)\n/** @unroll */\nfor (const n of list) say(n)", 4, "never changes"],
    ["say(1)\nsay(", 2, "expected"],
  ])("%j", (source, line, cause) => {
    expect(() => lowered(source)).toThrow(new RegExp(`^src/main.ts: line ${line}, column \\d+: .*${cause}`))
  })
})
