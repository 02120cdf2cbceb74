/** Games that are played out of sight, on workers, with their progress and a way to stop them. */
import { signal } from "@preact/signals"
import { VNode } from "preact"
import type { RefereeThread, Running } from "../../../comparison/contest"
import { progressInWords } from "../../../comparison/progress"
import type { Result, Settings } from "../../../comparison/referee"
import type { RefereeApi } from "../../worker/referee.worker"
import { Notice } from "../ui/notice"
import { Background } from "../ui/workers"

/** Each worker has its own sandbox, which may take a few hundred megabytes. */
const MAX_WORKERS = 8

/** A rival plays the same games each time that an answer is measured. */
const builtInResults = new Map<string, Result>()

function startReferee(settings: Settings, stopped: AbortSignal): RefereeThread {
  const worker = new Background<RefereeApi>("referee")
  stopped.addEventListener("abort", () => worker.stop())
  return {
    async play(pairing) {
      stopped.throwIfAborted()
      const play = (): Promise<Result> => worker.call((api) => api.play(settings, pairing))
      if (pairing.brain.path || pairing.bot.path) return play()
      const key = JSON.stringify([settings, pairing])
      if (!builtInResults.has(key)) builtInResults.set(key, await play())
      return builtInResults.get(key)!
    },
    stop: () => worker.stop(),
  }
}

export class Job {
  /** It is undefined unless the job is running. `share` is from 0 to 1, once it is known. */
  readonly progress = signal<{ words: string; share?: number }>()
  private current?: AbortController

  constructor(readonly notice = new Notice()) {}

  /**
   * Takes the place of any run that is under way. `work` returns what shows its result, which is called unless the
   * run has been stopped. A failure goes to the notice.
   */
  async run(work: (running: Running, stopped: AbortSignal) => Promise<() => void>): Promise<void> {
    this.stop("")
    const { signal: stopped } = (this.current = new AbortController())
    const describe = progressInWords()
    this.progress.value = { words: "Starting…" }
    const outcome = work(
      {
        threads: Math.min(navigator.hardwareConcurrency, MAX_WORKERS),
        startReferee: (settings) => startReferee(settings, stopped),
        onProgress: (done, total) => {
          if (!stopped.aborted) this.progress.value = { words: describe(done, total), share: done / total }
        },
      },
      stopped,
    )
    await Promise.allSettled([outcome])
    if (stopped.aborted) return
    this.stop("")
    await this.notice.attempt(async () => (await outcome)())
  }

  stop(words = "Stopped."): void {
    this.current?.abort()
    this.progress.value = undefined
    this.notice.say(words)
  }
}

/** On a phone, the bar appears below the button that was pressed, which may be at the foot of the screen. */
function bringIntoView(bar: HTMLElement | null): void {
  bar?.scrollIntoView({ block: "nearest" })
}

export function JobProgress({ of }: { of: Job }): VNode | null {
  if (!of.progress.value) return null
  const { words, share } = of.progress.value
  return (
    <p id="games-progress" class="games-progress" ref={bringIntoView}>
      <progress aria-label="Games played" value={share} />
      <span class="hint">{words}</span>
    </p>
  )
}
