/** The user's answer to each assignment. Each has its own entry in the browser, apart from their arcade. */
import { Signal, signal } from "@preact/signals"
import type { TextFile } from "../../../content/text-file"
import { Assignment, ASSIGNMENTS, starterOf } from "../../../course/assignments"
import { remembered } from "../ui/remembered"
import { load, save } from "../ui/storage"
import { Job } from "./job"

export class Answer {
  readonly text = signal("")
  /** False if the browser refused the latest change. */
  readonly isStored = signal(true)
  readonly measuring = new Job()
  /** The latest measure, with the text that it was of. Its verdict is empty until there has been one. */
  readonly measured: Signal<{ text: string; verdict: string; beatsRival: boolean }>
  private readonly key: string

  constructor(readonly assignment: Assignment) {
    this.key = `dotcade-course/${assignment.number}`
    this.measured = remembered(`measured/${assignment.number}`, { text: "", verdict: "", beatsRival: false })
    const takeStored = (): void => {
      if (this.isStored.value) this.text.value = load(this.key) || starterOf(assignment)
    }
    takeStored()
    addEventListener("storage", ({ key }) => key === this.key && takeStored())
    addEventListener("pageshow", takeStored)
    addEventListener("beforeunload", (event) => !this.isStored.value && event.preventDefault())
  }

  get isBegun(): boolean {
    return this.text.value !== starterOf(this.assignment)
  }

  /** Whether the answer, as it now stands, was measured and beat the rival. */
  get hasPassed(): boolean {
    return this.measured.value.beatsRival && this.measured.value.text === this.text.value
  }

  get file(): TextFile {
    return { path: `assignment-${this.assignment.number}.ts`, text: this.text.value }
  }

  change(given: string): void {
    const text = given.replace(/\r\n?/g, "\n")
    if (text === this.text.value) return
    this.text.value = text
    // Storing nothing would remove the entry, and bring the starter back.
    this.isStored.value = save(this.key, text || "\n")
    // An error is about the code as it was.
    this.measuring.notice.say("")
  }
}

export const ANSWERS = ASSIGNMENTS.map((assignment) => new Answer(assignment))
