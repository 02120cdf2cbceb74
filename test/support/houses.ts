import { readFileSync } from "node:fs"
import { compileMaze } from "../../tools/content/maze/compile"
import { parseMaze } from "../../tools/content/maze/parse"

/** Returns the arcade's maze, with these rows in place of its house. */
function withHouse(name, ...house) {
  const rows = readFileSync("assets/mazes/arcade.txt", "utf8").split("\n")
  for (let row = 0; row < 5; row++)
    rows[12 + row] = rows[12 + row].slice(0, 10) + (house[row] ?? "########") + rows[12 + row].slice(18)
  return compileMaze(name, parseMaze(rows.join("\n"), name))
}

export const ODD_HOUSES = [
  withHouse("smallest", "###-####", "##   ###"),
  withHouse("wide-gap", "##   ###", "#     ##", "#     ##"),
  withHouse("off-centre", "#--#####", "#      #", "#      #", "#      #"),
]
