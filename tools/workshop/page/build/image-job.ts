/** Makes a board's image in a worker, for a download or for flashing. One such job runs at a time. */
import { signal } from "@preact/signals"
import { chipOf } from "../../../content/boards/pins"
import type { Board } from "../../../content/boards/read"
import { notingRefusals } from "../folder/board-refusals"
import { fetchBytes } from "../ui/site-files"
import { Background } from "../ui/workers"
import { isSameBoard } from "./choices"
import type { CompilingApi } from "../../worker/compiling.worker"
import type { LinkingApi } from "../../worker/linking.worker"
import type { ImageRequest, MadeImage } from "../../worker/make-image"
import { BUILD_FILES } from "../../../site-format/build-layout"

export type Runtime = NonNullable<ImageRequest["runtime"]>

/** What an image is made from. */
export interface Order {
  request: Omit<ImageRequest, "runtime">
  siteBoards: Board[]
  /** Whether any brain goes into the image. */
  hasBrains: boolean
}

export class StoppedError extends Error {}

export class NoRuntimeError extends Error {}

const linker = new Background<LinkingApi>("linking")
const compiler = new Background<CompilingApi>("compiling")

/** The Stop button aborts it. */
export const runningJob = signal<AbortController | undefined>(undefined)

export function stopJob(): void {
  runningJob.value?.abort(new StoppedError("Stopped."))
}

/** Does nothing if another job is running. `job` starts at once, so it still counts as part of a click. */
export async function runJob(job: (stop: AbortSignal) => Promise<void>): Promise<void> {
  if (runningJob.value) return
  runningJob.value = new AbortController()
  await job(runningJob.value.signal).finally(() => (runningJob.value = undefined))
}

export function unlessStopped<Result>(stop: AbortSignal, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    work.then(resolve, reject)
    stop.addEventListener("abort", () => reject(stop.reason))
    stop.throwIfAborted()
  })
}

export async function fetchRuntime(board: Board): Promise<Runtime> {
  try {
    return { name: "The site's runtime", bytes: await fetchBytes(BUILD_FILES.runtime(board.chip)) }
  } catch (error) {
    throw new NoRuntimeError(
      `A first install needs the DeviceScript runtime for the ${chipOf(board).name}, which could not be fetched. The update file needs no runtime, and suits a board that already runs Dotcade.\nThe cause: ${(error as Error).message}`,
    )
  }
}

function placeOnSite({ request, siteBoards }: Order): number {
  return siteBoards.findIndex((each) => isSameBoard(each, request.board))
}

function mustCompile(order: Order): boolean {
  return placeOnSite(order) < 0 || order.hasBrains
}

export function describeWait(order: Order): string {
  return mustCompile(order) ? "Compiling in your browser. This can take a minute…" : "Making the file…"
}

function describeLeftOut({ request: { leftOut }, hasBrains }: Order): string[] {
  if (!leftOut.length) return []
  return hasBrains
    ? leftOut.map((path) => `${path} is not in it. If START played that brain, it plays the arcade's ghosts.`)
    : ["Your brains are not in it, so the built-in ghosts play in their place."]
}

/** With a runtime the image is a first install, and without one it is an update. */
export async function buildImage(
  order: Order,
  runtime: Runtime | undefined,
  stop: AbortSignal,
): Promise<MadeImage> {
  const request = { ...order.request, runtime }
  const work = mustCompile(order)
    ? notingRefusals(
        request.files,
        compiler.call((api) => api.compile(request)),
      )
    : linker.call((api) => api.link(request, placeOnSite(order)))
  const { bytes, warnings } = await unlessStopped(stop, work).finally(() => {
    if (stop.aborted) for (const worker of [linker, compiler]) worker.stop()
  })
  return { bytes, warnings: [...describeLeftOut(order), ...warnings.map((warning) => `Warning: ${warning}`)] }
}
