/** The modules in src/generated: a board's constants, and the assets as tables. */
import { BRAIN_NAMES } from "../../src/engine/brains/catalogue"
import { artSource } from "./tables/art"
import { mazesSource } from "./tables/mazes"
import { readySource } from "./tables/ready"
import { scenesSource } from "./tables/scenes"
import { chooser, constants, literal, literalBytes } from "./tables/literals"
import { loadTempers } from "../content/tempers"
import { tunesSource } from "./tables/tunes"
import { projectPath, readText } from "../support/files"
import { builtInMaze, builtInMazeNames, DEFAULT_MAZE } from "../content/maze/library"
import { CompiledMaze } from "../content/maze/compile"
import { Catalogue, choiceNumbers } from "../content/catalogue"
import { parseStickFile } from "../content/stick-file"
import { Board, chipOf, logPinOf, SWITCH_ROLES, usedPins } from "../content/board"
import { manifest } from "../content/manifest"
import { ballastFor } from "./flash/store-image"

const NO_PIN = -1
const SLOWEST_BAUD = 119
const LONGEST_MOVE = 255
/** More than the strings, the small tables and the image's own headers take. */
const OTHER_DATA_BYTES = 11_000

/** What a build is made from, besides the project itself. */
export interface Recipe {
  board: Board
  /** START plays the first. Those that are the user's own join the menu. */
  mazes?: CompiledMaze[]
  /** A file of tempers to use in place of the built-in ones. */
  tempers?: string
  /** The level that games start on, for benchmarks and tests. */
  level?: number
}

export function catalogueOf({ mazes = [], tempers }: Recipe): Catalogue {
  return {
    ghosts: BRAIN_NAMES,
    mazes: [...new Set([...builtInMazeNames(), ...mazes.map((maze) => maze.name)])],
    tempers: loadTempers(tempers).map((temper) => temper.name),
  }
}

/**
 * Changes to the runtime's own table of pins. It lacks some that boards need, and each that it lists
 * but we do not use would cost 130 bytes of heap and lengthen the search behind every pin's use.
 */
function pinTable(board: Board): Record<string, number> {
  const { listedPins, pinPrefix } = chipOf(board)
  const used = usedPins(board).map(([, gpio]) => gpio)
  return Object.fromEntries([
    ...used.filter((gpio) => !listedPins.includes(gpio)).map((gpio) => [pinPrefix + gpio, gpio]),
    ...listedPins.filter((gpio) => !used.includes(gpio)).map((gpio) => [pinPrefix + gpio, NO_PIN]),
  ])
}

function boardSource(board: Board, forStockTools: boolean): string {
  const ballast = ballastFor(chipOf(board).storePages)
  const { pins, panel } = board
  const logPin = logPinOf(board)
  const table = literal({
    pins: pinTable(board),
    ...(logPin === undefined ? {} : { log: { pinTX: logPin, baud: SLOWEST_BAUD } }),
  })
  // The types are wider than the values so that the code for other boards still type-checks. They fold all the same.
  const folded = Object.entries({
    SQUARE: panel.size === "240x240",
    DIMS: board.dimsWhenIdle,
    HAS_SLOW_LOG: logPin !== undefined,
    HAS_PIEZO: pins.piezo !== undefined,
    // The stock tools keep other things in the store, so there is no telling what would fill it.
    BALLAST_PIECES: forStockTools ? 0 : ballast.pieces,
    LAST_BALLAST_BYTES: ballast.lastBytes,
    SPI_HZ: panel.spiHz,
    SPI_MODE: panel.spiMode,
    ...Object.fromEntries(
      (["sck", "mosi", "cs", "dc", "reset", "backlight", "piezo", "probe"] as const).map((role) => [
        `PIN_${role.toUpperCase()}`,
        pins[role] ?? NO_PIN,
      ]),
    ),
  }).map(([name, value]) => `export const ${name}: ${typeof value} = ${value}\n`)
  return (
    `import { configureHardware } from "@devicescript/servers"\nconfigureHardware(${table} as any)\n` +
    folded.join("") +
    constants({
      SWITCH_PINS: SWITCH_ROLES.map((role) => pins[role]),
      PANEL_DEFAULTS: [
        panel.controller === "ili9341",
        panel.inverted,
        panel.bgr,
        [0, 180, 90, 270].indexOf(panel.rotation),
        panel.mirrored,
      ].map(Number),
    })
  )
}

function gameSource(recipe: Recipe): string {
  const catalogue = catalogueOf(recipe)
  const demo = parseStickFile(readText(projectPath("assets/demo.stick")), "assets/demo.stick")
  const moves = demo.rounds[0].flatMap(({ stick, frames }) =>
    Array.from({ length: Math.ceil(frames / LONGEST_MOVE) }, (_, part) => [
      stick,
      Math.min(frames - part * LONGEST_MOVE, LONGEST_MOVE),
    ]),
  )
  return constants({
    BRAIN_LABELS: catalogue.ghosts.map((name) => name.toUpperCase()),
    FIRST_CHOICES: [0, 0, 0, catalogue.mazes.indexOf(recipe.mazes?.[0]?.name ?? DEFAULT_MAZE), 0],
    FIRST_LEVEL: recipe.level ?? 1,
    DEMO_CHOICES: choiceNumbers(demo.choices, catalogue),
    DEMO_MOVES: Buffer.from(moves.flat()),
  })
}

function tempersSource(path?: string): string {
  const tempers = loadTempers(path)
  const values = tempers.map(({ flees, speed, extraScatter, frightTime }) => ({
    flees,
    speed,
    extraScatter,
    frightTime,
  }))
  const labels = constants({ TEMPER_LABELS: tempers.map(({ name }) => name.toUpperCase()) })
  return `import { Temper } from "../engine/setup"\n${labels}${chooser("temperAt", "Temper", values)}`
}

/** By path. Ready-made sprites only save time, so they take what room the rest leaves in the image. */
export function generatedSources(recipe: Recipe, forStockTools = false): Record<string, string> {
  const mazes = catalogueOf(recipe).mazes.map(
    (name) => recipe.mazes?.find((maze) => maze.name === name) ?? builtInMaze(name),
  )
  const needed = {
    "src/generated/board.ts": boardSource(recipe.board, forStockTools),
    "src/generated/art.ts": artSource(),
    "src/generated/mazes.ts": mazesSource(mazes, recipe.board.panel.size === "240x240"),
    "src/generated/game.ts": gameSource(recipe),
    "src/generated/scenes.ts": scenesSource(),
    "src/generated/tempers.ts": tempersSource(recipe.tempers),
    "src/generated/tunes.ts": tunesSource(),
  }
  const imageBytes = forStockTools ? manifest.limits.stockImage : manifest.limits.image
  const room =
    imageBytes - manifest.limits.code - OTHER_DATA_BYTES - literalBytes(Object.values(needed).join())
  return { ...needed, "src/generated/ready.ts": readySource(room) }
}
