/**
 * The VM's heap is never compacted, so a message to the host that needs a large free block fails by chance,
 * after some unrelated change. These tests take that chance away: they play in a heap that is far more
 * fragmented than any real one.
 */
import { afterEach, expect, test } from "vitest"
import { newGame } from "../../src/engine/game"
import { snapshotBytes } from "../../src/engine/snapshot"
import { ScreenId } from "../../src/screens/screen"
import { FREE_TAG, heapBlocks, measureHeap } from "../../tools/build-checks/heap-meter"
import { BUILT_IN_BRAINS } from "../../tools/content/built-in-brains"
import { setupFor } from "../../tools/content/game-setup"
import { recordBotGame } from "../../tools/lab/bot-game"
import { useBrains } from "../../tools/sandbox/in-engine"
import { simulatorWith, stateOf, statesInNode } from "../support/hosted-code"

/** In a real heap the largest free block is over 2,000 bytes. */
const LARGEST_GAP = 640
/** Each separator is a block that the collector keeps. Together they also take this much from the heap. */
const [SEPARATOR_BYTES, LEAST_TAKEN] = [320, 2048]
const PINNED_BYTES_TAG = 0x42
/** The size of `scratch` in src/platform/heap.ts, which only the VM can import. */
const SCRATCH_BYTES = 1920

function fragmentHeap(machine) {
  const measure = () => measureHeap(machine.vm, () => machine.ask({ kind: "wait" }))
  const before = measure()
  const memory = machine.vm.module.HEAPU32
  const mark = (at, tag, bytes) => ((memory[at] = (tag << 24) | (bytes / 4)), at + bytes / 4)
  for (let { at, bytes } of heapBlocks(machine.vm).filter(({ isFree }) => isFree))
    while (bytes > LARGEST_GAP) {
      const gap = Math.min(LARGEST_GAP, bytes - SEPARATOR_BYTES - 16)
      at = mark(mark(at, FREE_TAG, gap), PINNED_BYTES_TAG, SEPARATOR_BYTES)
      mark(at, FREE_TAG, (bytes -= gap + SEPARATOR_BYTES))
    }
  // This collects garbage before the next allocation, which rebuilds the list of free blocks.
  const after = measure()
  expect(after.live - before.live).toBeGreaterThan(LEAST_TAKEN)
  expect(after.largestGap).toBeLessThan(1000)
}

afterEach(() => useBrains([]))

test.each([
  { ghosts: "mine", level: 5 },
  { ghosts: "pack", players: 2, tour: ["lattice"] },
  { ghosts: "team", maze: "lattice", players: 2 },
])("with %o, seeking, playing and rewinding need no large free block", async (choices) => {
  const brain = "export const searches = true, target = () => clone().step(0, 9).pacman()"
  const { simulator, until } = await simulatorWith(brain)
  const file = recordBotGame(choices, 1, 700)
  const states = statesInNode(file)
  await simulator.openReplay(file, "game.stick")
  const { replayer } = simulator
  const { machine } = replayer
  fragmentHeap(machine)
  for (const step of [600, 300, 500]) {
    replayer.seek(step)
    expect(stateOf(machine)).toBe(states[step])
  }
  replayer.takeOver()
  machine.pause(false)
  until(() => machine.screen === ScreenId.Retry)
  until(() => machine.screen === ScreenId.Play)
  expect(machine.exceptions).toEqual([])
})

test.each(BUILT_IN_BRAINS)("with %s ghosts, a snapshot leaves room in the scratch buffer", (ghosts) => {
  newGame(setupFor({ ghosts, players: 2, maze: "lattice" }))
  expect(snapshotBytes(() => {})).toBeLessThan(SCRATCH_BYTES - 256)
})
