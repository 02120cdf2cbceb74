/** A versus match: whose stick is whose, the screen before each game, and the result. */
import { CENTRED, Direction, positionAt } from "../../engine/geometry"
import { Name } from "../../engine/ghost"
import { match } from "../../engine/match"
import { player, playerIndex } from "../../engine/player"
import { moveOf } from "../../engine/versus"
import { Colour } from "../../generated/art"
import { pressed, secondStick, stick, Switch } from "../../input/switches"
import { simulated } from "../../platform/link"
import { FIELD_MIDDLE } from "../../video/layout"
import { addCentred } from "../../video/scene"
import { showCrown } from "../../video/sprites/crown"
import { POSES, SpriteSet } from "../../video/sprites/geometry"
import { moveSprite, PACMAN, placementOf, showSprite } from "../../video/sprites/sprites"
import { backIsPressed, coinIsSpare } from "../credits"
import { addHint, HINT_TOP, openPage, showCredits } from "../page"
import { ABANDONED_AFTER, anyOf, Screen, ScreenId, ScreenKind, SECONDS } from "../screen"
import { PlayedBy } from "./game-options"
import { beginRanking } from "./ranking"
import { playing, session, startGame } from "./session"

/** Each player keeps their own stick. In a game of turns, player two can use either. */
export function moveOfSticks(): number {
  if (!playing.versus) return playerIndex && secondStick !== CENTRED ? secondStick : stick
  return match.isSwapped ? moveOf(secondStick, stick) : moveOf(stick, secondStick)
}

/** @inline */
function isAgainstBot(): boolean {
  return simulated && session.playedBy === PlayedBy.Bot
}

/** The second game has the same options and seed as the first, and has been paid for already. */
export function afterVersusGame(): ScreenId {
  if (match.isSwapped || isAgainstBot()) return ScreenId.VersusResult
  match.firstScore = player.score
  startGame(PlayedBy.Person)
  match.isSwapped = true
  return ScreenId.Versus
}

function nameOf(isSecond: boolean): string {
  return isSecond ? "PLAYER TWO" : "PLAYER ONE"
}

function showRole(sprite: number, spriteSet: number, who: string, job: string, top: number): void {
  showSprite(sprite, spriteSet)
  moveSprite(sprite, placementOf(positionAt(FIELD_MIDDLE, top), Direction.Right))
  addCentred(who, top + 14, Colour.Cyan)
  addCentred(job, top + 26, Colour.White)
}

function enterIntroduction(): void {
  const swapped = match.isSwapped
  const alone = isAgainstBot()
  match.needsIntroduction = false
  openPage(swapped ? "SWAP!" : "VERSUS")
  showCrown(true)
  showRole(PACMAN, SpriteSet.Pacman, alone ? "THE BOT" : nameOf(swapped), "EATS THE DOTS", 56)
  showRole(
    Name.Blinky,
    Name.Blinky * POSES,
    alone ? "YOUR STICK" : nameOf(!swapped),
    "STEERS THIS GHOST",
    120,
  )
  let aim = swapped ? "SCORE TO BEAT: " + match.firstScore : "THEN SWAP. TOP SCORE WINS"
  if (alone) aim = "KEEP ITS SCORE LOW"
  addCentred(aim, 184, Colour.Pink)
  addHint(coinIsSpare() ? "START: PLAY   COIN: QUIT" : "START: PLAY")
}

function updateIntroduction(_age: number, idle: number): ScreenId {
  showCredits(HINT_TOP - 14)
  if (backIsPressed() || idle >= ABANDONED_AFTER) return ScreenId.Title
  if (!(pressed & Switch.Start)) return ScreenId.Stay
  // The page has put its own high score in the margin.
  beginRanking(playing, false)
  return ScreenId.Play
}

function enterResult(): void {
  const first = match.firstScore
  const last = player.score
  openPage("RESULT")
  if (isAgainstBot()) addCentred("THE BOT SCORED " + last, 108, Colour.Yellow)
  else {
    addCentred("PLAYER ONE: " + first, 80, Colour.Cyan)
    addCentred("PLAYER TWO: " + last, 100, Colour.Cyan)
    addCentred(first === last ? "A DRAW!" : nameOf(last > first) + " WINS!", 144, Colour.Yellow)
  }
  addHint("START: DONE")
}

function updateResult(age: number): ScreenId {
  showCredits(HINT_TOP - 14)
  // Someone who is still pressing START from GAME OVER must not miss the result.
  return age > (pressed & Switch.Start ? SECONDS : 20 * SECONDS) ? ScreenId.Title : ScreenId.Stay
}

/** This is a function, so that a build without versus has no trace of these screens. */
export function addVersusScreens(screens: Screen[]): void {
  screens.push({
    id: ScreenId.Versus,
    kind: ScreenKind.Game,
    // The service menu can follow, if the match was started by the first button of its shortcut.
    leadsTo: anyOf(ScreenId.Play, ScreenId.Title, ScreenId.Service),
    enter: enterIntroduction,
    update: updateIntroduction,
  })
  screens.push({
    id: ScreenId.VersusResult,
    kind: ScreenKind.Menu,
    leadsTo: anyOf(ScreenId.Title),
    enter: enterResult,
    update: updateResult,
  })
}
