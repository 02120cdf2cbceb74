/** What the page says to someone who paints, and has never seen the files. */
import { expect, test } from "vitest"
import { describePlainly } from "../../tools/workshop/page/folder/fault-words"
import { cellsOfFault } from "../../tools/workshop/page/make/maze/maze-faults"
import { paintTiles, plainMaze, rowsOf } from "../../tools/workshop/page/make/maze/maze-text"
import { assetText } from "../../tools/content/assets"
import { readingOf } from "../support/folders"

const LATTICE = assetText("assets/mazes/lattice.txt")
const painted = (text, mark, ...cells) =>
  paintTiles(
    rowsOf(text),
    cells.map(([x, y]) => ({ x, y })),
    mark,
    false,
  )
const faultsOf = (text) => readingOf({ "mazes/mine.txt": text }).faults

test.each([
  [painted(LATTICE, ".", [2, 2]), "corridors must be one tile wide. Paint a wall"],
  [painted(plainMaze(), ".", [2, 2]), "Join it up"],
  [painted(LATTICE, " ", [27, 1]), "a tunnel needs both ends"],
  [painted(LATTICE, " ", [5, 0]), "tunnels run only sideways"],
  [painted(LATTICE, ".", [13, 14]), "the ghosts have no house"],
  [painted(LATTICE, "o", [2, 1], [3, 1], [4, 1], [5, 1], [6, 1]), "the limit is 8"],
])("a painted maze's fault %# is put in a painter's words", (text, words) => {
  const said = faultsOf(text).map(describePlainly).join("\n")
  expect(said).toMatch(/^The maze mine: /)
  expect(said).toContain(words)
  expect(said).not.toMatch(/#|--|line \d|column|character|\.txt/)
})

test("the whole of an open space is marked", () => {
  const text = painted(LATTICE, ".", [2, 2], [2, 3])
  const cells = cellsOfFault(rowsOf(text), faultsOf(text)[0])
  expect(new Set(cells.map(({ x, y }) => `${x},${y}`))).toEqual(
    new Set([1, 2, 3, 4].flatMap((y) => [`1,${y}`, `2,${y}`])),
  )
})

test.each([
  [
    { "dotcade.json": '{ "names": { "inky": "Much too long" } }' },
    /^A ghost's name: a name has from 1 to 10 characters.$/,
  ],
  [{ "dotcade.json": '{ "title": "" }' }, /^The title: the title is empty.$/],
  [
    { "dotcade.json": `{ "tagline": "${"x".repeat(29)}" }` },
    /^The line under the title: this line has room for 28 characters.$/,
  ],
  [{ "sprites.txt": "hero-ajar\n.." }, /^A picture: "Half open" is empty/],
  [{ "sprites.txt": "fruit-1\nRz" }, /^sprites.txt: line 2: /],
  [{ "dotcade.json": '{ "version": 9 }' }, /^dotcade.json: line 1: version: /],
])("a fault in %o names a file only if it must be mended as text", (files, words) => {
  expect(describePlainly(readingOf(files).faults[0])).toMatch(words)
})
