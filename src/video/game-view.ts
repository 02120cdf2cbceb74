/**
 * Keeps the scene in step with the game. It reacts to the engine's events, and never has to compare one state
 * with the last.
 */
import { GameEvent } from "../engine/events"
import { fruit, NOWHERE } from "../engine/fruit"
import { Phase, game } from "../engine/game"
import { xOf, yOf } from "../engine/geometry"
import { Ghost, ghosts, Mode, Place } from "../engine/ghost"
import { fruitOf } from "../engine/levels"
import { match } from "../engine/match"
import { pacman } from "../engine/pacman"
import { player, playerIndex, players } from "../engine/player"
import { round } from "../engine/round"
import { ghostEatenPause } from "../engine/collisions"
import { setup } from "../engine/setup"
import { Colour, DYING_PICTURES, Picture } from "../generated/art"
import { HAS_VERSUS } from "../generated/target"
import { beginCoach, isStill, setStill } from "./coach/coach"
import { DrawnMaze } from "../tables/shapes"
import { showCrown } from "./sprites/crown"
import { EVERYWHERE, NO_OBSTACLE, setObstacles } from "./sprites/crowding"
import { setGhostsInDoor } from "./sprites/lanes"
import { eraseEnergizer, lightEnergizers, resetBlinking } from "./maze/energizers"
import { Item, hide, showCentred, showPicture, takeItem } from "./drawing/items"
import { raiseScore, showLevel, showLives, showScores } from "./margin/hud"
import { eraseFood, loadMaze, setWallColour, wallColour } from "./maze/layers"
import { showPattern, usePattern } from "./pattern-arrows"
import { clearField } from "./scene"
import { FRAMES_PER_DYING_PICTURE, SpriteSet, POSES } from "./sprites/geometry"
import { showSprite, followActors, PACMAN, spriteSets } from "./sprites/sprites"
import { repaintField } from "./drawing/repaint"

let fruitItem: Item = 0
/** This item shows an eaten ghost's points, or Pac-Man as he dies. */
let effectItem: Item = 0
let heading: Item = 0
let message: Item = 0

let drawnMaze: DrawnMaze = null
let coached = false
let banner = ""

export function beginGameView(chosen: DrawnMaze, withCoach: boolean): void {
  drawnMaze = chosen
  coached = withCoach
  banner = ""
  usePattern(0)
}

/** Call this when the game stops or resumes. While it stands still, the coach shows all of its marks. */
export function showStillPicture(on: boolean): void {
  setStill(on)
  placeObstacle()
}

function clearForGame(): void {
  clearField()
  fruitItem = takeItem()
  effectItem = takeItem()
  heading = takeItem()
  message = takeItem()
}

function showMaze(): void {
  clearForGame()
  setWallColour(drawnMaze.wallColour)
  loadMaze(drawnMaze)
  followActors(true)
  resetBlinking(drawnMaze.energizers)
  if (HAS_VERSUS) showCrown(setup.choices.versus !== 0)
  if (match.isSwapped) showScores([match.firstScore, player.score], 1)
  else
    showScores(
      setup.choices.players > 1 ? [players[0].score, players[1].score] : [player.score],
      setup.choices.players > 1 ? playerIndex : 0,
    )
  showLevel(player.level)
  if (coached) beginCoach()
  showPattern()
}

/** Rebuilds the scene after the game has jumped to another moment. */
export function rebuildGameView(): void {
  showMaze()
  showRareEvents(GameEvent.ExtraLife | GameEvent.GhostChanged | GameEvent.FruitChanged)
  if (game.phase === Phase.Blank) clearForGame()
  showMessages()
  animatePause()
}

/** Shows a message such as PAUSED over the maze. An empty text removes it. */
export function setBanner(text: string): void {
  if (text === banner) return
  banner = text
  showMessages()
  showFruit()
}

/** @inline */
export function showEvents(events: number): void {
  if (events & (GameEvent.AteDot | GameEvent.AteEnergizer)) eraseFood(round.eatenTile)
  if (events & GameEvent.Scored) raiseScore(player.score)
  // A dot is under Pac-Man when he eats it, so it disappears without any drawing of its own.
  if (events !== (GameEvent.AteDot | GameEvent.Scored)) showRareEvents(events)
}

function showRareEvents(events: number): void {
  if (events & GameEvent.AteEnergizer) eraseEnergizer(round.eatenTile)
  if (events & GameEvent.PhaseChanged) showPhase()
  if (events & (GameEvent.PhaseChanged | GameEvent.ExtraLife))
    showLives(player.lives - (game.phase === Phase.Intro || !player.lives ? 0 : 1))
  if (events & (GameEvent.PhaseChanged | GameEvent.GhostChanged)) showActors()
  if (events & (GameEvent.PhaseChanged | GameEvent.FruitChanged)) showFruit()
}

/**
 * Animates the flashing maze and Pac-Man's death, which have no events. Call it once a frame between rounds.
 */
export function animatePause(): void {
  if (game.phase === Phase.Flashing) flashWalls(game.phaseAge & 2 ? drawnMaze.wallColour : Colour.White)
  else if (game.phase === Phase.Dying) {
    const picture = Math.idiv(game.phaseAge, FRAMES_PER_DYING_PICTURE)
    if (picture < DYING_PICTURES) showAt(effectItem, Picture.Dying + picture, pacman.position)
    else hide(effectItem)
  }
}

function flashWalls(colour: Colour): void {
  if (colour === wallColour) return
  setWallColour(colour)
  repaintField()
}

function showAt(item: Item, picture: number, position: number): void {
  showPicture(item, picture, xOf(position) + 1, yOf(position))
}

function showPhase(): void {
  if (game.phase === Phase.Intro || (game.phase === Phase.Ready && game.rounds > 0)) showMaze()
  else if (game.phase === Phase.Blank) clearForGame()
  else if (game.phase === Phase.Caught || game.phase === Phase.Cleared) lightEnergizers()
  showMessages()
}

function showMessages(): void {
  const named =
    game.phase === Phase.Intro ||
    (setup.choices.players > 1 && (game.phase === Phase.GameOver || game.phase === Phase.Ready))
  const text =
    banner ||
    (game.phase === Phase.GameOver
      ? "GAME OVER"
      : game.phase === Phase.Intro || game.phase === Phase.Ready
        ? "READY!"
        : "")
  const top = yOf(drawnMaze.doorstep) - 4
  showCentred(
    heading,
    named ? (match.isSwapped || playerIndex ? "PLAYER TWO" : "PLAYER ONE") : "",
    game.phase === Phase.Ready ? top - 16 : top,
    Colour.Cyan,
  )
  showCentred(message, text, top + 48, game.phase === Phase.GameOver ? Colour.Red : Colour.Yellow)
  placeObstacle()
}

function showFruit(): void {
  const kind = fruitOf(player.level)
  if (banner || (game.phase !== Phase.Playing && game.phase !== Phase.Caught)) hide(fruitItem)
  else if (fruit.position !== NOWHERE) showAt(fruitItem, Picture.Fruit + kind, fruit.position)
  else if (fruit.pointsTenthsLeft) showAt(fruitItem, Picture.FruitPoints + kind, drawnMaze.fruit)
  else hide(fruitItem)
  placeObstacle()
}

/**
 * Tells the sprites where an item might be in their way. During play that is only the fruit, or an eaten ghost's
 * points. At other times, text or the coach's marks can be anywhere.
 */
function placeObstacle(): void {
  const fruitShows = fruit.position !== NOWHERE || fruit.pointsTenthsLeft
  const mayBeAnywhere = banner || game.phase === Phase.Ready || (coached && isStill)
  setObstacles(
    mayBeAnywhere ? EVERYWHERE : fruitShows ? drawnMaze.fruit : NO_OBSTACLE,
    ghostEatenPause.isOn ? ghosts[ghostEatenPause.ghost].position : NO_OBSTACLE,
  )
}

function showActors(): void {
  let ghostsInDoor = 0
  const ghostsShow =
    game.phase === Phase.Playing ||
    game.phase === Phase.Ready ||
    game.phase === Phase.Caught ||
    game.phase === Phase.Cleared
  /** @unroll */
  for (let name = 0; name < PACMAN; name++) {
    const ghost = ghosts[name]
    if (ghost.place === Place.Leaving || ghost.place === Place.Entering) ghostsInDoor |= 1 << name
    let spriteSet: number = SpriteSet.Hidden
    if (ghostsShow && !(ghostEatenPause.isOn && name === ghostEatenPause.ghost))
      spriteSet = spriteSetOf(ghost)
    if (spriteSet !== spriteSets[name]) showSprite(name, spriteSet)
  }
  showSprite(
    PACMAN,
    (ghostsShow || game.phase === Phase.Flashing) && !ghostEatenPause.isOn
      ? SpriteSet.Pacman
      : SpriteSet.Hidden,
  )
  setGhostsInDoor(ghostsInDoor)
  if (ghostEatenPause.isOn)
    showAt(
      effectItem,
      Picture.GhostPoints + ghostEatenPause.ghostsEaten - 1,
      ghosts[ghostEatenPause.ghost].position,
    )
  else hide(effectItem)
  placeObstacle()
}

/** @inline */
function spriteSetOf(ghost: Ghost): number {
  if (ghost.place >= Place.Eyes) return SpriteSet.Eyes
  if (ghost.mode !== Mode.Frightened) return ghost.name * POSES
  return ghost.flashing ? SpriteSet.White : SpriteSet.Blue
}
