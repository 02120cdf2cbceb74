import { ScreenId, SECONDS } from "../../src/screens/screen"
import { Operator } from "./operator"
import { vmFactory } from "./vm-factory"
import { measureHeap } from "./heap-meter"
import { Machine } from "./machine"
import { compileFirmware, Firmware } from "../firmware/firmware"
import { checkSizes, limitsOf, Sizes, staticSizes } from "../firmware/limits"

/**
 * Measures a firmware's sizes, and throws if any is over its limit. A board's image cannot run in the VM, so
 * the heap is measured in the simulator's build of the same recipe, which keeps no extra objects alive. It
 * plays the kind of game that needs most memory: searching ghosts, with the coach on.
 */
export async function measureSizes(firmware: Firmware): Promise<Sizes> {
  const machine = await Machine.start(vmFactory(), await compileFirmware(firmware, "simulator"))
  const operator = new Operator(firmware.catalogue, firmware.mazes, firmware.tempers)
  machine.run(operator.hold(0, SECONDS))
  machine.run(operator.startGame({ ghosts: "tracker", coach: true }))
  for (let frame = 0; frame < 6 * SECONDS; frame++) machine.runFrame()
  if (machine.screen !== ScreenId.Play)
    throw new Error(`the firmware did not start a game:\n${machine.vm.log.join("\n")}`)
  const sizes = { ...staticSizes(firmware), heap: measureHeap(machine.vm, () => machine.runFrame()).live }
  checkSizes(sizes, limitsOf(firmware))
  return sizes
}

export function describeSizes({ code, image, heap }: Sizes, limits: Sizes): string {
  const line = (name: string, size: number, limit: number): string =>
    `${name.padEnd(6)}${String(size).padStart(7)} of ${String(limit).padStart(6)} bytes (${Math.round((100 * size) / limit)}%)`
  return [
    line("code", code, limits.code),
    line("data", image - code, limits.image - code),
    line("image", image, limits.image),
    line("heap", heap, limits.heap),
  ].join("\n")
}
