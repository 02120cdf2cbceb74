/** Prints a block for assets/patterns.txt: one pattern for all the levels that it is given. */
import "../support/device-globals"
import { columnOf, rowOf } from "../../src/engine/geometry"
import { setupFor } from "../content/game-setup"
import { TURN_LETTERS } from "../content/pattern"
import { findPattern } from "../lab/solver"

const levels = process.argv.slice(2).map(Number)
const turns = findPattern({
  setups: levels.map((level) => setupFor({ level })),
  sparesGhosts: true,
  passes: [30, 100, 300, 800].map((width) => ({ width, mayReverse: false })),
})
if (!turns) throw new Error("no one pattern was found for all these levels")
const words = turns.map(({ tile, direction }) => `${TURN_LETTERS[direction]}${columnOf(tile)},${rowOf(tile)}`)
console.log(`levels ${levels.join(" ")}:\n${words.join(" ").replace(/(.{100,}?) /g, "$1\n")}`)
