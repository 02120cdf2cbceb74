/**
 * The screen for being caught in practice. It shows which ghost it was and where that ghost was aiming, and
 * then rewinds for another try. A very long try also comes here for a moment, to make room in the log of
 * moves.
 */
import { playEffect } from "../../audio/player"
import { targetOf } from "../../engine/brains/current-target"
import { sharedSearch } from "../../engine/brains/routes"
import { takeEvents } from "../../engine/events"
import { game, Phase } from "../../engine/game"
import { centreOf, tileNear, xOf, yOf } from "../../engine/geometry"
import { ghosts } from "../../engine/ghost"
import { pacman } from "../../engine/pacman"
import { round } from "../../engine/round"
import { Colour, GHOST_COLOURS, Picture } from "../../generated/art"
import { GHOST_NAMES } from "../../generated/names"
import { Tune } from "../../generated/tunes"
import { pressed, Switch } from "../../input/switches"
import { simulated } from "../../platform/link"
import { wordAt } from "../../storage/words"
import { Item, hide, showCentred, takeItems } from "../../video/drawing/items"
import { rebuildGameView, showStillPicture } from "../../video/game-view"
import { FIELD_BOTTOM, FIELD_LEFT, FIELD_RIGHT, FIELD_TOP } from "../../video/layout"
import { addPicture } from "../../video/scene"
import { followActors } from "../../video/sprites/sprites"
import { isPracticeOver, practiceStatus, restartLevel } from "./practice"
import { beginRewind, continueRewind, log } from "./rewind"
import { anyOf, Screen, ScreenId, ScreenKind, SECONDS } from "../screen"

const STEP_BACK = 3 * SECONDS
const SHOW_CATCH_FOR = 2 * SECONDS + 30
const GET_READY_FOR = 2 * SECONDS
const LINES = 3
const SIGHT_RADIUS = 12

enum Stage {
  RewindDue,
  Rewinding,
  Rewound,
  Ready,
}

let stage = Stage.RewindDue
let stepsBack = 0
/** The current stage does not end until the screen is this many frames old. */
let notBefore = 0
let firstLine: Item = 0

function wouldHide(actor: number, top: number): boolean {
  return Math.abs(yOf(actor) - top - 4 * LINES) < 4 * LINES + 8
}

function isClearOfActors(top: number): boolean {
  for (const ghost of ghosts) if (wouldHide(ghost.position, top)) return false
  return !wouldHide(pacman.position, top)
}

/** Shows the lines at the highest position where no sprite would hide them. */
function showLines(lines: string[], colour: Colour): void {
  let top = 16
  while (!isClearOfActors(top) && top < FIELD_BOTTOM - 8 * LINES - 8) top += 4
  firstLine = takeItems(LINES)
  for (let line = 0; line < lines.length; line++)
    showCentred(firstLine + line, lines[line], top + 8 * line, line ? Colour.White : colour)
}

function keptInside(centre: number, first: number, end: number): number {
  return Math.max(first + SIGHT_RADIUS, Math.min(centre, end - SIGHT_RADIUS))
}

function showCatch(): void {
  const name = round.caughtBy
  const goal = tileNear(targetOf(ghosts[name]))
  const aim = goal === pacman.tile ? "AIMING AT YOU" : "AIMING AT THE RING"
  showLines(["CAUGHT BY " + wordAt(GHOST_NAMES.toString(), name), aim], GHOST_COLOURS[name])
  const x = keptInside(xOf(centreOf(goal)) + 1, FIELD_LEFT, FIELD_RIGHT)
  addPicture(Picture.Sight + name, x, keptInside(yOf(centreOf(goal)), FIELD_TOP, FIELD_BOTTOM))
  playEffect(Tune.Death)
}

function enter(): void {
  showStillPicture(true)
  stage = Stage.RewindDue
  stepsBack = notBefore = 0
  if (game.phase === Phase.Caught) {
    showCatch()
    // If the log holds less than three seconds, going back to its start is still better than restarting the
    // level.
    stepsBack = Math.min(STEP_BACK, log.steps)
    notBefore = SHOW_CATCH_FOR
  } else showLines(["ONE MOMENT"], Colour.Yellow)
}

/**
 * Does one frame's share of the rewind, while the picture stays frozen. A board takes as many steps as fit in
 * most of a frame.
 */
function rewind(): void {
  if (stage === Stage.Rewinding) {
    if (continueRewind(simulated ? 60 : sharedSearch.searchers ? 8 : 12)) stage = Stage.Rewound
    return
  }
  followActors(false)
  stage = stepsBack > log.steps ? Stage.Rewound : Stage.Rewinding
  if (stage === Stage.Rewound) restartLevel()
  else beginRewind(stepsBack)
}

function update(age: number): ScreenId {
  if (isPracticeOver()) return ScreenId.Title
  if (stage < Stage.Rewound) rewind()
  else if (stage === Stage.Rewound && age >= notBefore) {
    takeEvents()
    rebuildGameView()
    practiceStatus()
    showLines(["GET READY", "START: REWIND MORE", "HOLD START: END"], Colour.Yellow)
    stage = Stage.Ready
    notBefore = age + GET_READY_FOR
  } else if (stage === Stage.Ready && age >= notBefore) return ScreenId.Play
  if (pressed & Switch.Start && stage === Stage.Ready) {
    stepsBack = STEP_BACK
    stage = Stage.RewindDue
  }
  if (pressed & Switch.Start) notBefore = age
  return ScreenId.Stay
}

export function isRewindUnderWay(): boolean {
  return stage === Stage.Rewinding || stage === Stage.Rewound
}

function leave(): void {
  for (let line = 0; line < LINES; line++) hide(firstLine + line)
}

export const retry: Screen = {
  id: ScreenId.Retry,
  kind: ScreenKind.Game,
  leadsTo: anyOf(ScreenId.Play, ScreenId.Title),
  enter,
  update,
  leave,
}
