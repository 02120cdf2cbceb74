/** The buttons that download a board's file. */
import { signal } from "@preact/signals"
import { VNode } from "preact"
import { chipOf } from "../../../content/boards/pins"
import { howToFlash, imageFileName, ImageKind } from "../../../firmware/flash/image-names"
import { bytesOfFile, download } from "../ui/files"
import { Icon } from "../ui/icon"
import { Notice, NoticeLine } from "../ui/notice"
import { isSameBoard } from "./choices"
import {
  buildImage,
  describeWait,
  fetchRuntime,
  NoRuntimeError,
  Order,
  runJob,
  runningJob,
  Runtime,
  StoppedError,
  stopJob,
  unlessStopped,
} from "./image-job"
import { Progress } from "./progress"
import { RuntimeChooser } from "./runtime-chooser"

// These outlast the card, so a compile that ends while the user is in another place still leaves its message.
const notice = new Notice()
const NO_NOTICE = new Notice()
const buildWarnings = signal<string[]>([])
/** What the latest file was made from. Its messages are shown only while all of that is unchanged. */
const lastRequest = signal<Order["request"] | undefined>(undefined)
const isMaking = signal(false)
const chipWithNoRuntime = signal<string | undefined>(undefined)

async function runtimeFor({ request: { board } }: Order, ownFile?: File): Promise<Runtime> {
  if (ownFile) return { name: ownFile.name, bytes: await bytesOfFile(ownFile) }
  const runtime = await fetchRuntime(board)
  chipWithNoRuntime.value = undefined
  return runtime
}

function downloadImage(order: Order, kind: ImageKind, ownRuntime?: File): Promise<void> {
  const { board } = order.request
  return runJob(async (stop) => {
    lastRequest.value = order.request
    buildWarnings.value = []
    isMaking.value = true
    notice.say(describeWait(order))
    try {
      const runtime = kind === "fresh" ? await unlessStopped(stop, runtimeFor(order, ownRuntime)) : undefined
      const { bytes, warnings } = await buildImage(order, runtime, stop)
      const name = imageFileName(board, kind)
      download(name, bytes)
      notice.say(`Made ${name}. ${howToFlash(board, kind)}`)
      buildWarnings.value = warnings
    } catch (error) {
      if (error instanceof NoRuntimeError) chipWithNoRuntime.value = board.chip
      notice.fail(error instanceof StoppedError ? "Stopped. No file was made." : (error as Error).message)
    }
    isMaking.value = false
  })
}

export function Downloads({ order, isPrimary }: { order: Order; isPrimary: boolean }): VNode {
  const { board, files, leftOut } = order.request
  const last = lastRequest.value
  const isAboutThis =
    last?.files === files && last.leftOut.join() === leftOut.join() && isSameBoard(last.board, board)
  const isBusy = Boolean(runningJob.value)
  return (
    <>
      <div class="downloads">
        <button
          id="download-fresh"
          class={isPrimary ? "primary" : undefined}
          aria-disabled={isBusy}
          onClick={() => downloadImage(order, "fresh")}
        >
          <Icon name="download" /> First install
        </button>
        <span class="hint">For a new board. It erases any scores that are there.</span>
        <button id="download-update" aria-disabled={isBusy} onClick={() => downloadImage(order, "update")}>
          <Icon name="download" /> Update
        </button>
        <span class="hint">For a board that already runs Dotcade. It keeps the scores and settings.</span>
      </div>
      <NoticeLine id="firmware-notice" of={isAboutThis || isMaking.value ? notice : NO_NOTICE} />
      <p id="firmware-warnings" class="notice warning" role="alert">
        {(isAboutThis && buildWarnings.value.join("\n")) || null}
      </p>
      {chipWithNoRuntime.value === board.chip && (
        <RuntimeChooser
          id="own-runtime"
          chip={chipOf(board)}
          onFile={(file) => downloadImage(order, "fresh", file)}
        />
      )}
      {isMaking.value && (
        <div class="row">
          <Progress />
          <button id="stop-build" class="small" onClick={stopJob}>
            Stop
          </button>
        </div>
      )}
    </>
  )
}
