/** Paints a whole screen of a game from the engine's state and the art, using none of the firmware's video code. */
import { fruitPointsBeats, fruitPosition } from "../../src/engine/fruit"
import { Phase, phase, phaseAge } from "../../src/engine/game"
import { ghosts, Mood, Place } from "../../src/engine/ghost"
import { fruitOf } from "../../src/engine/levels"
import { Food } from "../../src/engine/maze"
import { pacman } from "../../src/engine/pacman"
import { food, player, playerIndex, players } from "../../src/engine/player"
import { feast, ghostsCaught } from "../../src/engine/round"
import { maze, setup } from "../../src/engine/setup"
import { wallColourOf } from "../../tools/assets/course-tables"
import { POSE_BITMAPS, SERIES } from "../../tools/assets/pictures"
import { colourOf, glyph } from "../../tools/assets/sheets"
import { drawWalls } from "../../tools/maze/walls"
import { fieldOrigin } from "../../tools/panel/field"

const inkCache = new Map()

function inkOf(bitmap) {
  if (!inkCache.has(bitmap)) {
    const pixels = bitmap
      .letters()
      .map((letter, at) => [at % bitmap.width, Math.floor(at / bitmap.width), letter])
    inkCache.set(
      bitmap,
      pixels.filter(([, , letter]) => letter !== ".").map(([x, y, letter]) => [x, y, colourOf(letter)]),
    )
  }
  return inkCache.get(bitmap)
}

const GLYPHS = new Map(
  [..." !0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((character) => [character, glyph(character)]),
)

export class ReferencePainter {
  /** Frames of play since the maze was last put up, which is the energizers' clock. */
  blinkClock = 0
  best = 0

  constructor(firmware) {
    this.square = firmware.board.panel.size === "240x240"
    this.origin = fieldOrigin(firmware.board.panel)
    this.pixels = new Uint16Array(240 * (this.square ? 240 : 320))
    const walls = drawWalls(maze.layout, this.square)
    this.clip = true
    const colours = { usual: wallColourOf(firmware.catalogue.mazes.indexOf(maze.name)), white: "W" }
    this.grounds = {}
    for (const [name, colour] of Object.entries(colours)) {
      this.pixels.fill(0)
      this.stamp(walls.recoloured("#", colour), 0, 0)
      this.grounds[name] = this.pixels.slice()
    }
  }

  put(x, y, colour) {
    const top = this.square ? 4 : 0
    if (this.clip && (x < 16 || x >= 240 || y < top || y >= 248 - top)) return
    this.pixels[(y + this.origin.y) * 240 + x + this.origin.x] = colour
  }

  fill(left, top, width, height, colour) {
    for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) this.put(x, y, colour)
  }

  stamp(bitmap, left, top, colour) {
    for (const [x, y, own] of inkOf(bitmap)) this.put(left + x, top + y, colour ?? own)
  }

  centre(bitmap, x, y) {
    this.stamp(bitmap, x - (bitmap.width >> 1), y - (bitmap.height >> 1))
  }

  at(bitmap, position) {
    this.centre(bitmap, (position >> 8) + 1, position & 255)
  }

  write(text, left, top, letter, downwards = false) {
    const colour = colourOf(letter)
    ;[...text].forEach((character, index) => {
      const [x, y] = downwards ? [left, top + index * 8] : [left + index * 8, top]
      if (this.clip) this.fill(x, y, 8, 8, 0)
      this.stamp(GLYPHS.get(character), x, y, colour)
    })
  }

  /** Call it once after each frame of the game. */
  paint() {
    if (phase === Phase.Ready) this.blinkClock = 0
    if (phase === Phase.Playing) this.blinkClock++
    this.best = Math.max(this.best, player.score)
    this.clip = true
    if (phase === Phase.Blank) this.pixels.fill(0)
    else this.paintField()
    this.clip = false
    this.paintMargin()
    return this.pixels
  }

  paintField() {
    this.pixels.set(phase === Phase.Flashing && phaseAge % 4 < 2 ? this.grounds.white : this.grounds.usual)
    const dotColour = colourOf("d")
    let energizer = 0
    for (let tile = 0; tile < 1024; tile++) {
      const [x, y] = [(tile >> 5) * 8, (tile & 31) * 8]
      if (food[tile] === Food.Dot) this.fill(x + 3, y + 3, 2, 2, dotColour)
      if (maze.layout.marks[tile] !== "o") continue
      const blinks = Math.ceil((this.blinkClock - energizer++) / 10)
      if (food[tile] && blinks % 2 === 0) this.stamp(SERIES.Energizer[0], x, y)
    }
    const doorY = maze.doorstep & 255
    this.fill((maze.doorstep >> 8) - 7, doorY + 8, 16, 2, dotColour)

    if (phase === Phase.Playing || phase === Phase.Caught) {
      if (fruitPosition >= 0) this.at(SERIES.Fruit[fruitOf(player.level)], maze.fruit)
      else if (fruitPointsBeats) this.at(SERIES.FruitPoints[fruitOf(player.level)], maze.fruit)
    }
    if (feast) this.at(SERIES.GhostPoints[ghostsCaught - 1], feast.position)
    if (phase === Phase.Dying && phaseAge < 110)
      this.at(SERIES.Dying[Math.floor(phaseAge / 11)], pacman.position)
    if (phase === Phase.Intro || (phase === Phase.GameOver && setup.players > 1)) {
      this.write(playerIndex ? "PLAYER TWO" : "PLAYER ONE", 88, doorY - 4, "C")
    }
    if (phase === Phase.Intro || phase === Phase.Ready) this.write("READY!", 104, doorY + 44, "Y")
    if (phase === Phase.GameOver) this.write("GAME OVER", 92, doorY + 44, "R")

    const ghostsShow = [Phase.Ready, Phase.Playing, Phase.Caught, Phase.Cleared].includes(phase)
    if ((ghostsShow || phase === Phase.Flashing) && !feast) this.paintActor(pacman, 4)
    for (const ghost of ghostsShow ? [...ghosts].reverse() : []) {
      const blue = ghost.flashing ? 6 : 5
      if (ghost !== feast)
        this.paintActor(
          ghost,
          ghost.place >= Place.Eyes ? 7 : ghost.mood === Mood.Frightened ? blue : ghost.name,
        )
    }
  }

  paintActor({ position, heading }, costume) {
    const stride = ((position >> 8) + (position & 255)) % 8
    this.at(POSE_BITMAPS[costume * 32 + heading * 8 + stride], position)
  }

  paintMargin() {
    const spare = phase === Phase.Intro ? player.lives : Math.max(player.lives - 1, 0)
    const number = (score, filler) => String(score).padStart(2, "0").padStart(8, filler)
    if (this.square) {
      this.write(`${playerIndex + 1}P`, 240, 8, "Y")
      this.write(number(player.score, "0"), 244, 17, "W", true)
      this.write("HI", 240, 90, "S")
      this.write(number(this.best, "0"), 244, 99, "W", true)
      if (spare) this.centre(SERIES.Life[0], 248, 180)
      if (spare) this.write(String(spare), 244, 189, "Y")
      this.centre(SERIES.Fruit[fruitOf(player.level)], 248, 232)
      return
    }
    for (let index = 0; index < setup.players; index++) {
      this.write(`${index + 1}UP`, 56 + index * 160, -26, index === playerIndex ? "Y" : "S")
      this.write(number(players[index].score, " "), 16 + index * 160, -16, "W")
    }
    this.write("HIGH SCORE", 96, -26, "S")
    this.write(number(this.best, " "), 96, -16, "W")
    for (let life = 0; life < spare; life++) this.centre(SERIES.Life[0], 28 + life * 16, 257)
    const first = Math.max(player.level - 5, 1)
    for (let level = first; level <= player.level; level++)
      this.centre(SERIES.Fruit[fruitOf(level)], 228 - (level - first) * 16, 257)
  }
}
