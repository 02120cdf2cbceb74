/** Starts a simulator with a user's brain and bot, and compares its games with Node's. */
import { SECONDS } from "../../src/screens/screen"
import { startBot, startBrain } from "../../tools/sandbox/start"
import { useBrains } from "../../tools/sandbox/in-engine"
import { setupFor } from "../../tools/content/game-setup"
import { loadTempers } from "./load"
import { storedPayloads } from "../../tools/firmware/flash/store-reader"
import { mazesOf } from "../../tools/firmware/recipe"
import { replay } from "../../tools/lab/replay"
import { mirrorEngine } from "../../tools/simulator/engine-mirror"
import { Simulator } from "../../tools/simulator/simulator"
import { withHostedBrains } from "../../tools/machine/user-code"
import { vmFactory } from "../../tools/node/package/parts"
import { engineState } from "./engine-state"
import { firmwareFor } from "./machines"

const content = { mazes: mazesOf({}), tempers: loadTempers() }
const source = (name, body) => ({
  name,
  path: `${name}.ts`,
  text: `import { clone, dots, neighbours, pacman } from "dotcade/brain"\n${body}`,
})

export async function simulatorWith(brainText, botText) {
  const firmware = await firmwareFor()
  const brains = [await startBrain(source("mine", brainText))]
  const bot = botText && (await startBot(source("bot", botText)))
  const withCode = {
    ...firmware,
    catalogue: withHostedBrains(firmware.catalogue, brains),
    userCode: { brains, bot, mazes: content.mazes },
  }
  let payloads = storedPayloads(new Uint8Array())
  const store = { read: () => payloads, write: (changed) => (payloads = changed) }
  const simulator = new Simulator(withCode, { factory: vmFactory(), storeOf: () => store, onTone: () => {} })
  await simulator.powerOn()
  useBrains(brains, { onLog: () => {}, onFailure: () => {} })
  const until = (isDone) => {
    for (let frames = 0; !isDone(); frames++, simulator.runFrame(0))
      if (frames > 200 * SECONDS) throw new Error(`never: ${isDone}`)
  }
  return { simulator, store, until, bot, catalogue: withCode.catalogue }
}

export const stateOf = (machine) => (mirrorEngine(machine, content), engineState().join())
export const statesInNode = (file) => [
  "",
  ...Array.from(replay(file, setupFor(file.choices)), () => engineState().join()),
]
