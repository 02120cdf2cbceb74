import { accessSync, constants } from "node:fs"
import { parse } from "node:path"
import { setImmediate } from "node:timers/promises"
import { train, TrainingReport } from "../../course/training"
import { describeScores } from "../../course/training-plan"
import { withWeights, withZeroWeights } from "../../course/weights"
import { sharedSandbox } from "../../sandbox/start"
import { UserError } from "../../support/errors"
import { isUtf8 } from "../../support/text"
import { readBytes, readText, writeFile } from "../system/files"
import { showProgress } from "./progress"

/** Edits a file's text, and keeps its encoding and any byte order mark. */
function editFile(path: string, edit: (text: string) => string): void {
  const bytes = readBytes(path)
  const mark = bytes.subarray(0, 2).toString("hex")
  const inOrder = (each: Buffer): Buffer => (mark === "feff" ? each.swap16() : each)
  const encoding = ["fffe", "feff"].includes(mark) ? "utf16le" : isUtf8(bytes) ? "utf8" : "latin1"
  writeFile(path, inOrder(Buffer.from(edit(inOrder(bytes).toString(encoding)), encoding)))
}

export async function trainFile(path: string, options: { moves: number; fromZero?: boolean }): Promise<void> {
  const file = { path, name: parse(path).name, text: readText(path) }
  accessSync(path, constants.W_OK)
  const start = options.fromZero ? { ...file, text: withZeroWeights(file) } : file
  let isStopped = false
  process.once("SIGINT", () => (isStopped = true))

  let last!: TrainingReport
  try {
    for (last of train(await sharedSandbox(), start, options.moves)) {
      showProgress(`Training: ${Math.floor(100 * last.progress)}%. ${describeScores(last.scores)}`)
      // Ctrl+C is heard only here.
      await setImmediate()
      if (isStopped) break
    }
  } finally {
    showProgress("")
  }
  if (withWeights(start, last.weights) === start.text)
    throw new UserError(`${path}: "learn" did not change any weight, so the file was left as it was`)
  // The file is read again, in case it was edited meanwhile.
  editFile(path, (text) => withWeights({ ...file, text }, last.weights))

  const ending = last.progress < 1 ? `Stopped at ${Math.floor(100 * last.progress)}%.` : "Trained."
  console.log(`${ending} ${describeScores(last.scores)}`.trim())
  console.log(`Wrote ${last.weights.size} weights into ${path}.`)
  if (isStopped) process.exitCode = 130
}
