/**
 * Makes tables of a build's content, and links them into an image that was compiled earlier. Everything in this
 * folder takes text and bytes and uses nothing of Node's, so it also runs in a browser, where the page supplies Buffer.
 */
import type { Temper } from "../../../src/engine/setup"
import type { GameOptions } from "../../../src/screens/play/game-options"
import { blankTemper } from "../../../src/tables/shapes"
import { PRERENDERED_BYTES } from "../../../src/video/sprites/geometry"
import type { Artwork } from "../../content/art/pictures"
import type { CompiledMaze } from "../../content/maze/compile"
import type { Note } from "../../content/tunes/notes"
import { artTables } from "./art"
import { linkTables, Tables } from "./image"
import { MazeFormat, mazeTables } from "./mazes"
import { menuHelpTables } from "./menu-help"
import { nameTables } from "./names"
import { optionTables } from "./options"
import { prerenderedPictureCounts, prerenderedTables } from "./pre-rendered"
import { writeTable } from "./table-writer"

/** Everything in a build that needs no compiler. Mazes and tempers are in the menu's order. */
export interface Content {
  mazes: CompiledMaze[]
  tempers: (Temper & { name: string })[]
  artwork: Artwork
  tunes: Map<string, Note[]>
  firstGame: GameOptions
  demoGame: GameOptions
  /** For each maze, the mazes of the tour that starts there. */
  tours: number[][]
}

export interface LinkedImage {
  bytecode: Buffer
  /** How many pre-rendered pictures the art makes, and how many of them the image had room for. */
  pictures: { made: number; kept: number }
}

function tuneBytes(notes: Note[]): Buffer {
  return Buffer.from(notes.flatMap(({ period, frames }) => [frames, period >> 8, period & 0xff]))
}

/**
 * Makes the tables, grouped by the module of src/generated that exports them. Pre-rendered pictures are made
 * separately, since they may not all fit.
 */
export function contentTables(content: Content, format: MazeFormat): Record<string, Tables> {
  return {
    art: artTables(content.artwork),
    game: optionTables(content.firstGame, content.demoGame, content.tours),
    help: menuHelpTables(content.mazes, content.tempers),
    names: nameTables(content.artwork),
    mazes: mazeTables(content.mazes, content.artwork.sheets, format),
    tempers: { TEMPER_TABLE: writeTable("tempers", content.tempers, blankTemper(), (temper) => temper) },
    tunes: { TUNES: [...content.tunes.values()].map(tuneBytes) },
  }
}

/**
 * Pre-rendered pictures only save time, so the rarest are left out until the image fits. If it is too large even
 * with none, it is returned all the same, for the caller to refuse.
 */
export function linkContent(
  unlinked: Buffer,
  content: Content,
  square: boolean,
  mostBytes: number,
): LinkedImage {
  const tables: Tables = Object.assign(
    {},
    ...Object.values(contentTables(content, { square, hasLanes: true })),
  )
  const { made, most } = prerenderedPictureCounts(content.artwork)
  for (let kept = most; ;) {
    const bytecode = linkTables(unlinked, { ...tables, ...prerenderedTables(content.artwork, kept) })
    if (bytecode.length <= mostBytes || !kept) return { bytecode, pictures: { made, kept } }
    kept = Math.max(kept - Math.ceil((bytecode.length - mostBytes) / PRERENDERED_BYTES), 0)
  }
}
