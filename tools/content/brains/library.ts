/** The built-in brains, and the user's own. */
import type * as Interface from "../../../brain.cjs"
import { BRAINS } from "../../../src/engine/brains/catalogue"
import { aimingBrain, FaultHandler, turningBrain } from "../../../src/engine/brains/own/adapter"
import * as guards from "../../../src/engine/brains/own/guards"
import * as senses from "../../../src/engine/brains/own/senses"
import { game } from "../../../src/engine/game"
import { round } from "../../../src/engine/round"
import { UserError } from "../../support/errors"
import { readText } from "../../support/files"
import { checkNamesDiffer, nameFromFile } from "../../support/names"
import { BrainFailure } from "./faults"

const LONGEST_FILE = 20_000

export const BUILT_IN_BRAINS = BRAINS.map(({ name }) => name)

export interface OwnBrain {
  name: string
  checksum: string
  /** As a module of src/generated. */
  source: string
  exports: {
    target?: (me: senses.Ghost) => senses.Tile
    turn?: (me: senses.Ghost) => number
    searches?: boolean
  }
}

export function brainNames(): string[] {
  return BRAINS.map(({ name }) => name)
}

async function brainFromFile(path: string): Promise<OwnBrain> {
  const text = readText(path)
  if (text.length > LONGEST_FILE)
    throw new UserError(`${path}: too large, the limit is ${LONGEST_FILE} characters`)
  // TypeScript takes a third of a second to load, which a game with no brain of the user's can go without.
  const { translateBrain, GUARDS } = await import("./translate")
  const { source, script, checksum } = translateBrain(text, path)
  const exports = {}
  new Function("exports", "require", script)(exports, (from: string) =>
    from === GUARDS ? guards : (senses satisfies typeof Interface),
  )
  return { name: nameFromFile(path, BUILT_IN_BRAINS), checksum, source, exports }
}

function stopGame(brain: string): FaultHandler {
  return (ghost, fault, error) => {
    throw new BrainFailure(brain, ghost.name, fault, game.rounds, round.frame, (error as Error).message)
  }
}

/** They follow the built-in ones in the engine's list, in place of any loaded before. */
export async function loadBrains(paths: string[] = [], handlerFor = stopGame): Promise<OwnBrain[]> {
  const given = [...new Set(paths)]
  const brains: OwnBrain[] = []
  for (const path of given) brains.push(await brainFromFile(path))
  checkNamesDiffer(given, brains)
  BRAINS.length = BUILT_IN_BRAINS.length
  for (const { name, exports } of brains) {
    const { target, turn, searches = false } = exports
    BRAINS.push(
      target
        ? aimingBrain(name, target, searches, handlerFor(name))
        : turningBrain(name, turn!, handlerFor(name)),
    )
  }
  return brains
}
