/** Runs in Node and, as bytecode, in the VM. */
import { fruitPointsBeats, fruitPosition } from "../../src/engine/fruit"
import { phase, phaseAge, round } from "../../src/engine/game"
import { ghosts } from "../../src/engine/ghost"
import { frightTicks, modeClock } from "../../src/engine/moods"
import { pacman } from "../../src/engine/pacman"
import { player, playerIndex } from "../../src/engine/player"
import { roundFrame } from "../../src/engine/round"

export function engineState(): number[] {
  const state = [round, roundFrame]
  for (const ghost of ghosts) state.push(ghost.position)
  state.push(pacman.position, player.dotsEaten, pacman.heading, phase, phaseAge, playerIndex)
  state.push(
    player.score,
    player.lives,
    player.level,
    frightTicks,
    modeClock,
    fruitPosition,
    fruitPointsBeats,
  )
  for (const ghost of ghosts) {
    state.push(
      ghost.heading,
      ghost.plan,
      ghost.place,
      ghost.mood,
      ghost.steps,
      ghost.tile,
      ghost.flashing ? 1 : 0,
    )
  }
  return state
}
