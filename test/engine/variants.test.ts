/** The junior temper, the hard and fast games, and the tour. */
import { expect, test } from "vitest"
import { game, Phase } from "../../src/engine/game"
import { Direction, xOf } from "../../src/engine/geometry"
import { blinky, clyde, ghosts, inky, Mode, pinky, Place } from "../../src/engine/ghost"
import { hardLevelOf } from "../../src/engine/levels"
import { modeTimers, startFright } from "../../src/engine/modes"
import { pacman } from "../../src/engine/pacman"
import { food, player, playerIndex } from "../../src/engine/player"
import { round } from "../../src/engine/round"
import { maze, setup } from "../../src/engine/setup"
import { temperChecksum, checksumsOf } from "../../tools/content/checksums"
import { ARCADE_GAME } from "../../tools/content/choices"
import { setupFor } from "../../tools/content/game-setup"
import { checkUnchanged, formatStickFile, newStickFile, parseStickFile } from "../../tools/content/stick-file"
import { botGame } from "../../tools/lab/play-bot"
import { beginPlay, putGhost, putPacman, screenTile, step, stepUntil } from "../support/games"

/** Puts Pac-Man inside a wall, where no ghost can catch him. */
function hide() {
  putPacman(screenTile(3, 6), Direction.Up)
}

function clearLevel() {
  player.dotsEaten = maze.foodCount
  round.isOver = true
  step(1)
  stepUntil(() => game.phase === Phase.Playing)
}

function loseALife() {
  putGhost(blinky, pacman.position, Direction.Left)
  step(1)
  stepUntil(() => game.phase === Phase.Playing)
}

test("junior's ghosts stay blue three times as long, and flash before the end", () => {
  beginPlay({ temper: "junior" })
  hide()
  startFright()
  expect(stepUntil(() => blinky.flashing)).toBeGreaterThan(15 * 60)
  stepUntil(() => !modeTimers.frightTicks)
  expect(round.frame).toBe(18 * 60)
})

test("each ghost has its own share of the blue time, above or below 100", () => {
  beginPlay({ temper: "junior" })
  // The built-in tempers are shared, so this game gets a copy.
  setup.temper = { ...setup.temper, frightTime: [50, 100, 250, 1000] }
  loseALife()
  hide()
  startFright()
  const calmedAt = ghosts.map((ghost) => (stepUntil(() => ghost.mode !== Mode.Frightened), round.frame))
  expect(calmedAt).toEqual([180, 360, 900, 3600])
})

test.each([1, 5])(
  "on level %i junior's ghosts leave the house ten seconds apart, after a death too",
  (level) => {
    beginPlay({ temper: "junior", level })
    for (let life = 0; life < 2; life++) {
      hide()
      const leftAt = [pinky, inky, clyde].map(
        (ghost) => (stepUntil(() => ghost.place !== Place.Waiting), round.frame),
      )
      expect(leftAt).toEqual([600, 1200, 1800])
      loseALife()
    }
  },
)

test("the junior temper keeps the checksum that saved games hold", () => {
  expect(temperChecksum(setupFor({ temper: "junior" }).temper)).toBe("abab24db")
})

test("the hard game leaves out levels 1, 3, 6, 19 and 20", () => {
  const levels = Array.from({ length: 30 }, (_, index) => index + 1)
  expect(levels.slice(0, 25).map(hardLevelOf)).toEqual(
    levels.filter((level) => ![1, 3, 6, 19, 20].includes(level)),
  )
})

test.each([1, 2, 3, 4, 15, 16])("hard level %i moves everyone as the level that it stands for", (level) => {
  const firstRound = (choices) => {
    const frames = []
    for (const stick of botGame(setupFor(choices), 1, 1800)) {
      if (stick !== undefined && game.rounds === 1)
        frames.push([pacman, ...ghosts].map((actor) => actor.position).join())
    }
    return frames
  }
  expect(firstRound({ level, hard: 1 })).toEqual(firstRound({ level: hardLevelOf(level) }))
})

test("a fast Pac-Man covers level 1's dots in half the time, and never passes two pixels a frame", () => {
  const framesAlongTheBottom = (choices, hasDots) => {
    beginPlay(choices)
    if (!hasDots) food.fill(0)
    putPacman(screenTile(1, 32), Direction.Right)
    return stepUntil(() => xOf(pacman.position) >= xOf(screenTile(21, 32)), Direction.Right)
  }
  expect([{}, { fast: 1 }].map((choices) => framesAlongTheBottom(choices, true))).toEqual([182, 91])
  expect([1, 5, 21].map((level) => framesAlongTheBottom({ fast: 1, level }, false))).toEqual([81, 81, 81])
})

test("a tour plays each maze for two levels with all of its dots, and then starts again", () => {
  beginPlay({ maze: "orchard", tour: ["arcade", "lattice"], ghosts: "astar" })
  const played = []
  for (let level = 1; level <= 7; level++) {
    expect(food.filter(Boolean)).toHaveLength(maze.foodCount)
    played.push(maze.name)
    clearLevel()
  }
  expect(played.join(" ")).toBe("orchard orchard arcade arcade lattice lattice orchard")
})

test("on a tour each player comes back to their own maze and dots", () => {
  beginPlay({ tour: ["lattice"], players: 2, level: 2 })
  clearLevel()
  step(30, Direction.Left)
  const dots = Buffer.from(food)
  loseALife()
  expect([playerIndex, maze.name, pacman.position]).toEqual([1, "arcade", maze.start])
  loseALife()
  expect([playerIndex, maze.name, pacman.position, food]).toEqual([0, "lattice", maze.start, dots])
})

test("a saved game holds these settings only when they are in use, and notices a changed maze in its tour", () => {
  const choices = { ...ARCADE_GAME, hard: 1, fast: 1, speed: 1, tour: ["orchard", "lattice"] }
  const { mazes, temper } = setupFor(choices)
  const known = checksumsOf(mazes, [temper])
  const save = (each) => `${formatStickFile(newStickFile(each, known))}L1`
  expect(save(ARCADE_GAME)).not.toMatch(/hard|fast|speed|tour/)
  expect(save(choices)).toContain("hard on\nfast on\nspeed 3/4\ntour orchard lattice\n")
  const file = parseStickFile(save(choices), "game.stick")
  expect(file.choices).toEqual(choices)
  checkUnchanged(file, known, "game.stick")
  known.maze.lattice = "0badf00d"
  expect(() => checkUnchanged(file, known, "game.stick")).toThrow(
    /"lattice" has changed.*"tour-checksum" line/,
  )
})

test.each([
  ["hard yes", '"hard" must be one of off, on, not "yes"'],
  ["speed 50", '"speed" must be one of full, 3/4, half'],
  ["tour", '"tour" takes a list of 1 to 64 mazes'],
])("%j is refused", (line, cause) => expect(() => parseStickFile(`${line}\nL1`, "game.stick")).toThrow(cause))
