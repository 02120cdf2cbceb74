/** The controls of a replay. */
import { VNode } from "preact"
import { useEffect, useRef } from "preact/hooks"
import { FRAME_MILLISECONDS, ScreenId, SECONDS } from "../../../../src/screens/screen"
import { Replayer } from "../../../machine/replayer"
import { isScrubbing, replaySpeed, useLive } from "../machine/state"
import { stepBack, stepForward, togglePause } from "../machine/transport"
import { goTo } from "../places"
import { Icon } from "../ui/icon"

const LEAD_UP = 3 * SECONDS
/** For this long after jumping to a catch, going back means the catch before it. */
const GRACE = SECONDS / 2
const SPEEDS = { "¼ speed": 0.25, "½ speed": 0.5, "Full speed": 1, "2 times": 2, "4 times": 4 }

for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => (isScrubbing.value = false))

export function clockOf(steps: number): string {
  const seconds = Math.floor((steps * FRAME_MILLISECONDS) / 1000)
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`
}

function leadUps({ highlights }: Replayer): number[] {
  return highlights.filter(({ kind }) => kind === "catch").map(({ step }) => Math.max(step - LEAD_UP, 0))
}

function Position({ replayer }: { replayer: Replayer }): VNode {
  const steps = useLive(() => replayer.machine.steps) ?? 0
  return (
    <>
      <input
        id="position"
        type="range"
        aria-label="Place in the replay"
        aria-valuetext={clockOf(steps)}
        max={replayer.length}
        value={steps}
        onPointerDown={() => (isScrubbing.value = true)}
        onInput={(event) => replayer.seek(event.currentTarget.valueAsNumber)}
      />
      <span id="clock">
        {clockOf(steps)} / {clockOf(replayer.length)}
      </span>
    </>
  )
}

export function Timeline({ replayer }: { replayer: Replayer }): VNode {
  const { machine } = replayer
  const last = useLive(() => leadUps(replayer).findLast((step) => step < machine.steps - GRACE))
  const next = useLive(() => leadUps(replayer).find((step) => step > machine.steps))
  const isPaused = useLive(() => machine.paused)
  const canTakeOver = useLive(() => machine.screen === ScreenId.Play && replayer.canTakeOver)
  const card = useRef<HTMLElement>(null)
  useEffect(() => void card.current!.scrollIntoView({ block: "nearest" }), [])
  const takeOver = (): void => {
    replayer.takeOver()
    goTo("play")
  }
  return (
    <section ref={card} id="timeline" class="card" aria-label="The replay">
      <div class="track">
        <div id="moments" aria-hidden="true">
          {replayer.highlights.map(({ step, kind, level }) => (
            <i class={kind} style={{ left: `${(100 * step) / replayer.length}%` }}>
              {kind === "level" && level}
            </i>
          ))}
        </div>
        <Position replayer={replayer} />
      </div>
      <div class="row">
        <button
          id="last-catch"
          title="Three seconds before the last catch"
          disabled={last === undefined}
          onClick={() => replayer.seek(last!)}
        >
          « Catch
        </button>
        <button id="step-back" aria-label="One frame back" title="One frame back (,)" onClick={stepBack}>
          <Icon name="back" />
        </button>
        <button aria-label={isPaused ? "Play the replay" : "Pause the replay"} onClick={togglePause}>
          <Icon name={isPaused ? "play" : "pause"} />
        </button>
        <button
          id="step-forward"
          aria-label="One frame forward"
          title="One frame forward (.)"
          onClick={stepForward}
        >
          <Icon name="forward" />
        </button>
        <button
          id="next-catch"
          title="Three seconds before the next catch"
          disabled={next === undefined}
          onClick={() => replayer.seek(next!)}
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
        <button
          id="take-over"
          class="primary"
          title="Go on from here as practice"
          disabled={!canTakeOver}
          onClick={takeOver}
        >
          Take over
        </button>
      </div>
    </section>
  )
}
