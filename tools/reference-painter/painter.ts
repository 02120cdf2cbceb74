/**
 * The reference painter draws a whole screen of a game from the engine's state and the art. It shares only
 * the numbering of poses with the firmware's video code, so tests can compare the two.
 */
import { ghostEatenPause } from "../../src/engine/collisions"
import { fruit, NOWHERE } from "../../src/engine/fruit"
import { game, Phase } from "../../src/engine/game"
import { FIELD_TILES, leftOf, topOf, xOf, yOf } from "../../src/engine/geometry"
import { blinky, ghosts } from "../../src/engine/ghost"
import { fruitOf } from "../../src/engine/levels"
import { match } from "../../src/engine/match"
import { Food } from "../../src/engine/maze"
import { pacman } from "../../src/engine/pacman"
import { food, player, playerIndex, players } from "../../src/engine/player"
import { round } from "../../src/engine/round"
import { maze, setup } from "../../src/engine/setup"
import { poseOf, walkStepAt } from "../../src/video/sprites/geometry"
import { Bitmap } from "../support/bitmap"
import { Artwork, wallColourOf } from "../content/art/pictures"
import { CompiledMaze } from "../content/maze/compile"
import { drawWalls, WALL } from "../content/maze/walls"
import { PlayedTurn } from "../content/pattern"
import { RunnableFirmware } from "../machine/machine"
import { Canvas } from "./canvas"
import {
  LiveMarks,
  liveMarksOf,
  paintCoachNotes,
  paintCorners,
  paintLiveMarks,
  paintStillMarks,
} from "./coach-marks"
import { visibleActors, visibleGhosts } from "./visible-actors"

/**
 * Create one after the game has begun. `best` is the high score of the game's table, and `pattern` is the one
 * being practised, if any.
 */
export class ReferencePainter {
  private readonly canvas: Canvas
  private readonly mazeNames: string[]
  /** The drawn walls of each maze, since a tour has several. */
  private readonly walls = new Map<CompiledMaze, Bitmap>()

  constructor(
    { board, catalogue, artwork }: RunnableFirmware & { artwork?: Artwork },
    private readonly coached = false,
    private best = 0,
    private readonly pattern?: PlayedTurn[],
  ) {
    this.canvas = new Canvas(board.panel, artwork)
    this.mazeNames = catalogue.maze
  }

  private get compiled(): CompiledMaze {
    return maze as CompiledMaze
  }

  private paintWalls(isFlashing: boolean): void {
    const { canvas, compiled, walls } = this
    if (!walls.has(compiled))
      walls.set(compiled, drawWalls(compiled.layout, canvas.square).recoloured(WALL, "W"))
    canvas.stamp(
      walls.get(compiled)!,
      0,
      0,
      isFlashing ? "W" : wallColourOf(canvas.artwork.sheets, this.mazeNames.indexOf(compiled.name)),
    )
  }

  /**
   * Returns a picture that is valid until the next call. Pass `marks` to draw the coach's marks from an
   * earlier frame.
   */
  paint({ isPaused = false, marks = this.currentMarks() } = {}): Uint16Array {
    const { canvas } = this
    if (!this.pattern && !setup.choices.versus) this.best = Math.max(this.best, player.score)
    canvas.pixels.fill(0)
    canvas.inField = true
    if (game.phase !== Phase.Blank) this.paintField(marks, isPaused)
    canvas.inField = false
    if (canvas.square) this.paintStrip()
    else this.paintMargin()
    if (this.coached && game.phase !== Phase.Blank) paintCoachNotes(canvas)
    if (this.pattern && canvas.square) canvas.write("PRACTICE", 244, 88, "P", true)
    else if (this.pattern) canvas.write("PRACTICE: NO HIGH SCORE", 36, -37, "P")
    return canvas.pixels
  }

  currentMarks(): LiveMarks[] {
    const seen = visibleGhosts()
    return ghosts.map((ghost) => liveMarksOf(ghost, this.coached && seen.includes(ghost)))
  }

  private paintField(marks: LiveMarks[], isPaused: boolean): void {
    const { canvas } = this
    const actors = visibleActors()
    paintLiveMarks(canvas, marks)
    for (const [{ position }] of actors) canvas.fill(xOf(position) - 6, yOf(position) - 7, 14, 14, "k")
    this.paintWalls(game.phase === Phase.Flashing && game.phaseAge % 4 < 2)
    this.paintFood(isPaused)
    this.paintItems()
    if (this.coached && isPaused) paintStillMarks(canvas, visibleGhosts())
    for (const [actor, spriteSet] of actors) {
      this.at(
        canvas.artwork.poses[spriteSet + poseOf(actor.heading, walkStepAt(actor.position))],
        actor.position,
      )
      if (actor === pacman) paintCorners(canvas, marks)
      if (actor === blinky && setup.choices.versus)
        canvas.stamp(canvas.artwork.sheets.sprite("crown"), xOf(actor.position) - 6, yOf(actor.position) - 7)
    }
    const turns = this.pattern?.filter(({ frame }) => frame > round.frame).slice(0, 3) ?? []
    for (const { tile, direction } of turns.reverse())
      canvas.centre(canvas.artwork.series.Turn[direction], leftOf(tile) + 4, topOf(tile) + 4)
  }

  private at(bitmap: Bitmap, position: number): void {
    this.canvas.centre(bitmap, xOf(position) + 1, yOf(position))
  }

  private paintFood(isPaused: boolean): void {
    const { canvas } = this
    // The blink timer advances on every frame that ends with the game still in play.
    const blinkClock = game.phase === Phase.Playing && !isPaused ? round.frame + 1 : 0
    let energizer = 0
    for (let tile = 0; tile < FIELD_TILES; tile++) {
      if (food[tile] === Food.Dot) canvas.fill(leftOf(tile) + 3, topOf(tile) + 3, 2, 2, "d")
      if (this.compiled.layout.marks[tile] !== "o") continue
      const blinks = Math.ceil((blinkClock - energizer++) / 10)
      if (food[tile] && blinks % 2 === 0)
        canvas.stamp(canvas.artwork.series.Energizer[0], leftOf(tile), topOf(tile))
    }
    const { door, doorWidth } = this.compiled.layout
    canvas.fill(leftOf(door), topOf(door) + 4, 8 * doorWidth, 2, "d")
  }

  private paintItems(): void {
    const { canvas } = this
    const { phase, phaseAge } = game
    const doorY = yOf(maze.doorstep)
    if (phase === Phase.Playing || phase === Phase.Caught) {
      if (fruit.position !== NOWHERE) this.at(canvas.artwork.series.Fruit[fruitOf(player.level)], maze.fruit)
      else if (fruit.pointsTenthsLeft)
        this.at(canvas.artwork.series.FruitPoints[fruitOf(player.level)], maze.fruit)
    }
    if (ghostEatenPause.isOn)
      this.at(
        canvas.artwork.series.GhostPoints[ghostEatenPause.ghostsEaten - 1],
        ghosts[ghostEatenPause.ghost].position,
      )
    if (phase === Phase.Dying && phaseAge < 110)
      this.at(canvas.artwork.series.Dying[Math.floor(phaseAge / 11)], pacman.position)
    if (
      phase === Phase.Intro ||
      ((phase === Phase.GameOver || phase === Phase.Ready) && setup.choices.players > 1)
    )
      canvas.write(
        playerUp() ? "PLAYER TWO" : "PLAYER ONE",
        88,
        doorY - (phase === Phase.Ready ? 20 : 4),
        "C",
      )
    if (phase === Phase.Intro || phase === Phase.Ready) canvas.write("READY!", 104, doorY + 44, "Y")
    if (phase === Phase.GameOver) canvas.write("GAME OVER", 92, doorY + 44, "R")
  }

  private paintStrip(): void {
    const { canvas } = this
    canvas.write(`${playerUp() + 1}P`, 240, 8, "Y")
    canvas.write(digitsOf(player.score, "0"), 244, 17, "W", true)
    if (!this.coached && !this.pattern && !setup.choices.versus) {
      canvas.write("HI", 240, 90, "S")
      canvas.write(digitsOf(this.best, "0"), 244, 99, "W", true)
    }
    if (spareLives()) {
      canvas.centre(canvas.artwork.series.Life[0], 248, 180)
      canvas.write(String(spareLives()), 244, 189, "Y")
    }
    canvas.centre(canvas.artwork.series.Fruit[fruitOf(player.level)], 248, 232)
  }

  private paintMargin(): void {
    const { canvas } = this
    const scores = players.slice(0, setup.choices.players).map(({ score }) => score)
    if (match.isSwapped) scores.unshift(match.firstScore)
    for (const [index, score] of scores.entries()) {
      canvas.write(`${index + 1}UP`, 56 + index * 160, -26, index === playerUp() ? "Y" : "S")
      canvas.write(digitsOf(score, " "), 16 + index * 160, -16, "W")
    }
    canvas.write("HIGH SCORE", 96, -26, "S")
    canvas.write(digitsOf(this.best, " "), 96, -16, "W")
    for (let life = 0; life < spareLives(); life++)
      canvas.centre(canvas.artwork.series.Life[0], 28 + life * 16, 257)
    const first = Math.max(player.level - 5, 1)
    for (let level = first; level <= player.level; level++)
      canvas.centre(canvas.artwork.series.Fruit[fruitOf(level)], 228 - (level - first) * 16, 257)
  }
}

function playerUp(): number {
  return match.isSwapped ? 1 : playerIndex
}

function spareLives(): number {
  return game.phase === Phase.Intro ? player.lives : Math.max(player.lives - 1, 0)
}

function digitsOf(score: number, filler: string): string {
  return String(score).padStart(2, "0").padStart(8, filler)
}
