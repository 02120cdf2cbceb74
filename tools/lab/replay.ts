/** Plays a saved game on the engine, and traces the positions of Pac-Man and the ghosts. */
import { newGame, Phase, game, stepGame, stepVersus } from "../../src/engine/game"
import { Actor, CENTRED, HIDDEN_COLUMNS } from "../../src/engine/geometry"
import { ghosts } from "../../src/engine/ghost"
import { pacman } from "../../src/engine/pacman"
import { player } from "../../src/engine/player"
import { round } from "../../src/engine/round"
import { Setup } from "../../src/engine/setup"
import { ABANDONED_AFTER } from "../../src/screens/screen"
import { UserError } from "../support/errors"
import { StickFile, StickReader } from "../content/stick-file"

export const TRACE_HEADER =
  "round,frame,blinkyX,blinkyY,pinkyX,pinkyY,inkyX,inkyY,clydeX,clydeY,pacX,pacY,dots"

/** The arcade's screen has three rows of scores above the maze. */
const MAZE_TOP = 24

export function onScreen(position: number): { x: number; y: number } {
  return { x: (position >> 8) - HIDDEN_COLUMNS * 8, y: (position & 0xff) + MAZE_TOP }
}

export function screenPosition(position: number): string {
  const { x, y } = onScreen(position)
  return `${x},${y}`
}

/**
 * Plays a saved game, and yields after every frame: the move in play, and undefined between rounds.
 */
export function* replay(file: StickFile, setup: Setup): Generator<number | undefined> {
  const reader = new StickReader(file)
  newGame(setup)
  while (game.phase !== Phase.Finished) {
    const playing = game.phase === Phase.Playing
    const stick = playing ? reader.at(game.rounds, round.frame) : CENTRED
    if (stick === undefined) return
    if (playing && reader.overrun >= ABANDONED_AFTER)
      throw new UserError(
        `round ${game.rounds} goes on for ten minutes after its moves run out, so the later rounds cannot be played; add moves that end it`,
      )
    if (setup.choices.versus) stepVersus(stick)
    else stepGame(stick)
    yield playing ? stick : undefined
  }
}

/** Yields one CSV row for each frame of each round. */
export function* traceRows(file: StickFile, setup: Setup): Generator<string> {
  const actors: Actor[] = [...ghosts, pacman]
  for (const stick of replay(file, setup)) {
    if (stick === undefined) continue
    let row = `${game.rounds},${round.frame}`
    for (const actor of actors) row += `,${screenPosition(actor.position)}`
    yield `${row},${player.dotsEaten}`
  }
}
