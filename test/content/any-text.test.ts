/** Whatever a file holds, its reader answers: with a value that plays, or with a plain message. */
import fc from "fast-check"
import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { setupFor } from "../../tools/content/game-setup"
import { compileMaze } from "../../tools/content/maze/compile"
import { parseMaze } from "../../tools/content/maze/parse"
import { parseStickFile } from "../../tools/content/stick-file"
import { loadTempers } from "../../tools/content/tempers"
import { botGame } from "../../tools/lab/bot-game"
import { UserError } from "../../tools/support/errors"
import { scratchFolder } from "../support/command"

const scratch = scratchFolder()
const numRuns = Number(process.env.FUZZ_RUNS ?? 150)

function playMaze(text) {
  const maze = compileMaze("any", parseMaze(text, "any"))
  for (const ghosts of ["arcade", "team", "random"]) Array.from(botGame(setupFor({ ghosts }, maze), 1, 200))
}

test.each([
  [
    "maze",
    playMaze,
    ["assets/mazes/arcade.txt", "test/fixtures/thin-walls.txt", "test/fixtures/one-loop-tunnel.txt"],
    "## ..o-=:~PFG%|_\n\t",
  ],
  [
    "stick",
    (text) => parseStickFile(text, "any"),
    ["test/fixtures/released/games/arcade-arcade-arcade.stick"],
    "ULDR-0123456789 #:,e\n",
  ],
  [
    "temper",
    (text) => loadTempers(scratch.write("any.json", text)),
    ["assets/tempers.json"],
    '{}[]":,-5e.\\/*\n',
  ],
])("any %s file gets an answer", (_, read, samples, alphabet) => {
  const edit = fc.tuple(fc.nat(999), fc.constantFrom(...alphabet), fc.constantFrom(1, 1, 1, 1, 0, 2))
  const edited = fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 6 }))
    .map(([path, edits]) =>
      edits.reduce(
        (text, [place, character, replaced]) => {
          const at = place % text.length
          return text.slice(0, at) + character + text.slice(at + replaced)
        },
        readFileSync(path, "utf8"),
      ),
    )
  const answers = (text) => {
    try {
      read(text)
    } catch (error) {
      expect(error).toBeInstanceOf(UserError)
    }
  }
  fc.assert(fc.property(fc.oneof({ arbitrary: edited, weight: 5 }, fc.string({ unit: "binary" })), answers), {
    seed: 1,
    numRuns,
  })
})
