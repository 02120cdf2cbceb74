/** Builds a board's firmware and checks that it fits. The command line and the page both do it here. */
import { ScreenId, SECONDS } from "../../src/screens/screen"
import { manifest } from "../content/manifest"
import type { Firmware } from "../firmware/link"
import { checkSizes, limitsOf, Sizes, staticSizes } from "../firmware/limits"
import { CodeTooLarge } from "../firmware/program"
import { Recipe } from "../firmware/recipe"
import { UserError } from "../support/errors"
import { measureHeap } from "./heap-meter"
import { Machine } from "../machine/machine"
import { Operator } from "../simulator/operator"
import { VmFactory } from "../machine/vm"

/** The two things that Node and the page get in different ways. */
export interface Toolchain {
  compile(recipe: Recipe, target: "board" | "simulator"): Promise<Firmware>
  vm: VmFactory
}

/**
 * Brains whose constants take less heap than this cannot stop the firmware from starting, so they need no
 * check in advance.
 */
const HARMLESS_HEAP_BYTES = 500

/**
 * Measures a firmware's sizes, and throws if any is over its limit. A board's image cannot run in the VM, so
 * the heap is measured in the simulator's build of the same recipe, which keeps no extra objects alive. It
 * plays the kind of game that needs most memory: searching ghosts, with the coach on.
 */
export async function measureSizes({ compile, vm }: Toolchain, firmware: Firmware): Promise<Sizes> {
  const machine = await Machine.start(vm, await compile(firmware, "simulator"))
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

/**
 * Checks the brains' constants in advance, because a firmware that ran out of heap would not start and so
 * could not be measured.
 */
async function checkHeapForBrains({ brains = [], ...recipe }: Recipe, toolchain: Toolchain): Promise<void> {
  const needed = brains.reduce((sum, { heapBytes }) => sum + heapBytes, 0)
  if (needed < HARMLESS_HEAP_BYTES) return
  const spare =
    limitsOf(recipe).heap - (await measureSizes(toolchain, await toolchain.compile(recipe, "simulator"))).heap
  if (needed <= spare) return
  const [{ path, largestConstant }] = brains.toSorted((a, b) => b.heapBytes - a.heapBytes)
  throw new UserError(
    `${path}: line ${largestConstant}: too large for a board by about ${needed - spare} bytes: the constants need about ${needed} bytes of heap, ` +
      `and ${spare} are spare. Each item of a list takes 8, so work the values out in a function, or pack several into each number`,
  )
}

async function explainCodeSize(
  error: unknown,
  { brains = [], ...recipe }: Recipe,
  toolchain: Toolchain,
): Promise<never> {
  if (!(error instanceof CodeTooLarge) || !brains.length) throw error
  const spare = manifest.limits.code - staticSizes(await toolchain.compile(recipe, "simulator")).code
  throw new UserError(
    `${brains.map(({ path }) => path).join(", ")}: too large for a board: the firmware leaves at least ${spare} bytes of code for brains, ` +
      "including the functions of dotcade/brain that they call. Shorten them, or give fewer",
  )
}

export async function checkedFirmware(
  recipe: Recipe,
  toolchain: Toolchain,
): Promise<{ firmware: Firmware; sizes: Sizes }> {
  await checkHeapForBrains(recipe, toolchain)
  // The heap is measured in the simulator's image, so that is compiled at the same time.
  const [firmware] = await Promise.all([
    toolchain.compile(recipe, "board"),
    toolchain.compile(recipe, "simulator"),
  ]).catch((error: unknown) => explainCodeSize(error, recipe, toolchain))
  return { firmware, sizes: await measureSizes(toolchain, firmware) }
}
