/** Measures how many positions a bot in the sandbox can look at in a second of CPU time. */
import "../../support/device-globals"
import { setupFor } from "../../content/game-setup"
import { botGame } from "../../lab/play-bot"
import { playerClass } from "../../sandbox/in-engine"
import { startBot } from "../../sandbox/start"

const FRAMES = 1200
const text = `import { clone } from "dotcade/brain"
let positions = 0
function best(game, depth) {
  if (!depth) return game.score + 5000 * game.lives - game.pacman().x
  const next = ({ heading }) => (positions++, best(game.clone().step(heading, 8), depth - 1))
  return Math.max(...game.neighbours(game.pacman()).map(next))
}
export function steer() {
  positions = 0
  const value = best(clone(), 7)
  console.log(positions)
  return value & 3
}`

const bot = await startBot({ name: "bench", path: "bench.ts", text })
for (const ghosts of ["arcade", "team"]) {
  let positions = 0
  const player = playerClass(bot, { onLog: (line) => (positions += Number(line.text)) })
  const before = process.cpuUsage()
  Array.from(botGame(setupFor({ ghosts }), 1, FRAMES, player))
  const { user, system } = process.cpuUsage(before)
  console.log(
    `${ghosts}: ${positions} positions, ${Math.round((1e6 * positions) / (user + system))} a second`,
  )
}
