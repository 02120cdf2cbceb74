/** A game with a player, or a replay, at the stick. */
import { chooseLoop } from "../audio/cues"
import { silence } from "../audio/player"
import { Phase, game, stepGame } from "../engine/game"
import { player } from "../engine/player"
import { held, pressed, stick, Switch } from "../input/switches"
import { readWires, sendNumbers, simulated, wire } from "../platform/link"
import { STICK_TOPIC, Wire } from "../platform/link-protocol"
import { setBanner } from "../video/game-view"
import { insertCoin } from "./credits"
import { presentFrame, presentPause } from "./game-frame"
import { intermissionAfter, Screen, ScreenId, SECONDS } from "./screen"
import { coached, Pilot, pilot } from "./session"

/** A cabinet must not stay paused for ever. */
const LONGEST_PAUSE = 600 * SECONDS
/** Holding COIN this long turns single steps into slow motion, at a quarter of the speed. */
const SLOW_MOTION_AFTER = 20

export let paused = false
let coinFrames = 0

function enter(): void {
  paused = false
}

function update(age: number, idle: number): ScreenId {
  // Setting a game up fills a frame, so its picture is put up on the next.
  if (!age) presentPause(true)
  if (pressed & (Switch.Start | Switch.Coin)) followButtons()
  if (paused && !stepsWhilePaused(idle)) return ScreenId.Stay

  const before = game.phase
  stepGame(simulated ? relayStick() : stick)
  if (game.phase !== before) {
    if (game.phase === Phase.Finished) return pilot === Pilot.Player ? ScreenId.NameEntry : ScreenId.Title
    if (before === Phase.Blank && intermissionAfter(player.level - 1) >= 0) return ScreenId.Intermission
    // Setting a round up takes half a frame, so its picture is put up on the next.
    if (game.phase === Phase.Ready && game.rounds && !paused) return ScreenId.Stay
  }
  presentFrame(!paused)
  return ScreenId.Stay
}

function setPaused(on: boolean): void {
  paused = on
  // The word would hide what the coach is showing.
  setBanner(on && !coached ? "PAUSED" : "")
  if (on) silence()
  else chooseLoop()
}

function followButtons(): void {
  if (pressed & Switch.Start) setPaused(!paused)
  else if (paused && coached) coinFrames = 0
  else insertCoin()
}

function stepsWhilePaused(idle: number): boolean {
  if (idle > LONGEST_PAUSE) setPaused(false)
  if (!coached || !(held & Switch.Coin)) return false
  const frames = coinFrames++
  return frames === 0 || (frames >= SLOW_MOTION_AFTER && !(frames & 3))
}

/** The host records each frame's stick, and in a replay answers with the recorded one. */
function relayStick(): number {
  if (game.phase !== Phase.Playing) return stick
  sendNumbers(STICK_TOPIC, [game.rounds, stick])
  if (pilot === Pilot.Player) return stick
  readWires()
  return wire(Wire.ReplayStick)
}

export const play: Screen = { enter, update }
