/** The controls of a replay. */
import { VNode } from "preact"
import { useEffect, useRef } from "preact/hooks"
import { FRAME_MILLISECONDS, SECONDS } from "../../../../src/screens/screen"
import type { Report } from "../../worker/protocol"
import { command } from "../machine/remote"
import { isScrubbing, replaySpeed, useLive } from "../machine/state"
import { seek, soughtStep } from "../machine/transport"
import { goTo } from "../places"
import { Icon } from "../ui/icon"

type Replay = NonNullable<Report["replay"]>

const LEAD_UP = 3 * SECONDS
/** For this long after jumping to a catch, going back means the catch before it. */
const GRACE = SECONDS / 2
const SPEEDS = { "¼ speed": 0.25, "½ speed": 0.5, "Full speed": 1, "2 times": 2, "4 times": 4 }

for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => (isScrubbing.value = false))

export function clockOf(steps: number): string {
  const seconds = Math.floor((steps * FRAME_MILLISECONDS) / 1000)
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`
}

function leadUps({ highlights }: Replay): number[] {
  return highlights.filter(({ kind }) => kind === "catch").map(({ step }) => Math.max(step - LEAD_UP, 0))
}

function stepInView({ shown }: Report): number {
  return soughtStep.value ?? shown?.steps ?? 0
}

async function stopAt(step: number): Promise<void> {
  await command({ kind: "pause" })
  await seek(step)
}

function Position({ replay }: { replay: Replay }): VNode {
  const steps = useLive(stepInView)
  return (
    <>
      <input
        id="position"
        type="range"
        aria-label="Place in the replay"
        aria-valuetext={clockOf(steps)}
        max={replay.length}
        value={steps}
        onPointerDown={() => (isScrubbing.value = true)}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <span id="clock">
        {clockOf(steps)} / {clockOf(replay.length)}
      </span>
    </>
  )
}

export function Timeline({ replay }: { replay: Replay }): VNode {
  const last = useLive((report) => leadUps(replay).findLast((step) => step < stepInView(report) - GRACE))
  const next = useLive((report) => leadUps(replay).find((step) => step > stepInView(report)))
  const isPaused = useLive(({ shown }) => shown?.paused)
  const isAtEnd = useLive((report) => stepInView(report) >= replay.length)
  const card = useRef<HTMLElement>(null)
  useEffect(() => void card.current!.scrollIntoView({ block: "nearest" }), [])
  const takeOver = (): void => {
    void command({ kind: "takeOver" })
    goTo("play")
  }
  return (
    <section ref={card} id="timeline" class="card" aria-label="The replay">
      <div class="track">
        <div id="moments" aria-hidden="true">
          {replay.highlights.map(({ step, kind, level }) => (
            <i class={kind} style={{ left: `${(100 * step) / replay.length}%` }}>
              {kind === "level" && level}
            </i>
          ))}
        </div>
        <Position replay={replay} />
      </div>
      <div class="row">
        <button
          id="last-catch"
          title="Three seconds before the last catch"
          disabled={last === undefined}
          onClick={() => stopAt(last!)}
        >
          « Catch
        </button>
        <button
          id="step-back"
          aria-label="One frame back"
          title="One frame back (,)"
          onClick={() => command({ kind: "stepBack" })}
        >
          <Icon name="back" />
        </button>
        <button
          id="play-replay"
          aria-label={isAtEnd ? "Play the replay again" : isPaused ? "Play the replay" : "Pause the replay"}
          onClick={() => command({ kind: "togglePause" })}
        >
          <Icon name={isAtEnd ? "review" : isPaused ? "play" : "pause"} />
        </button>
        <button
          id="step-forward"
          aria-label="One frame forward"
          title="One frame forward (.)"
          onClick={() => command({ kind: "step" })}
        >
          <Icon name="forward" />
        </button>
        <button
          id="next-catch"
          title="Three seconds before the next catch"
          disabled={next === undefined}
          onClick={() => stopAt(next!)}
        >
          Catch »
        </button>
        <select
          id="speed"
          aria-label="Speed"
          value={replaySpeed.value}
          onChange={(event) => (replaySpeed.value = Number(event.currentTarget.value))}
        >
          {Object.entries(SPEEDS).map(([label, speed]) => (
            <option value={speed}>{label}</option>
          ))}
        </select>
        <button id="take-over" class="primary" onClick={takeOver}>
          Take over
        </button>
      </div>
      <p class="hint">
        Take over lets you play on from here as practice. At a catch, it first goes back three seconds.
      </p>
    </section>
  )
}
