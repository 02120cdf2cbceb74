/** The button that checks a brain against what a board can run, and marks the lines that it cannot. */
import { useSignal } from "@preact/signals"
import { VNode } from "preact"
import { useEffect } from "preact/hooks"
import { counted } from "../../../../support/counted"
import { explainFault } from "../../../../support/errors"
import type { CompilingApi, Refusal } from "../../../worker/compiling.worker"
import { forgetRefusal, notingRefusals } from "../../folder/board-refusals"
import { folder, textOf } from "../../folder/work"
import { Notice } from "../../ui/notice"
import { Background } from "../../ui/workers"

const checker = new Background<CompilingApi>("compiling")

async function verdictOn(path: string): Promise<string> {
  const files = folder.value
  try {
    const checking = checker.call((api) => api.checkBrain(files, path))
    const warnings = await notingRefusals(files, checking)
    forgetRefusal(path)
    return ["A board can run this. Build also checks that there is room for it.", ...warnings].join("\n")
  } catch (error) {
    const { boardFaults } = error as Partial<Refusal>
    if (!boardFaults) throw error
    const [first] = boardFaults
    return `A board cannot run this brain. It has ${counted(boardFaults.length, "marked line")}; point at a mark to see why.\nLine ${first.line ?? 1}: ${explainFault(first)}`
  }
}

export function BoardCheck({ path, notice }: { path: string; notice: Notice }): VNode {
  const isRunning = useSignal(false)
  // A verdict is about the code as it was then.
  useEffect(() => () => void (isRunning.value && checker.stop("")), [path, textOf(path)])
  const check = async (): Promise<void> => {
    if (isRunning.value) return checker.stop()
    isRunning.value = true
    await notice.attempt(async () => notice.say(await verdictOn(path)))
    isRunning.value = false
  }
  return (
    <button id="board-check" onClick={check}>
      {isRunning.value ? "Stop checking" : "Check for a board"}
    </button>
  )
}
