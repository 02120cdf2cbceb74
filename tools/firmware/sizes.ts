import { ScreenId, SECONDS } from "../../src/screens/screen"
import { UserError } from "../errors"
import { Operator } from "../play/operator"
import { vmFactory } from "../vm/extract"
import { liveHeapBytes } from "../vm/heap"
import { Machine } from "../vm/machine"
import { Firmware } from "./firmware"
import { manifest } from "./manifest"

export interface Sizes {
  code: number
  image: number
  heap: number
}

export function staticSizes({ bytecode, functions }: Firmware): Omit<Sizes, "heap"> {
  return { code: Math.max(...functions.map((entry) => entry.end)), image: bytecode.length }
}

export function checkSizes(sizes: Partial<Sizes>): void {
  for (const [kind, size] of Object.entries(sizes) as [keyof Sizes, number][]) {
    const limit = manifest.limits[kind]
    if (size <= limit) continue
    throw new UserError(`the firmware's ${kind} is ${size} bytes, ${size - limit} over its limit of ${limit}; a simpler or symmetric maze takes less`)
  }
}

/** The heap is measured in the VM, in the hungriest kind of game: searching ghosts, and the coach. */
export async function measureSizes(firmware: Firmware): Promise<Sizes> {
  const machine = await Machine.start(vmFactory(), firmware)
  const operator = new Operator(firmware.catalogue, firmware.maze)
  for (const contacts of operator.startGame({ ghosts: "tracker", coach: true })) machine.runFrame(contacts)
  for (let frame = 0; frame < 6 * SECONDS; frame++) machine.runFrame()
  if (machine.screen !== ScreenId.Play) throw new Error(`the firmware did not start a game:\n${machine.vm.log.join("\n")}`)
  const sizes = { ...staticSizes(firmware), heap: liveHeapBytes(machine.vm, () => machine.runFrame()) }
  checkSizes(sizes)
  return sizes
}

export function describeSizes({ code, image, heap }: Sizes): string {
  const { limits } = manifest
  const line = (name: string, size: number, limit: number): string =>
    `${name.padEnd(6)}${String(size).padStart(7)} of ${String(limit).padStart(6)} bytes (${Math.round((100 * size) / limit)}%)`
  return [line("code", code, limits.code), line("data", image - code, limits.image - code), line("image", image, limits.image), line("heap", heap, limits.heap)].join("\n")
}
