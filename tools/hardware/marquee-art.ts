/** The marquee, and the picture on the drawn cabinet's screen, from the game's own sprites. */
import { Direction } from "../../src/engine/geometry"
import { POSES } from "../../src/video/sprite-geometry"
import { Bitmap, CLEAR } from "../support/bitmap"
import { inDots, POSE_BITMAPS, SERIES } from "../content/artwork"
import { colourIndex, palette, sprite } from "../content/sheets"
import { builtInMaze, DEFAULT_MAZE } from "../content/maze/library"
import { tilesMarked } from "../content/maze/parse"
import { drawWalls, WALL } from "../content/maze/walls"
import { tag } from "../support/svg"

function cssColour(letter: string): string {
  return `#${palette[colourIndex(letter)].rgb.toString("hex")}`
}

function pixels(bitmap: Bitmap, x: number, y: number): string {
  const paths = new Map<string, string>()
  const letters = bitmap.letters().join("")
  for (let row = 0; row < bitmap.height; row++) {
    for (const run of letters.slice(row * bitmap.width, (row + 1) * bitmap.width).matchAll(/(.)\1*/g)) {
      if (run[1] !== CLEAR)
        paths.set(
          run[1],
          `${paths.get(run[1]) ?? ""}M${x + run.index} ${y + row}h${run[0].length}v1h-${run[0].length}z`,
        )
    }
  }
  return [...paths].map(([letter, d]) => tag("path", { d, fill: cssColour(letter) })).join("")
}

function fitted(
  width: number,
  height: number,
  box: [number, number, number, number],
  ...children: string[]
): string {
  return (
    tag("rect", { width, height, fill: "#07071a" }) +
    tag("svg", { width, height, viewBox: box.join(" ") }, ...children)
  )
}

/** Markup that fills a rectangle of this size from the origin. */
export function marqueeArt(width: number, height: number): string {
  const ghost = (name: number, heading: Direction): Bitmap => POSE_BITMAPS[name * POSES + heading * 8 + 1]
  const dots = Array.from({ length: 24 }, (_, index) =>
    tag("circle", { cx: 62 + index * 8, cy: 52, r: 1.2, fill: cssColour("d") }),
  )
  return fitted(
    width,
    height,
    [0, 0, 296, 70],
    tag("rect", {
      x: 3,
      y: 3,
      width: 290,
      height: 64,
      rx: 8,
      fill: "none",
      stroke: cssColour("B"),
      "stroke-width": 2,
    }),
    pixels(inDots("DOT", "Y"), 52, 12),
    pixels(inDots("CADE", "C"), 136, 12),
    pixels(ghost(0, Direction.Right), 14, 18),
    pixels(ghost(1, Direction.Right), 32, 18),
    pixels(ghost(2, Direction.Left), 251, 18),
    pixels(ghost(3, Direction.Left), 269, 18),
    pixels(sprite("pacman-wide").recoloured("k", CLEAR), 42, 45),
    pixels(SERIES.Fruit[0], 254, 45),
    ...dots,
  )
}

export function screenArt(width: number, height: number): string {
  const { layout } = builtInMaze(DEFAULT_MAZE)
  const dots = tilesMarked(layout, ".o").map(
    (tile) => `M${(tile >> 5) * 8 + 3} ${(tile & 31) * 8 + 3}h2v2h-2z`,
  )
  return fitted(
    width,
    height,
    [16, -20, 224, 288],
    pixels(drawWalls(layout, false).recoloured(WALL, "B"), 0, 0),
    tag("path", { d: dots.join(""), fill: cssColour("d") }),
  )
}
