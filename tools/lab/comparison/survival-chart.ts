import { drawing, tag, text } from "../../support/svg"
import { BACKGROUND, INK } from "../search-picture"
import { Spread } from "./games"

const MAZE_COLOURS = ["#5a78ff", "#22c0b8", "#b878ff", "#f09838", "#58d870"]
const [LEFT, TOP, SPAN, BAR] = [110, 74, 560, 13]

/** `seconds` is by brain, then by maze. It has nothing where a brain failed. */
export function survivalChart(brains: string[], mazes: string[], seconds: (Spread | undefined)[][]): string {
  const group = mazes.length * BAR + 12
  const scale = SPAN / Math.max(...seconds.flat().map((spread) => spread?.upper ?? 1))
  const colour = (maze: number): string => MAZE_COLOURS[maze % MAZE_COLOURS.length]
  const bar = (spread: Spread | undefined, maze: number, y: number): string[] => {
    const label = (x: number, words: string): string =>
      text(x + 5, y + 10, words, { ...INK, "font-size": 11 })
    if (!spread) return [label(LEFT, "failed")]
    const { lower, median, upper } = spread
    return [
      tag("rect", { x: LEFT, y, width: median * scale, height: BAR - 2, fill: colour(maze) }),
      tag("rect", {
        x: LEFT + lower * scale,
        y: y + 4.75,
        width: (upper - lower) * scale,
        height: 1.5,
        ...INK,
      }),
      label(LEFT + upper * scale, median.toFixed(0)),
    ]
  }
  return drawing(
    LEFT + SPAN + 60,
    TOP + brains.length * group + 6,
    BACKGROUND,
    text(16, 28, "Seconds that the bot survives: the median, and a line over the middle half of its games", {
      ...INK,
      "font-size": 17,
    }),
    ...mazes.flatMap((maze, index) => [
      tag("rect", { x: LEFT + index * 115, y: 44, width: 12, height: 12, fill: colour(index) }),
      text(LEFT + index * 115 + 18, 55, maze, INK),
    ]),
    ...brains.flatMap((brain, row) => [
      text(LEFT - 10, TOP + row * group + (mazes.length * BAR) / 2 + 4, brain, {
        ...INK,
        "text-anchor": "end",
      }),
      ...seconds[row].flatMap((spread, maze) => bar(spread, maze, TOP + row * group + maze * BAR)),
    ]),
  )
}
