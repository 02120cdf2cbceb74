import { createHash } from "node:crypto"
import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { compileMaze } from "../../tools/content/maze/compile"
import { builtInMaze } from "../../tools/content/maze/built-in"
import { parseMaze } from "../../tools/content/maze/parse"
import { drawWalls, WALL } from "../../tools/content/maze/walls"

const INITIALS = readFileSync("test/fixtures/initials.txt", "utf8")

/** How many separate pieces these cells make, in a square of this size that is stored line by line. */
function countPieces(cells, size) {
  const left = new Set(cells)
  let pieces = 0
  for (const first of left) {
    pieces++
    const queue = [first]
    for (const cell of queue)
      queue.push(...[cell, cell - 1, cell + 1, cell - size, cell + size].filter((next) => left.delete(next)))
  }
  return pieces
}

test.each([
  ["arcade", "a68759478235"],
  ["lattice", "00dbaa4eac6a"],
  ["orchard", "a09bb6fa2941"],
  ["seedling", "61e538c4a54f"],
])("the walls of %s are drawn as they always were", (name, digest) => {
  const hash = createHash("sha256")
  for (const square of [false, true])
    hash.update(drawWalls(builtInMaze(name).layout, square).letters().join(""))
  expect(hash.digest("hex").slice(0, 12)).toBe(digest)
})

test.each([
  ["letters", INITIALS],
  ["mirrored letters", INITIALS.replace(/.+/g, (row) => [...row].reverse().join(""))],
  [
    "thick walls that share one side of a tile, and a post",
    `#############
#...........#
#.##.####.#.#
#.##.####...#
#.##...####.#
#.####.####.#
#...##......#
###.#######.#
#...........#
#.###-#####.#
#.#     ###.#
#.#########.#
#...........#
#############`,
  ],
])("walls that touch are drawn in one piece: %s", (_, text) => {
  const layout = parseMaze(text, "maze.txt")
  const letters = drawWalls(layout, false).letters()
  const pixels = [...letters.keys()].filter((at) => letters[at] === WALL)
  const tiles = [...layout.grid.open.keys()].filter((tile) => !layout.grid.open[tile])
  expect(countPieces(pixels, 256)).toBe(countPieces(tiles, 32))
})

const FIELD = `####################
#o................o#
#..................#
#...####....#......#
#...#.......#......#
#...###.....#......#
#...#.......#......#
#...####....####...#
#..................#
#..................#
#......##--##......#
#......#    #......#
#......######......#
#..................#
#o.......P........o#
####################`

test.each([
  ["letters on a field", FIELD],
  ["an indented field below blank lines", `\n\n${FIELD.replace(/^/gm, "  ")}`],
  ["one wide corner", INITIALS.replace("#.#######.#.###.###.#", "#..######.#.###.###.#")],
])("the lines that the message offers mend %s", (_, text) => {
  let message = ""
  try {
    parseMaze(text, "maze.txt")
  } catch (error) {
    message = error.message
  }
  const [, first, last = first, rows] = /replace lines? (\d+)(?: to (\d+))? with:\n([^]*)/.exec(message)
  const mended = text
    .split("\n")
    .toSpliced(first - 1, last - first + 1, rows)
    .join("\n")
  expect(compileMaze("mended", parseMaze(mended, "maze.txt")).foodCount).toBeGreaterThan(80)
  expect([...text].every((mark, at) => mended[at] === mark || (mark === "." && mended[at] === "#"))).toBe(
    true,
  )
})
