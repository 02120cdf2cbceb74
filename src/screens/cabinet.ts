/**
 * The machine around the game.
 *
 *   Title > Cast > Demo > HighScores > Title ...     attract: START plays, COIN pays,
 *   GameMenu > Play (> Intermission) > NameEntry       the stick opens GameMenu, and
 *   Service > TestCard, SwitchTest, ClearScores        holding both buttons opens Service
 */
import { silence } from "../audio/player"
import { DIMS } from "../generated/board"
import { BOTH_BUTTONS, held, pressed, STICK_SWITCHES, Switch } from "../input/switches"
import { setDimmed } from "../platform/backlight"
import { cast, highScores, title } from "./attract"
import { clearScores } from "./clear-scores"
import { halfCredits, insertCoin, restoreCredits } from "./credits"
import { demo } from "./demo"
import { gameMenu } from "./game-menu"
import { intermission } from "./intermission"
import { nameEntry } from "./name-entry"
import { paused, play } from "./play"
import { LAST_ATTRACT_SCREEN, ScreenId, SECONDS } from "./screen"
import { service } from "./service"
import { startChosenGame } from "./session"
import { switchTest, testCard } from "./test-screens"

/** By ScreenId. */
// prettier-ignore
const SCREENS = [
  title, cast, demo, highScores, gameMenu, play, intermission, nameEntry, service, testCard, switchTest, clearScores,
]
const DIM_AFTER = 60 * SECONDS
const CHORD_FRAMES = 45
const CHORD_WINDOW = 2 * SECONDS

export let screenId = ScreenId.Title
let update = title.update
/** Since power-on. The moment at which a player presses START is the game's seed. */
export let frames = 0
let enteredAt = 0
let idleSince = 0

/** START begins a game at once, so the second button of the chord may arrive after attract has gone. */
let chordWindow = 0
let chordFrames = 0
let creditsBeforeChord = 0

export function goTo(next: ScreenId): void {
  const from = screenId
  if ((from === ScreenId.Demo || next === ScreenId.Service) && next !== ScreenId.Play) silence()
  screenId = next
  update = SCREENS[next].update
  enteredAt = frames + 1
  if (next >= ScreenId.Service) idleSince = frames
  SCREENS[next].enter(from)
}

/** @inline Once a frame, after the switches are read. */
export function updateCabinet(): void {
  frames++
  if (pressed) idleSince = frames
  if (DIMS && (pressed || frames - idleSince >= DIM_AFTER))
    setDimmed(!pressed && (screenId !== ScreenId.Play || paused))

  let next = ScreenId.Stay
  if (screenId <= LAST_ATTRACT_SCREEN && pressed) next = answerOnAttract()
  if (chordWindow && chordIsHeld()) next = ScreenId.Service
  if (next === ScreenId.Stay) next = update(frames - enteredAt, frames - idleSince)
  if (next === ScreenId.Stay) return
  if (next === ScreenId.NewGame) next = startChosenGame(frames & 0xffff) ? ScreenId.Play : ScreenId.Title
  goTo(next)
}

function answerOnAttract(): ScreenId {
  if (pressed & STICK_SWITCHES && !(pressed & BOTH_BUTTONS)) return ScreenId.GameMenu
  if (!chordWindow || !(held & ~pressed & BOTH_BUTTONS)) creditsBeforeChord = halfCredits
  chordWindow = CHORD_WINDOW
  chordFrames = 0
  if (pressed & Switch.Coin) insertCoin()
  if (pressed & Switch.Start) return ScreenId.NewGame
  return screenId === ScreenId.Title ? ScreenId.Stay : ScreenId.Title
}

function chordIsHeld(): boolean {
  chordWindow--
  chordFrames = (held & BOTH_BUTTONS) === BOTH_BUTTONS ? chordFrames + 1 : 0
  if (chordFrames < CHORD_FRAMES) return false
  chordWindow = 0
  restoreCredits(creditsBeforeChord)
  return true
}
