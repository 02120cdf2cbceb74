/** The game menu's lists, the demo, and the tempers. */
import { newGame } from "../../../src/engine/game"
import { snapshotBytes } from "../../../src/engine/snapshot"
import { appendFrame, MOVE_BYTES } from "../../../src/screens/moves"
import { LAST_PRACTICE_LEVEL, MENU_ROWS, NO_AIDS } from "../../../src/screens/play/game-options"
import { blankTemper } from "../../../src/tables/shapes"
import { ARCADE_GAME, Catalogue, GameChoices, numberedChoices } from "../../content/choices"
import { setupFor } from "../../content/game-setup"
import { CompiledMaze } from "../../content/maze/compile"
import { parseStickFile } from "../../content/stick-file"
import { NamedTemper } from "../../content/tempers"
import { projectPath, readText } from "../../support/files"
import { constants, literal, words } from "./literals"
import { writeTable } from "./table-writer"

/** For one player, against the ghosts that have the most in mind. */
function largestSnapshot(mazes: CompiledMaze[]): number {
  const setups = mazes.flatMap((maze) => ["astar", "pack"].map((ghosts) => setupFor({ ghosts }, maze)))
  return Math.max(...setups.map((setup) => (newGame(setup), snapshotBytes())))
}

export function gameSource(catalogue: Catalogue, mazes: CompiledMaze[], level: number): string {
  const demo = parseStickFile(readText(projectPath("assets/demo.stick")), "assets/demo.stick")
  const sticks = demo.rounds[0].flatMap(({ stick, frames }) => Array<number>(frames).fill(stick))
  const moves = Buffer.alloc(sticks.length * MOVE_BYTES)
  const length = sticks.reduce((used, stick) => appendFrame(moves, used, stick), 0)
  // A function, since a constant would stay on the heap.
  const order = (name: string, choices: GameChoices): string =>
    `export function ${name}(): GameOptions { return ${literal({ ...numberedChoices(choices, catalogue), ...NO_AIDS })} }\n`
  return (
    `import { GameOptions } from "../screens/play/game-options"\n${order("firstOptions", { ...ARCADE_GAME, ...catalogue.first, level })}${order("demoOptions", demo.choices)}` +
    constants({
      MENU_LABELS: words([...MENU_ROWS, "< BACK      PLAY >"]),
      BRAIN_LABELS: words(catalogue.ghosts),
      PRACTICE_LABELS: words([
        "OFF",
        ...Array.from({ length: LAST_PRACTICE_LEVEL }, (_, index) => `LEVEL ${index + 1}`),
      ]),
      DEMO_MOVES: moves.subarray(0, length),
      SNAPSHOT_BYTES: largestSnapshot(mazes),
    })
  )
}

export function tempersSource(tempers: NamedTemper[]): string {
  return constants({ TEMPER_TABLE: writeTable("tempers", tempers, blankTemper(), (temper) => temper) })
}
