/** The machine itself, which stays in view in every place. */
import { ComponentChildren, VNode } from "preact"
import { Switch } from "../../../../src/input/switches"
import { faults } from "../folder/checking"
import { FileLink } from "../folder/open-file"
import { changeStatus, RUNNING } from "../folder/preview"
import { place } from "../places"
import { Icon } from "../ui/icon"
import { NoticeLine } from "../ui/notice"
import { buttonHandlers, closedContacts, stickHandlers } from "./controls"
import { canvases } from "./lcd"
import { liveBuild } from "./live-build"
import { machineNotice, simulator, useLive } from "./state"
import { statusOf } from "./status"
import { canPause, stepForward, togglePause } from "./transport"

export function Cabinet({ children }: { children: ComponentChildren }): VNode {
  return (
    <section class="cabinet" aria-label="The machine">
      <div class="glass">
        <canvas ref={canvases.panel} id="lcd" hidden />
        <canvas ref={canvases.screen} id="screen" role="img" aria-label="The machine's screen" />
      </div>
      <Controls />
      <div class="transport">
        <Transport />
        {children}
      </div>
      <Messages />
    </section>
  )
}

function Controls(): VNode {
  const isClosed = (contact: Switch): boolean => Boolean(closedContacts.value & contact)
  const lean = (less: Switch, more: Switch): string =>
    `${50 * (Number(isClosed(more)) - Number(isClosed(less)))}%`
  return (
    <>
      <div id="stick" role="img" aria-label="Joystick" {...stickHandlers}>
        <i style={{ translate: `${lean(Switch.Left, Switch.Right)} ${lean(Switch.Up, Switch.Down)}` }} />
      </div>
      <div class="buttons">
        <button id="coin" class="arcade" data-held={isClosed(Switch.Coin)} {...buttonHandlers(Switch.Coin)}>
          COIN
        </button>
        <button
          id="start"
          class="arcade"
          data-held={isClosed(Switch.Start)}
          {...buttonHandlers(Switch.Start)}
        >
          START
        </button>
      </div>
    </>
  )
}

function Transport(): VNode {
  const isIdle = !useLive(canPause)
  const isPaused = useLive(() => simulator.shown?.paused) ?? false
  const hasReplay = useLive(() => simulator.replayer !== undefined)
  const isReplaying = useLive(() => simulator.isReplaying)
  const close = (): void => {
    if (simulator.isReplaying || confirm("End this practice?")) simulator.closeReplay()
  }
  return (
    <>
      <button
        id="pause"
        class="small"
        aria-label="Pause"
        title="Pause (P)"
        aria-pressed={isPaused}
        disabled={isIdle}
        onClick={togglePause}
      >
        <Icon name="pause" />
      </button>
      <button
        id="step"
        class="small"
        aria-label="Step a frame"
        title="Step a frame (.)"
        disabled={isIdle}
        onClick={stepForward}
      >
        <Icon name="forward" />
      </button>
      {hasReplay && (
        <button id="close" class="small" onClick={close}>
          {isReplaying ? "Close replay" : "End practice"}
        </button>
      )}
    </>
  )
}

function statusOfChanges(): string {
  const isStale = changeStatus.value === RUNNING && place.value !== "make"
  return liveBuild.value?.status || (isStale ? "" : changeStatus.value)
}

/** If the status names a file, that name is a link to the file. */
function ChangeStatus(): VNode {
  const status = useLive(statusOfChanges) ?? ""
  const path = faults.value[0]?.file
  const at = path ? status.indexOf(`\n${path}`) + 1 : 0
  return (
    <p id="change-status" role="status">
      {at ? (
        <>
          {status.slice(0, at)}
          <FileLink path={path}>{path}</FileLink>
          {status.slice(at + path.length)}
        </>
      ) : (
        status
      )}
    </p>
  )
}

function Messages(): VNode {
  return (
    <div class="words">
      <p id="status" role="status">
        {useLive(() => statusOf(simulator)) ?? "Starting the machine…"}
      </p>
      <NoticeLine id="message" of={machineNotice} />
      <p id="failure" class="notice failed" role="alert">
        {useLive(() => simulator.shown?.brainFailure?.message)}
      </p>
      <ChangeStatus />
    </div>
  )
}
