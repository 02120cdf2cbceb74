/** The machine itself, which stays in view in every place. */
import { ComponentChildren, VNode } from "preact"
import { BOTH_BUTTONS, Switch } from "../../../../src/input/switches"
import { ScreenId, ScreenKind } from "../../../../src/screens/screen"
import { asOneStick } from "../../../simulator/sticks"
import type { Report } from "../../worker/protocol"
import { faults } from "../folder/checking"
import { subjectOf } from "../folder/fault-words"
import { FileLink } from "../folder/open-file"
import { changeStatus, RUNNING } from "../folder/preview"
import { statusOfSavedFiles } from "../folder/saved-files"
import { place } from "../places"
import { Icon } from "../ui/icon"
import { NoticeLine } from "../ui/notice"
import { buttonHandlers, closedContacts, stickHandlers } from "./controls"
import { EndButton } from "./end-button"
import { pointerInUse, setFullScreen } from "./full-screen"
import { command } from "./remote"
import { glass } from "./screen"
import { isFullScreen, isStarted, isWaitingForCode, machineNotice, useLive } from "./state"

export function Cabinet({ children }: { children: ComponentChildren }): VNode {
  return (
    <section
      class={isFullScreen.value ? "full-screen" : "cabinet"}
      data-pointer={pointerInUse.value}
      aria-label="The machine"
    >
      <div ref={glass} class="glass" />
      <Controls />
      <div class="transport">
        <Transport />
        <button
          id="full-screen"
          class="small"
          aria-label="Full screen"
          title="Full screen (F)"
          aria-pressed={isFullScreen.value}
          onClick={() => setFullScreen(!isFullScreen.value)}
        >
          <Icon name={isFullScreen.value ? "shrink" : "expand"} />
        </button>
        {children}
      </div>
      <Messages />
    </section>
  )
}

function Controls(): VNode {
  const isClosed = (contact: Switch): boolean => Boolean(asOneStick(closedContacts.value) & contact)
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
  const canPause = useLive(({ canPause }) => canPause)
  const canStep = useLive(({ shown }) => shown?.screen === ScreenId.Play)
  const isPaused = useLive(({ shown }) => shown?.paused ?? false)
  return (
    <>
      <button
        id="pause"
        class="small"
        aria-label="Pause"
        title="Pause (P)"
        aria-pressed={isPaused}
        disabled={!canPause}
        onClick={() => command({ kind: "togglePause" })}
      >
        <Icon name="pause" />
      </button>
      <button
        id="step"
        class="small"
        aria-label="Step a frame"
        title="Step a frame (.)"
        disabled={!canStep}
        onClick={() => command({ kind: "step" })}
      >
        <Icon name="forward" />
      </button>
      <EndButton />
    </>
  )
}

function statusOfChanges(report: Report): string {
  const isStale = changeStatus.value === RUNNING && place.value !== "make"
  return statusOfSavedFiles(report) || (isStale ? "" : changeStatus.value)
}

/** If the status names something that has a fault, that name is a link to its editor. */
function ChangeStatus(): VNode {
  const status = useLive(statusOfChanges)
  const [fault] = faults.value
  const subject = fault && subjectOf(fault)
  const at = subject ? status.indexOf(`\n${subject}`) + 1 : 0
  return (
    <p id="change-status" role="status">
      {at ? (
        <>
          {status.slice(0, at)}
          <FileLink path={fault.file} field={fault.field}>
            {subject}
          </FileLink>
          {status.slice(at + subject.length)}
        </>
      ) : (
        status
      )}
    </p>
  )
}

function statusOf({ status }: Report): string {
  if (!isStarted.value) return "Starting the machine…"
  if (isWaitingForCode.value) return "Waiting for your code. Is it in an endless loop?"
  if (status !== undefined) return status
  return closedContacts.value & BOTH_BUTTONS
    ? "Off, with a button held down. Power will now put the display's settings back to their defaults."
    : "Off. To switch the machine on, press Power in Play."
}

function Messages(): VNode {
  const isIdle = useLive(({ shown }) => shown?.kind === ScreenKind.Attract)
  const isInMenu = useLive(({ shown }) => shown?.screen === ScreenId.GameMenu)
  return (
    <div class="words" data-menu={isInMenu}>
      {isIdle && (
        <p id="intro">
          <b>Dotcade</b> is a mini arcade. Play it, make it your own, or build a real one.
        </p>
      )}
      <p id="status" role="status">
        {useLive(statusOf)}
      </p>
      <NoticeLine id="message" of={machineNotice} />
      <p id="failure" class="notice failed" role="alert">
        {useLive(({ failure }) => failure?.message)}
      </p>
      <ChangeStatus />
    </div>
  )
}
