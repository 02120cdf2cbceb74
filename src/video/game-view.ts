/** Keeps the scene in step with the engine: from its events, never by comparing states. */
import { GameEvent } from "../engine/events"
import { fruitPointsBeats, fruitPosition, NOWHERE } from "../engine/fruit"
import { Phase, phase, phaseAge, round } from "../engine/game"
import { Ghost, ghosts, Mood, Place } from "../engine/ghost"
import { fruitOf } from "../engine/levels"
import { pacman } from "../engine/pacman"
import { player, playerIndex, players } from "../engine/player"
import { eatenTile, feast, ghostsCaught } from "../engine/round"
import { setup } from "../engine/setup"
import { Colour, DYING_PICTURES, Picture } from "../generated/art"
import { beginCoach } from "./coach"
import { Course } from "./course"
import { EVERYWHERE, NOWHERE_NEAR, setClutter } from "./crowding"
import { invalidateTile, resetBlinking } from "./energizers"
import { Figure, hide, showCentred, showPicture, takeFigure } from "./figures"
import { raiseScore, showLevel, showLives, showScores } from "./hud"
import { eraseFood, loadMaze, setWallColour } from "./maze-layers"
import { clearField } from "./scene"
import { Costume, POSES } from "./sprite-geometry"
import { COMPOSED, dress, PACMAN } from "./sprites"

const FRAMES_PER_DYING_PICTURE = 11

let fruit: Figure = 0
/** A caught ghost's points, or Pac-Man as he folds up. */
let spotlight: Figure = 0
let heading: Figure = 0
let message: Figure = 0

let course: Course = null
let coached = false
let banner = ""

export function beginGameView(chosen: Course, withCoach: boolean): void {
  course = chosen
  coached = withCoach
  banner = ""
}

function clearForGame(): void {
  clearField()
  fruit = takeFigure()
  spotlight = takeFigure()
  heading = takeFigure()
  message = takeFigure()
}

/** Shows the game as it stands, on an empty field. */
function showMaze(): void {
  clearForGame()
  setWallColour(course.wallColour)
  loadMaze(course)
  resetBlinking(course.energizers)
  showScores(setup.players > 1 ? [players[0].score, players[1].score] : [player.score], playerIndex)
  showLevel(player.level)
  if (coached) beginCoach(course)
}

/** A word over the maze, such as PAUSED, or nothing. */
export function setBanner(text: string): void {
  banner = text
  showMessages()
  showFruit()
}

export function showEvents(events: number): void {
  if (events & (GameEvent.AteDot | GameEvent.AteEnergizer)) eraseFood(eatenTile)
  if (events & GameEvent.Scored) raiseScore(player.score)
  // A dot is under Pac-Man when he eats it, so it goes with no drawing of its own.
  if (events === (GameEvent.AteDot | GameEvent.Scored)) return

  if (events & GameEvent.AteEnergizer) invalidateTile(eatenTile)
  if (events & GameEvent.PhaseChanged) showPhase()
  if (events & (GameEvent.PhaseChanged | GameEvent.ExtraLife))
    showLives(player.lives - (phase === Phase.Intro || !player.lives ? 0 : 1))
  if (events & (GameEvent.PhaseChanged | GameEvent.GhostChanged)) dressActors()
  if (events & (GameEvent.PhaseChanged | GameEvent.FruitChanged)) showFruit()
}

/** Once a frame between rounds, for what moves without an event. */
export function animatePause(): void {
  if (phase === Phase.Flashing) setWallColour(phaseAge & 2 ? course.wallColour : Colour.White)
  else if (phase === Phase.Dying) {
    const picture = Math.idiv(phaseAge, FRAMES_PER_DYING_PICTURE)
    if (picture < DYING_PICTURES) showAt(spotlight, Picture.Dying + picture, pacman.position)
    else hide(spotlight)
  }
}

function showAt(figure: Figure, picture: number, position: number): void {
  showPicture(figure, picture, (position >> 8) + 1, position & 0xff)
}

function showPhase(): void {
  if (phase === Phase.Intro || (phase === Phase.Ready && round > 0)) showMaze()
  else if (phase === Phase.Blank) clearForGame()
  showMessages()
}

function showMessages(): void {
  const named = phase === Phase.Intro || (setup.players > 1 && phase === Phase.GameOver)
  const text =
    banner ||
    (phase === Phase.GameOver ? "GAME OVER" : phase === Phase.Intro || phase === Phase.Ready ? "READY!" : "")
  const top = (course.doorstep & 0xff) - 4
  showCentred(heading, named ? (playerIndex ? "PLAYER TWO" : "PLAYER ONE") : "", top, Colour.Cyan)
  showCentred(message, text, top + 48, phase === Phase.GameOver ? Colour.Red : Colour.Yellow)
  markClutter()
}

function showFruit(): void {
  const kind = fruitOf(player.level)
  if (banner || (phase !== Phase.Playing && phase !== Phase.Caught)) hide(fruit)
  else if (fruitPosition !== NOWHERE) showAt(fruit, Picture.Fruit + kind, fruitPosition)
  else if (fruitPointsBeats) showAt(fruit, Picture.FruitPoints + kind, course.fruit)
  else hide(fruit)
  markClutter()
}

function markClutter(): void {
  const fruitShows = fruitPosition !== NOWHERE || fruitPointsBeats
  if (coached || banner || (feast && fruitShows)) setClutter(EVERYWHERE)
  else setClutter(feast ? feast.position : fruitShows ? course.fruit : NOWHERE_NEAR)
}

function dressActors(): void {
  const ghostsShow =
    phase === Phase.Playing || phase === Phase.Ready || phase === Phase.Caught || phase === Phase.Cleared
  for (let name = 0; name < PACMAN; name++) {
    const ghost = ghosts[name]
    dress(name, ghostsShow && ghost !== feast ? costumeOf(ghost) : Costume.Hidden)
  }
  dress(PACMAN, (ghostsShow || phase === Phase.Flashing) && !feast ? Costume.Pacman : Costume.Hidden)
  if (feast) showAt(spotlight, Picture.GhostPoints + ghostsCaught - 1, feast.position)
  else hide(spotlight)
  markClutter()
}

function costumeOf(ghost: Ghost): number {
  const place = ghost.place
  if (place >= Place.Eyes) return place === Place.Eyes ? Costume.Eyes : Costume.Eyes + COMPOSED
  const costume =
    ghost.mood !== Mood.Frightened ? ghost.name * POSES : ghost.flashing ? Costume.White : Costume.Blue
  return place === Place.Leaving ? costume + COMPOSED : costume
}
