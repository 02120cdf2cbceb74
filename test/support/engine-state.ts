/** Lists the engine's state as numbers. This runs both in Node and, as bytecode, in the VM. */
import { fruit } from "../../src/engine/fruit"
import { game } from "../../src/engine/game"
import { ghosts } from "../../src/engine/ghost"
import { modeTimers } from "../../src/engine/modes"
import { pacman } from "../../src/engine/pacman"
import { player, playerIndex } from "../../src/engine/player"
import { round } from "../../src/engine/round"

export function engineState(): number[] {
  const state = [game.rounds, round.frame]
  for (const ghost of ghosts) state.push(ghost.position)
  state.push(pacman.position, player.dotsEaten, pacman.heading, game.phase, game.phaseAge, playerIndex)
  state.push(
    player.score,
    player.lives,
    player.level,
    modeTimers.frightTicks,
    modeTimers.clock,
    fruit.position,
    fruit.pointsTenthsLeft,
  )
  for (const ghost of ghosts) {
    state.push(
      ghost.heading,
      ghost.plan,
      ghost.place,
      ghost.mode,
      ghost.steps,
      ghost.tile,
      ghost.flashing ? 1 : 0,
    )
  }
  return state
}
