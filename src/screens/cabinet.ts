/**
 * The state machine around the game. It runs the current screen, and handles what is common to many screens:
 * coins, starting a game, the service shortcut and idleness.
 */
import { playEffect } from "../audio/player"
import { DIMS } from "../generated/board"
import { HAS_VERSUS } from "../generated/target"
import { Tune } from "../generated/tunes"
import { held, pressed, STICK_SWITCHES, Switch } from "../input/switches"
import { setDimmed } from "../platform/backlight"
import { cast, highScores, startFromAttract, title } from "./attract/pages"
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
import { beginShortcut, shortcutIsPending, updateShortcut } from "./service/service-shortcut"
import { PlayedBy } from "./play/game-options"
import { session } from "./play/session"
import { addVersusScreens } from "./play/versus"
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
if (HAS_VERSUS) addVersusScreens(SCREENS)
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

/** Call this once a frame, after the switches are read. @inline */
export function updateCabinet(): void {
  countFrame()
  let next = ScreenId.Stay
  if (held !== heldBefore) next = handleSwitches()
  else if (uptime - idleSince >= DIM_AFTER) next = handleIdleness()
  if (shortcutIsPending && updateShortcut()) next = ScreenId.Service
  if (next === ScreenId.Stay) next = update(uptime - enteredAt, uptime - idleSince)
  if (next !== ScreenId.Stay) goTo(next)
  // The coin's sound comes after the change of screen, because that may silence the piezo.
  if (pressed & Switch.Coin && coinWasTaken) playEffect(Tune.Coin)
}

/** Restarts the idle timer, and undims the screen. */
export function noteActivity(): void {
  idleSince = uptime
  if (DIMS) setDimmed(false)
}

function handleSwitches(): ScreenId {
  const isAttract = screen.kind === ScreenKind.Attract
  heldBefore = held
  noteActivity()
  if (isAttract) beginShortcut()
  coinWasTaken = pressed & Switch.Coin && (isFreePlay() ? isAttract : screen.kind !== ScreenKind.Service)
  if (coinWasTaken) insertCoin()
  if (!isAttract || !pressed) return ScreenId.Stay
  if (pressed & Switch.Start) return startFromAttract(screen === title)
  if (pressed & STICK_SWITCHES) return ScreenId.GameMenu
  return screen === title ? ScreenId.Stay : ScreenId.Title
}

function handleIdleness(): ScreenId {
  if (DIMS) setDimmed(screen.kind !== ScreenKind.Game || paused)
  const isPlayed = screen.kind === ScreenKind.Game && session.playedBy === PlayedBy.Person
  if (!isPlayed || uptime - idleSince < ABANDONED_AFTER) return ScreenId.Stay
  keepUnfinishedScores()
  return ScreenId.Title
}
