/** A build, as the server sends it to the page. This module also runs in the browser. */
import { Temper } from "../../src/engine/setup"
import { Board } from "../content/board"
import type { SourceFile } from "../content/brains/script"
import { Catalogue } from "../content/choices"
import { CompiledMaze, compileMaze } from "../content/maze/compile"
import { Grid } from "../content/maze/grid"
import { Layout } from "../content/maze/parse"

/** A maze's layout without what JSON cannot hold. The page makes the maze's tables again from it. */
type PlainLayout = Omit<Layout, "grid"> & { grid: { width: number; height: number; open: number[] } }

/** The texts of the user's brains and bot, which the page runs in its own sandbox. */
export interface UserSources {
  brains: SourceFile[]
  bot?: SourceFile
}

/** What the page asks its server for, several times a second. */
export interface BuildNews {
  /** Checksums of the page's own files, and of the latest good build. */
  page: string
  build: string
  /** Whether this is `dotcade play`, which may be restarted with other files, and whether it watches any. */
  isLive?: boolean
  isWatched?: boolean
  isBuilding?: boolean
  /** Why the last save did not build. */
  error?: string
}

export interface CartridgeFile extends UserSources {
  /** As in BuildNews. */
  build: string
  /** In base64. */
  bytecode: string
  catalogue: Catalogue
  board: Board
  /** In the menu's order. */
  layouts: PlainLayout[]
  tempers: Temper[]
}

export function plainLayout({ layout }: CompiledMaze): PlainLayout {
  const { width, height, open } = layout.grid
  return { ...layout, grid: { width, height, open: [...open] } }
}

export function mazeOfLayout(name: string, layout: PlainLayout): CompiledMaze {
  const grid = new Grid(layout.grid.width, layout.grid.height)
  grid.open.set(layout.grid.open)
  return compileMaze(name, { ...layout, grid })
}
