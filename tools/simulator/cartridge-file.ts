/** A build, as the server sends it to the page. This module also runs in the browser. */
import { Temper } from "../../src/engine/setup"
import { Board } from "../content/board"
import { Catalogue } from "../content/choices"
import { CompiledMaze, compileMaze } from "../content/maze/compile"
import { Grid } from "../content/maze/grid"
import { Layout } from "../content/maze/parse"

/** A maze's layout without what JSON cannot hold. The page makes the maze's tables again from it. */
type PlainLayout = Omit<Layout, "grid"> & { grid: { width: number; height: number; open: number[] } }

export interface CartridgeFile {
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
