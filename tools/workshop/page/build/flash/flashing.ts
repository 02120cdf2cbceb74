/** What happens between a press of Flash and its last message. The work on the board is in firmware/flash/serial. */
import { signal } from "@preact/signals"
import { chipOf } from "../../../../content/boards/pins"
import type { Board } from "../../../../content/boards/read"
import { imageAddress } from "../../../../firmware/flash/image-names"
import { runtimeSegments } from "../../../../firmware/flash/runtime-file"
import { BoardContents, isEmpty, readContents } from "../../../../firmware/flash/serial/contents"
import { FlashError } from "../../../../firmware/flash/serial/failures"
import { install } from "../../../../firmware/flash/serial/install"
import type { Loader } from "../../../../firmware/flash/serial/loader"
import { bytesOfFile } from "../../ui/files"
import { Notice } from "../../ui/notice"
import {
  buildImage,
  describeWait,
  fetchRuntime,
  NoRuntimeError,
  Order,
  runJob,
  Runtime,
  unlessStopped,
} from "../image-job"
import { defaultPlan, Plan } from "./store-choices"

/** The board has been read, and the user must say what to do with it. */
export interface Question {
  board: Board
  contents: BoardContents
  answer: (plan: Plan, order: Order) => void
}

export interface Step {
  label: string
  /** From 0 to 1, if it can be told. */
  done?: number
  /** Whether leaving Build may end the job. Once the user has said to install, it goes on. */
  isLooking?: boolean
  question?: Question
}

export const canFlash = "serial" in navigator

// These outlast the card, so that flashing goes on while the user is in another place.
export const step = signal<Step | undefined>(undefined)
export const notice = new Notice()
export const warnings = signal<string[]>([])
export const chipWithNoRuntime = signal<string | undefined>(undefined)
/** The runtimes that the user has given, by chip. */
const ownRuntimes = new Map<string, Runtime>()

const UNCHECKED_RUNTIME =
  "The runtime could not be fetched, so the one on the board was not checked. If the screen stays dark, choose the runtime's file and flash again."

export function takeRuntime(board: Board, file: File): Promise<void> {
  return notice.attempt(async () => {
    const bytes = await bytesOfFile(file)
    runtimeSegments(chipOf(board), Buffer.from(bytes), file.name)
    ownRuntimes.set(board.chip, { name: file.name, bytes })
    chipWithNoRuntime.value = undefined
    notice.say(`${file.name} will be used. Press Flash the board.`)
  })
}

function choosePort(): Promise<SerialPort> {
  return navigator.serial.requestPort().catch((error: DOMException) => {
    throw new FlashError(error.name === "NotFoundError" ? "noPort" : "blocked")
  })
}

async function openLoader(port: SerialPort, board: Board): Promise<Loader> {
  const { Loader } = await import("../../../../firmware/flash/serial/loader").catch(() => {
    throw new Error("Part of the page could not be fetched. Check that its server is running, and reload.")
  })
  return Loader.open(port, chipOf(board))
}

function ask(port: SerialPort, board: Board, contents: BoardContents): Promise<[Plan, Order]> {
  return new Promise((resolve, reject) => {
    port.addEventListener("disconnect", () => reject(new FlashError("unplugged")), { once: true })
    const question: Question = { board, contents, answer: (...answer) => resolve(answer) }
    step.value = { label: "", isLooking: true, question }
  })
}

/** A board that already runs Dotcade can be updated even if no runtime is to be had. */
async function runtimeFor(board: Board, { firmware, store }: BoardContents): Promise<Runtime | undefined> {
  try {
    return ownRuntimes.get(board.chip) ?? (await fetchRuntime(board))
  } catch (error) {
    if (!(error instanceof NoRuntimeError)) throw error
    chipWithNoRuntime.value = board.chip
    if (firmware === "devicescript" && store !== "none") return undefined
    throw error
  }
}

function warnBeforeLeaving(event: Event): void {
  event.preventDefault()
}

async function flash(firstOrder: Order, stop: AbortSignal): Promise<void> {
  const { board } = firstOrder.request
  let loader: Loader | undefined
  let ifItFails = ""
  try {
    step.value = { label: "Choose the board's port in the browser's list.", isLooking: true }
    // A browser shows its list only during a click, so nothing may be awaited before this.
    const port = await choosePort()
    stop.throwIfAborted()
    step.value = {
      label: "Connecting… If this takes more than a few seconds, hold the board's BOOT button.",
      isLooking: true,
    }
    loader = await openLoader(port, board)
    ifItFails = "Nothing was written."
    step.value = { label: "Reading the board…", isLooking: true }
    const contents = await readContents(loader)
    stop.throwIfAborted()
    const [plan, order] = isEmpty(contents)
      ? [defaultPlan(board, contents), firstOrder]
      : await unlessStopped(stop, ask(port, board, contents))

    notice.say("")
    step.value = { label: describeWait(order) }
    const runtime = await unlessStopped(stop, runtimeFor(board, contents))
    const made = await buildImage(order, runtime, stop)
    const image = { address: imageAddress(loader.chip, runtime ? "fresh" : "update"), bytes: made.bytes }
    addEventListener("beforeunload", warnBeforeLeaving)
    await install(loader, contents, { image, store: plan.store }, ({ stage, done }) => {
      stop.throwIfAborted()
      if (stage === "writing")
        ifItFails = `The game may not start until you flash the board again. ${plan.ifCutShort}`
      const label =
        stage === "writing"
          ? "Writing and verifying… Leave the board plugged in, and this tab in front."
          : "Checking what needs to be written…"
      step.value = { label, done }
    })
    notice.say(
      `The game is on your board, and has been verified. If it does not start, press the board's reset button.\n${plan.outcome}`.trim(),
    )
    warnings.value = runtime ? made.warnings : [...made.warnings, UNCHECKED_RUNTIME]
  } catch (error) {
    notice.fail(`${(error as Error).message}\n${ifItFails}`.trim())
  } finally {
    removeEventListener("beforeunload", warnBeforeLeaving)
    if (loader) step.value = { label: "Restarting the board…" }
    await loader?.close()
    step.value = undefined
  }
}

export function startFlashing(order: Order): Promise<void> {
  return runJob((stop) => {
    notice.say("")
    warnings.value = []
    chipWithNoRuntime.value = undefined
    // The piece that is being written is finished first, which can take seconds.
    stop.addEventListener("abort", () => (step.value = { label: "Stopping…" }))
    return flash(order, stop)
  })
}
