/** The lines of the user's brains that a board cannot run, as the latest check of each found them. */
import { signal } from "@preact/signals"
import type { Folder } from "../../../content/folder/files"
import type { Fault } from "../../../support/errors"
import type { Refusal } from "../../worker/compiling.worker"
import { textOf } from "./work"

/** By a brain's path, the text that was checked and its faults. */
export const refusals = signal(new Map<string, { text: string; faults: Fault[] }>())

/** Passes on the result of a check or a compile of these files, and keeps the faults that it finds in brains. */
export function notingRefusals<Result>(files: Folder, work: Promise<Result>): Promise<Result> {
  return work.catch((error: Partial<Refusal>) => {
    const all = error.boardFaults ?? []
    for (const { file } of all) {
      const faults = all.filter((fault) => fault.file === file)
      refusals.value = new Map(refusals.value).set(file, { text: textOf(file, files), faults })
    }
    throw error
  })
}

export function forgetRefusal(path: string): void {
  refusals.value = new Map([...refusals.value].filter(([each]) => each !== path))
}

/** Whether the brain was refused, and has not been edited since. */
export function isRefused(path: string): boolean {
  return refusals.value.get(path)?.text === textOf(path)
}

/** A fault follows its line as the lines above it change, and goes once its own line is edited. */
export function boardFaultsIn(path: string): Fault[] {
  const { text = "", faults = [] } = refusals.value.get(path) ?? {}
  const [then, now] = [text, textOf(path)].map((each) => each.split("\n"))
  return faults.flatMap((fault) => {
    const was = (fault.line ?? 1) - 1
    const same = [...now.keys()].filter((index) => now[index] === then[was])
    const [nearest] = same.sort((a, b) => Math.abs(a - was) - Math.abs(b - was))
    return nearest === undefined ? [] : [{ ...fault, line: nearest + 1 }]
  })
}
