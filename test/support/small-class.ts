import { mkdirSync, readFileSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { zipSync } from "fflate"

const text = (path) => readFileSync(path, "utf8")
const STARTER = text("assets/course/1/starter.ts")
const SAMPLE = text("test/fixtures/course/target-answer.ts")

export const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, data]) => [path, Uint8Array.from(Buffer.from(data))]),
    ),
  )

/** Answers to assignment 1, and each way of getting one wrong. A path that ends in "/" is an empty folder. */
export const SMALL_CLASS = {
  "ann.ts": SAMPLE,
  "=1+1 <b>Zoë.ts": STARTER,
  "bob/work.zip": zipOf({ "mine.ts": SAMPLE }),
  "crash.ts": 'export function target() {\n  throw new Error("<i>oops")\n}',
  "empty/": "",
  "loop.ts": "export function target() {\n  for (;;) {}\n}",
  "pac.ts": text("assets/course/4/starter.ts"),
  "wrong.ts.txt": STARTER,
}

export function writeClass(folder, files = SMALL_CLASS) {
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, `${path}x`)), { recursive: true })
    if (!path.endsWith("/")) writeFileSync(join(folder, path), data)
  }
  return folder
}
