import { availableParallelism } from "node:os"
import type { Running } from "../../comparison/contest"
import { progressInWords } from "../../comparison/progress"
import { startReferee } from "../comparison/threads"
import { showProgress } from "./progress"

/** The progress line must stay short, because it cannot be rewritten once it has wrapped. */
const LONGEST_NAMES_SHOWN = 36

/** Runs a contest on Node's threads, and prints its progress and its files' logs. */
export function inTerminal(threads = availableParallelism()): Running {
  const describe = progressInWords()
  return {
    threads,
    startReferee,
    onProgress(done, total, awaited) {
      const players = awaited ? `: ${awaited.bot.name} against ${awaited.brain.name}` : ""
      showProgress(done < total ? describe(done, total) + players.slice(0, LONGEST_NAMES_SHOWN) : "")
    },
    onLogs(lines) {
      showProgress("")
      console.error(lines.join("\n"))
    },
  }
}
