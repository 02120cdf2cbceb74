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
import { Item, hide, showBar, showCentred, takeItems } from "../../video/drawing/items"
import { rebuildGameView, showStillPicture } from "../../video/game-view"
import { FIELD_BOTTOM, FIELD_LEFT, FIELD_MIDDLE, FIELD_RIGHT, FIELD_TOP } from "../../video/layout"
import { addPicture } from "../../video/scene"
import { followActors } from "../../video/sprites/sprites"
import { isPracticeOver, practiceStatus, restartLevel } from "./practice"
import { beginRewind, continueRewind, log } from "./rewind"
import { anyOf, Screen, ScreenId, ScreenKind, SECONDS } from "../screen"

const STEP_BACK = 3 * SECONDS
const SHOW_CATCH_FOR = 2 * SECONDS + 30
const GET_READY_FOR = 2 * SECONDS
/** The message goes this long before play does, so that the maze under it is painted and seen in time. */
const CLEAR_FOR = SECONDS / 3
/** A message is a frame, its black inside, and up to three lines. */
const MESSAGE_ITEMS = 5
const MESSAGE_WIDTH = 184
const MESSAGE_LEFT = FIELD_MIDDLE - MESSAGE_WIDTH / 2
const LINE_HEIGHT = 9
const PADDING = 5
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
let message: Item = 0

/** Whether a band of the field is clear of the sprites, and of the ring at the height `ringY`. */
function isClear(middle: number, reach: number, ringY: number): boolean {
  for (const ghost of ghosts) if (Math.abs(yOf(ghost.position) - middle) < reach + 8) return false
  return (
    Math.abs(yOf(pacman.position) - middle) >= reach + 8 && Math.abs(ringY - middle) >= reach + SIGHT_RADIUS
  )
}

/** Shows the lines in a frame, at the highest position where nothing would hide them. */
function showMessage(lines: string[], colour: Colour, ringY: number): void {
  const height = LINE_HEIGHT * lines.length + 2 * PADDING - 2
  let top = 8
  while (!isClear(top + (height >> 1), height >> 1, ringY) && top < FIELD_BOTTOM - height - 4) top += 4
  message = takeItems(MESSAGE_ITEMS)
  showBar(message, MESSAGE_LEFT, top, MESSAGE_WIDTH, height, colour)
  showBar(message + 1, MESSAGE_LEFT + 1, top + 1, MESSAGE_WIDTH - 2, height - 2, Colour.Black)
  for (let line = 0; line < lines.length; line++)
    showCentred(
      message + 2 + line,
      lines[line],
      top + PADDING + LINE_HEIGHT * line,
      line ? Colour.White : colour,
    )
}

function keptInside(centre: number, first: number, end: number): number {
  return Math.max(first + SIGHT_RADIUS, Math.min(centre, end - SIGHT_RADIUS))
}

function showCatch(): void {
  const name = round.caughtBy
  const goal = tileNear(targetOf(ghosts[name]))
  const aim = goal === pacman.tile ? "AIMING AT YOU" : "AIMING AT THE RING"
  const y = keptInside(yOf(centreOf(goal)), FIELD_TOP, FIELD_BOTTOM)
  showMessage(["CAUGHT BY " + wordAt(GHOST_NAMES.toString(), name), aim], GHOST_COLOURS[name], y)
  const x = keptInside(xOf(centreOf(goal)) + 1, FIELD_LEFT, FIELD_RIGHT)
  addPicture(Picture.Sight + name, x, y)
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
  } else showMessage(["ONE MOMENT"], Colour.Yellow, yOf(pacman.position))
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
    showMessage(["GET READY", "START: REWIND MORE", "HOLD START: END"], Colour.Yellow, yOf(pacman.position))
    stage = Stage.Ready
    notBefore = age + GET_READY_FOR
  } else if (stage === Stage.Ready && age >= notBefore) return ScreenId.Play
  if (stage === Stage.Ready && age === notBefore - CLEAR_FOR) hideMessage()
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

function hideMessage(): void {
  for (let item = 0; item < MESSAGE_ITEMS; item++) hide(message + item)
}

export const retry: Screen = {
  id: ScreenId.Retry,
  kind: ScreenKind.Game,
  leadsTo: anyOf(ScreenId.Play, ScreenId.Title),
  enter,
  update,
  leave: hideMessage,
}
