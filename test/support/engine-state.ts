/** Lists the engine's state as numbers. This runs both in Node and, as bytecode, in the VM. */
import { fruit } from "../../src/engine/fruit"
import { game } from "../../src/engine/game"
import { ghosts } from "../../src/engine/ghost"
import { moods } from "../../src/engine/moods"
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
    moods.frightTicks,
    moods.clock,
    fruit.position,
    fruit.pointsBeats,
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
