/** The machine plays a recorded game. */
import { Phase, game, stepGame } from "../engine/game"
import { CENTRED } from "../engine/geometry"
import { DEMO_CHOICES, DEMO_MOVES } from "../generated/game"
import { Setting } from "../storage/setting"
import { settings } from "../storage/settings"
import { showModeNote } from "../video/hud"
import { presentFrame, presentPause } from "./game-frame"
import { Screen, ScreenId } from "./screen"
import { Pilot, startGame } from "./session"

/** Moves are pairs: a stick, and its frames. */
let move = 0
let framesUsed = 0

function enter(): void {
  startGame(DEMO_CHOICES, Pilot.Demo, false)
  move = framesUsed = 0
}

/** Nobody needs time to get ready. */
function hurryToPlay(): ScreenId {
  for (let step = 0; step < 3 && !game.rounds; step++) stepGame(CENTRED)
  if (game.rounds) showModeNote("DEMO")
  presentPause(false)
  return ScreenId.Stay
}

function update(age: number): ScreenId {
  if (!age) presentPause(false)
  if (!game.rounds) return hurryToPlay()
  stepGame(DEMO_MOVES[move])
  if (++framesUsed === DEMO_MOVES[move + 1]) {
    move += 2
    framesUsed = 0
  }
  presentFrame(!settings[Setting.SilentAttract])
  return move < DEMO_MOVES.length && game.phase === Phase.Playing ? ScreenId.Stay : ScreenId.HighScores
}

export const demo: Screen = { enter, update }
