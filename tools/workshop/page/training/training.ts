/** One bot's training in the page. It outlasts its editor, so it goes on while the user looks elsewhere. */
import { signal } from "@preact/signals"
import { proxy } from "comlink"
import type { SourceFile } from "../../../content/text-file"
import { describeScores } from "../../../course/training-plan"
import type { Weights } from "../../../course/weights"
import type { Fault } from "../../../support/errors"
import type { Report, TrainingApi } from "../../worker/training.worker"
import { Notice } from "../ui/notice"
import { Background } from "../ui/workers"

/** A bot's text, wherever it is kept. `read` gives undefined once the file has gone. */
export interface BotText {
  path: string
  name: string
  read(): string | undefined
  write(text: string): void
}

/** This needs the parsers, so it is loaded only when it is used. */
const loadWeights = (): Promise<typeof import("../../../course/weights")> => import("../../../course/weights")

export class Training {
  readonly notice = new Notice()
  readonly isRunning = signal(false)
  readonly report = signal<Report | undefined>(undefined)
  /** The text before and after the weights were last written. */
  readonly change = signal<{ before: string; after: string } | undefined>(undefined)
  /** Weights that were learned, but that the file could not take as it stood. */
  readonly unwritten = signal<Weights | undefined>(undefined)
  private readonly worker = new Background<TrainingApi>("training")
  private wasStopped = false
  private trainedText?: string

  constructor(readonly bot: BotText) {}

  /** Where the bot failed in training, unless it has been edited since. */
  get fault(): Fault | undefined {
    const { fault } = this.notice.latest.value
    return this.bot.read() === this.trainedText ? fault : undefined
  }

  async run(): Promise<void> {
    this.isRunning.value = true
    this.wasStopped = false
    this.report.value = this.unwritten.value = undefined
    await this.notice.attempt(async () => {
      const file = this.file()
      this.trainedText = file.text
      const { withWeights } = await loadWeights()
      const report = await this.learnFrom(file)
      if (!report)
        return this.notice.say("Stopped before anything was learned. The weights are as they were.")
      const ending = report.progress < 1 ? `Stopped at ${Math.floor(100 * report.progress)}%.` : "Trained."
      const summary = `${ending} ${describeScores(report.scores)}`
      if (withWeights(file, report.weights) === file.text)
        return this.notice.fail(`${summary} But "learn" did not change any weight.`)
      const isEdited = this.bot.read() !== file.text
      await this.write(report.weights)
      const caveat = isEdited ? " They were learned before your latest change to it." : ""
      this.notice.say(`${summary} The new weights are in your code.${caveat}`)
    })
    this.isRunning.value = false
  }

  stop(): void {
    this.wasStopped = true
    this.worker.stop()
  }

  writeUnwritten(): Promise<void> {
    return this.notice.attempt(async () => {
      await this.write(this.unwritten.value!)
      this.notice.say("The new weights are in your code.")
    })
  }

  setToZero(): Promise<void> {
    return this.notice.attempt(async () => {
      const { withZeroWeights } = await loadWeights()
      this.replaceText(withZeroWeights(this.file()))
      this.report.value = undefined
      this.notice.say("Every weight is now 0.")
    })
  }

  undo(): void {
    this.bot.write(this.change.value!.before)
    this.notice.say("The old weights are back.")
  }

  /** Returns the last report. There is none if it was stopped at once. */
  private async learnFrom(file: SourceFile): Promise<Report | undefined> {
    if (this.wasStopped) return undefined
    let isOver = false
    const onReport = proxy((report: Report) => void (isOver || (this.report.value = report)))
    try {
      this.report.value = await this.worker.call((api) => api.train(file, onReport))
    } catch (error) {
      const { message } = error as Error
      if (!this.wasStopped)
        throw { ...(error as object), message: `${message}\nThe weights are as they were.` }
    } finally {
      isOver = true
      this.worker.stop()
    }
    return this.report.value
  }

  private file(): SourceFile {
    const { path, name } = this.bot
    const text = this.bot.read()
    if (text === undefined) throw new Error(`${path} has been renamed or deleted.`)
    return { path, name, text }
  }

  private async write(weights: Weights): Promise<void> {
    const { withWeights } = await loadWeights()
    try {
      this.replaceText(withWeights(this.file(), weights))
      this.unwritten.value = undefined
    } catch (error) {
      this.unwritten.value = weights
      throw new Error(`The new weights are not in your code yet. ${(error as Error).message}`)
    }
  }

  private replaceText(after: string): void {
    const before = this.file().text
    if (after === before) return
    this.change.value = { before, after }
    this.bot.write(after)
  }
}

const trainings = new Map<string, Training>()

export function trainingOf(bot: BotText): Training {
  if (!trainings.has(bot.path)) trainings.set(bot.path, new Training(bot))
  return trainings.get(bot.path)!
}

addEventListener("beforeunload", (event) => {
  if ([...trainings.values()].some(({ isRunning }) => isRunning.value)) event.preventDefault()
})
