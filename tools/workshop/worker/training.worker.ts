/** Trains a bot. It never pauses, so the page stops it by ending the worker, and keeps the last report's weights. */
import { expose } from "comlink"
import type { SourceFile } from "../../content/text-file"
import { train, TrainingReport } from "../../course/training"
import { TRAINING_MOVES } from "../../course/training-plan"
import { sharedSandbox } from "../../sandbox/start"
import type { FileError } from "../../support/errors"

const LOG_LINES_KEPT = 20

export interface Report extends TrainingReport {
  log: string[]
}

const api = {
  /** It throws the bot's failure as a plain object, because Comlink drops an Error's own fields. */
  async train(file: SourceFile, onReport: (report: Report) => void): Promise<Report> {
    let [last, log] = [undefined as Report | undefined, [] as string[]]
    const onLog = ({ text }: { text: string }): void => void (log = [...log, text].slice(-LOG_LINES_KEPT))
    try {
      for (const report of train(await sharedSandbox(), file, TRAINING_MOVES, onLog)) {
        last = { ...report, log }
        onReport(last)
      }
    } catch (error) {
      const { message, faults } = error as FileError
      return Promise.reject({ message, faults })
    }
    return last!
  },
}

export type TrainingApi = typeof api
expose(api)
