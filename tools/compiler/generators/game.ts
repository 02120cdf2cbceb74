/**
 * Generates the game menu's labels, the demo's moves, and the functions that read a game's options from their
 * linked table.
 */
import { appendFrame, MOVE_BYTES } from "../../../src/screens/moves"
import { LAST_PRACTICE_LEVEL, MENU_ROWS } from "../../../src/screens/play/game-options"
import { DEMO } from "../../content/demo"
import { blankOptions, OptionsEntry } from "../../firmware/linker/options"
import { words } from "../../firmware/linker/table-writer"
import { constants, literal } from "./literals"

function demoMoves(): Buffer {
  const sticks = DEMO.rounds[0].flatMap(({ stick, frames }) => Array<number>(frames).fill(stick))
  const moves = Buffer.alloc(sticks.length * MOVE_BYTES)
  const length = sticks.reduce((used, stick) => appendFrame(moves, used, stick), 0)
  return moves.subarray(0, length)
}

export function gameSource(brainNames: string[], hasVersus: boolean): string {
  // These are functions, because constants would stay on the heap for ever.
  const optionReaders = `import { GameOptions } from "../screens/play/game-options"
import { readEntry } from "../tables/table"
function optionsAt(entry: number): GameOptions {
  const options = ${literal(blankOptions(hasVersus))} as GameOptions
  readEntry(OPTIONS_TABLE, entry, options)
  return options
}
export function firstOptions(): GameOptions { return optionsAt(${OptionsEntry.First}) }
export function demoOptions(): GameOptions { return optionsAt(${OptionsEntry.Demo}) }
`
  return (
    optionReaders +
    constants({
      MENU_LABELS: words([...MENU_ROWS, "DONE       < BACK   PLAY >"]),
      BRAIN_LABELS: words(brainNames),
      PRACTICE_LABELS: words([
        "OFF",
        ...Array.from({ length: LAST_PRACTICE_LEVEL }, (_, index) => `LEVEL ${index + 1}`),
      ]),
      DEMO_MOVES: demoMoves(),
    })
  )
}
