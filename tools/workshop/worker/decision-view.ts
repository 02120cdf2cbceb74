/** A decision of the user's own brain, as a picture and a sentence. */
import { Tile } from "../../../src/engine/brains/user/api"
import { Direction, MAZE_COLUMNS, MAZE_ROWS, HIDDEN_COLUMNS } from "../../../src/engine/geometry"
import { Mode, Name } from "../../../src/engine/ghost"
import { Moment } from "../../../src/screens/host/messages"
import { cssColour, GHOST_COLOURS } from "../../content/artwork"
import { Grid } from "../../content/maze/grid"
import { BACKGROUND, INK } from "../../lab/search-picture"
import { Outcome } from "../../machine/user-code"
import { drawing, tag, text } from "../../support/svg"
import { howLongAgo } from "./search-view"

const [TILE, WIDTH, KEY_HEIGHT] = [9, 360, 26]
/** In tiles. A target that lies further out than this shows at the edge. */
const MARGIN = 3
const CORRIDOR = "#2a2e4a"
/** By direction: how far an arrow that points up is turned. */
const DEGREES = [0, 270, 180, 90]

/** The marks are drawn in tiles, about the origin. */
function marksFor(ghost: Name): Record<"ghost" | "target" | "turn" | "Pac-Man", string> {
  const colour = cssColour(GHOST_COLOURS[ghost])
  return {
    ghost: tag("circle", { r: 0.8, fill: colour }),
    target: tag("rect", {
      x: -0.9,
      y: -0.9,
      width: 1.8,
      height: 1.8,
      fill: "none",
      stroke: colour,
      "stroke-width": 0.3,
    }),
    turn: tag("path", { d: "M0 -0.7l0.8 1.2h-1.6z", fill: "#fff" }),
    "Pac-Man": tag("circle", { r: 0.6, fill: cssColour("Y") }),
  }
}

export function drawDecision(grid: Grid, { question, target, turn }: Outcome): string {
  const marks = marksFor(question.asker as Name)
  const me = question.ghosts[question.asker]
  const within = (value: number, count: number): number =>
    Math.max(1 - MARGIN, Math.min(value, count + MARGIN - 2))
  const at = ({ x, y }: Tile, mark: string, more = ""): string =>
    tag(
      "g",
      { transform: `translate(${within(x, MAZE_COLUMNS) + 0.5} ${within(y, MAZE_ROWS) + 0.5}) ${more}` },
      mark,
    )
  const corridors = grid
    .openTiles()
    .map((tile) => `M${grid.column(tile) - HIDDEN_COLUMNS} ${grid.row(tile)}h1v1h-1z`)
  const height = (MAZE_ROWS + 2 * MARGIN) * TILE
  const key = Object.entries(marks).map(([name, mark], index) =>
    tag(
      "g",
      { transform: `translate(${22 + 80 * index} ${height + 8})` },
      tag("g", { transform: `scale(${TILE})` }, mark),
      text(14, 4, name, INK),
    ),
  )
  return drawing(
    WIDTH,
    height + KEY_HEIGHT,
    BACKGROUND,
    tag(
      "g",
      { transform: `translate(${(WIDTH - MAZE_COLUMNS * TILE) / 2} ${MARGIN * TILE}) scale(${TILE})` },
      tag("path", { d: corridors.join(""), fill: CORRIDOR }),
      at(question.pacman, marks["Pac-Man"]),
      at(me, marks.ghost),
      target ? at(target, marks.target) : "",
      turn === undefined ? "" : at(me, marks.turn, `rotate(${DEGREES[turn]}) translate(0 -1.7)`),
    ),
    ...key,
  )
}

export function describeDecision(
  { question, moment, target, turn, failure }: Outcome,
  now: Moment,
  names: string[],
): string {
  const { x, y } = question.ghosts[question.asker]
  const opening = `${howLongAgo(moment, now)}, with ${names[question.asker]} at tile ${x}, ${y}, your brain`
  const way = turn === undefined ? undefined : Direction[turn].toLowerCase()
  const fallback = question.decides === Mode.Chase ? "heads for Pac-Man" : "follows the usual rule"
  if (failure) return `${opening} failed, so he ${fallback}.`
  if (!target) return `${opening} chose to go ${way}.`
  return `${opening} gave the target ${target.x}, ${target.y}${way ? `, so he goes ${way}` : ""}.`
}
