/** The machine around the game: it runs the screen that is showing, and does what is the same on many screens. */
import { playEffect } from "../audio/player"
import { DIMS } from "../generated/board"
import { Tune } from "../generated/tunes"
import { held, pressed, STICK_SWITCHES, Switch } from "../input/switches"
import { setDimmed } from "../platform/backlight"
import { cast, highScores, startFromTitle, title } from "./attract/pages"
import { clearScores } from "./service/clear-scores"
import { insertCoin, isFreePlay } from "./credits"
import { demo } from "./attract/demo"
import { gameMenu } from "./play/game-menu"
import { intermission } from "./play/intermission"
import { nameEntry } from "./play/name-entry"
import { paused, play } from "./play/play"
import { keepUnfinishedScores } from "./play/ranking"
import { retry } from "./practice/retry"
import { ABANDONED_AFTER, Screen, ScreenId, ScreenKind, SECONDS } from "./screen"
import { service } from "./service/service-menu"
import { beginChord, chordIsOpen, followChord } from "./service/service-chord"
import { PlayedBy } from "./play/game-options"
import { session } from "./play/session"
import { switchTest, testCard } from "./service/test-screens"
import { countFrame, uptime } from "./uptime"

const SCREENS = [
  title,
  cast,
  demo,
  highScores,
  gameMenu,
  play,
  retry,
  intermission,
  nameEntry,
  service,
  testCard,
  switchTest,
  clearScores,
]
const DIM_AFTER = 60 * SECONDS

export let screen: Screen = title
let update = title.update
let enteredAt = 0
let idleSince = 0
let heldBefore = 0
let coinWasTaken = false

export function goTo(next: ScreenId): void {
  const from = screen
  if (from.leave) from.leave()
  for (const each of SCREENS) if (each.id === next) screen = each
  update = screen.update
  enteredAt = uptime + 1
  if (screen.kind === ScreenKind.Service) idleSince = uptime
  screen.enter(from.id)
}

/** @inline Once a frame, after the switches are read. */
export function updateCabinet(): void {
  countFrame()
  let next = ScreenId.Stay
  if (held !== heldBefore) next = answerSwitches()
  else if (uptime - idleSince >= DIM_AFTER) next = answerIdleness()
  if (chordIsOpen && followChord()) next = ScreenId.Service
  if (next === ScreenId.Stay) next = update(uptime - enteredAt, uptime - idleSince)
  if (next !== ScreenId.Stay) goTo(next)
  // This comes after the change of screen, which may silence the piezo.
  if (pressed & Switch.Coin && coinWasTaken) playEffect(Tune.Coin)
}

/** Someone is there. */
export function noteActivity(): void {
  idleSince = uptime
  if (DIMS) setDimmed(false)
}

function answerSwitches(): ScreenId {
  const attracts = screen.kind === ScreenKind.Attract
  heldBefore = held
  noteActivity()
  if (attracts) beginChord()
  coinWasTaken = pressed & Switch.Coin && (isFreePlay() ? attracts : screen.kind !== ScreenKind.Service)
  if (coinWasTaken) insertCoin()
  if (!attracts || !pressed) return ScreenId.Stay
  if (pressed & Switch.Start) return startFromTitle(screen === title)
  if (pressed & STICK_SWITCHES) return ScreenId.GameMenu
  return screen === title ? ScreenId.Stay : ScreenId.Title
}

function answerIdleness(): ScreenId {
  if (DIMS) setDimmed(screen.kind !== ScreenKind.Game || paused)
  const isPlayed = screen.kind === ScreenKind.Game && session.playedBy === PlayedBy.Person
  if (!isPlayed || uptime - idleSince < ABANDONED_AFTER) return ScreenId.Stay
  keepUnfinishedScores()
  return ScreenId.Title
}
