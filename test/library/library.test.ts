/** The library as its users get it: the built bundle, through the package's own name. */
import { readFileSync } from "node:fs"
import { runInNewContext } from "node:vm"
import * as dotcade from "dotcade"
import { build } from "esbuild"
import fc from "fast-check"
import { describe, expect, test } from "vitest"
import * as api from "../../src/engine/brains/user/api"
import { game as engine, newGame, Phase, stepGame } from "../../src/engine/game"
import { CENTRED } from "../../src/engine/geometry"
import { ghosts } from "../../src/engine/ghost"
import { pacman } from "../../src/engine/pacman"
import { player, playerIndex } from "../../src/engine/player"
import { BUILT_IN_BRAINS } from "../../tools/content/built-in-brains"
import { mazeChecksum } from "../../tools/content/checksums"
import { setupFor } from "../../tools/content/game-setup"
import { formatStickFile, parseStickFile, StickReader } from "../../tools/content/stick-file"
import { recordBotGame } from "../../tools/lab/bot-game"
import { recordVersusGame } from "../../tools/lab/ghost-bot"
import { botGame } from "../../tools/lab/play-bot"
import { onScreen, traceRows } from "../../tools/lab/replay"
import { playerClass } from "../../tools/sandbox/in-engine"
import { API_NAMES } from "../../tools/sandbox/interpreter/modules"
import { startBot } from "../../tools/sandbox/start"
import { runCommand } from "../support/command"
import { REFERENCE_GAMES, referenceGame, rowsLike } from "../support/games"
import { loadMaze } from "../support/load"
import { RELEASED } from "../support/released-games"

const { Direction, Game, Name } = dotcade
const read = (path) => readFileSync(path, "utf8")
const given = (stick) => (stick === CENTRED ? null : stick)
const LAGOON_PATH = "examples/reef/mazes/lagoon.txt"
const LAGOON = read(LAGOON_PATH)
const NAMES = [0, 1, 2, 3]

describe("saved games", () => {
  test.each(REFERENCE_GAMES)("%s matches the reference, and saves as the same game", (name) => {
    const { file, rows } = referenceGame(name)
    const reader = new StickReader(file)
    const game = new Game({ level: file.choices.level, lives: file.choices.lives })
    const [traced, lastFrames] = [[], []]
    for (let stick; !game.isOver && (stick = reader.at(game.round, game.frame())) !== undefined;) {
      const { round } = game
      const moment = `${round},${game.frame() + 1},`
      const { pacman, ghosts } = game.step(given(stick)).positions()
      const eaten = 244 - game.dots().length - game.energizers().length
      if (game.round !== round || game.isOver) lastFrames.push(moment)
      else traced.push(moment + [...ghosts, pacman].flatMap(({ x, y }) => [x, y]).concat(eaten))
    }
    // After a round's last frame a Game has moved on to the next round, so only its saved game shows that frame.
    expect(rowsLike(rows, traced)).toEqual(
      rows.filter((row) => !lastFrames.some((each) => row.startsWith(each))),
    )
    const saved = parseStickFile(game.toStick(), name)
    expect(rowsLike(rows, [...traceRows(saved, setupFor(saved.choices))])).toEqual(rows)
    expect(Game.fromStick(read(`test/fixtures/games/${name}.stick`)).toStick()).toBe(game.toStick())
  })

  test.each(Object.entries(JSON.parse(read(`${RELEASED}/traces.json`))))(
    "the released game %s loads",
    (name, trace) => {
      // Two of these name their maze by its path.
      const text = read(`${RELEASED}/games/${name}.stick`)
      const path = /^maze (test\S*)/m.exec(text)?.[1]
      const game = path
        ? Game.fromStick(text.replace(`maze ${path}`, "maze own"), { mazes: { own: read(path) } })
        : Game.fromStick(text)
      const moves = parseStickFile(game.toStick(), name).rounds.flat()
      expect([game.scores, moves.reduce((sum, move) => sum + move.frames, 0)]).toEqual([
        trace.scores,
        trace.frames,
      ])
    },
  )

  test("every setting is saved, and a game with your own content loads by its checksums", () => {
    const tempers = '\uFEFF{ “slow”: { "blinky": { "speed": -20 } } }'
    const plain = { level: 2, ghosts: "team", temper: "slow", seed: 9, players: 2, lives: 4, bonus: 0 }
    const maze = `\uFEFF${LAGOON.replaceAll("\n", "\r\n")}`
    const game = new Game({
      ...plain,
      hard: true,
      fast: "on",
      speed: "half",
      maze,
      tour: ["orchard", LAGOON],
      tempers,
    })
    const text = game.step(Direction.Left, 900).toStick()
    expect(parseStickFile(text, "")).toMatchObject({
      choices: { ...plain, hard: 1, fast: 1, speed: 2, maze: "custom", tour: ["orchard", "custom-2"] },
      checksums: { maze: mazeChecksum(loadMaze(LAGOON_PATH)) },
      scores: game.scores,
    })
    const loaded = Game.fromStick(text, { mazes: { lagoon: LAGOON }, tempers })
    expect(stateOf(loaded.step(Direction.Up, 200))).toEqual(stateOf(game.step(Direction.Up, 200)))
    expect(() => Game.fromStick(text, { tempers })).toThrow('no maze called "custom"')
    expect(() => Game.fromStick(text, { mazes: { lagoon: LAGOON }, tempers: '{ "slow": {} }' })).toThrow(
      "has changed",
    )
  })

  test("a game can be saved before its first move, and stays as it is once it is over", () => {
    const game = Game.fromStick(new Game({ lives: 1 }).toStick())
    expect([game.round, game.frame(), game.score, game.isOver]).toEqual([1, 0, 0, false])
    const text = game.step(null, 100_000).toStick()
    expect([game.isOver, game.lives, game.step(Direction.Up, 8).toStick()]).toEqual([true, 0, text])
  })
})

function stateOf(view) {
  const { score, lives, level, round, player, isOver } = view
  const seen = [
    view.positions(),
    view.frame(),
    view.fruit(),
    NAMES.map(view.frightLeft),
    NAMES.map(view.ghost),
  ]
  return JSON.stringify([score, lives, level, round, player, isOver, seen])
}

/** Plays a bot's game on the plain engine, which is not the library's copy. It gives the state before each frame. */
function loneGame(choices) {
  const file = recordBotGame(choices, 5, 4500)
  const sticks = file.rounds.flat().flatMap(({ stick, frames }) => Array(frames).fill(stick))
  const positions = () => ({
    pacman: onScreen(pacman.position),
    ghosts: ghosts.map((each) => onScreen(each.position)),
  })
  const state = () => {
    while (engine.phase !== Phase.Playing && engine.phase !== Phase.Finished) stepGame(CENTRED)
    const isOver = engine.phase === Phase.Finished
    return stateOf({ ...api, ...player, positions, round: engine.rounds, player: playerIndex, isOver })
  }
  newGame(setupFor(choices))
  return { choices, file, sticks, states: [state(), ...sticks.map((stick) => (stepGame(stick), state()))] }
}

test("games and their clones, in any order, play as lone games do", () => {
  const lone = BUILT_IN_BRAINS.flatMap((ghosts, seed) => [
    loneGame({ ghosts, seed, players: 2, temper: "moody", maze: "lattice" }),
    loneGame({
      ghosts,
      seed,
      players: 2 - (seed & 1),
      level: 2,
      fast: 1,
      lives: 5,
      temper: "junior",
      maze: "seedling",
      tour: ["lattice"],
    }),
  ])
  const reached = new Set()
  const act = fc.record({
    kind: fc.constantFrom("step", "step", "clone", "clone and step", "stray", "search", "look"),
    pick: fc.nat(),
    frames: fc.oneof(fc.integer({ min: 0, max: 20 }), fc.integer({ min: 0, max: 1500 })),
  })
  const picks = fc.array(fc.constantFrom(...lone.keys()), { minLength: 1, maxLength: 3 })
  const property = fc.property(picks, fc.array(act, { minLength: 60, maxLength: 120 }), (picks, acts) => {
    const games = picks.map((pick) => {
      const { choices } = lone[pick]
      return { ...lone[pick], at: 0, game: new Game({ ...choices, fast: !!choices.fast }) }
    })
    const look = ({ game, states, at, choices }) => {
      expect(stateOf(game)).toBe(states[at])
      reached
        .add(choices.ghosts)
        .add(`player ${game.player}`)
        .add(choices.tour && `tour, level ${game.level}`)
    }
    for (const { kind, pick, frames } of acts) {
      // Picking among the latest makes long lines of clones.
      let one = games.at(-1 - (pick % Math.min(games.length, 5)))
      if (kind.startsWith("clone")) games.push((one = { ...one, game: one.game.clone() }))
      if (kind === "stray") one.game.clone().step(pick & 3, frames)
      if (kind === "search") one.game.distance(one.game.pacman(), { x: pick % 28, y: frames % 31 })
      if (kind === "look") look(one)
      const end = kind.endsWith("step") ? Math.min(one.at + frames, one.sticks.length) : 0
      while (one.at < end) {
        const from = one.at
        while (one.at < end && one.sticks[one.at] === one.sticks[from]) one.at++
        one.game.step(given(one.sticks[from]), one.at - from)
      }
    }
    games.forEach(look)
    const last = games.at(-1)
    look({ ...last, game: Game.fromStick(last.game.toStick()) })
  })
  fc.assert(property, { seed: 1, numRuns: 120 })
  expect([...reached]).toEqual(expect.arrayContaining([...BUILT_IN_BRAINS, "player 1", "tour, level 3"]))
})

test("a short step that ends a round is the same when its game is swapped out and back", () => {
  for (const game = new Game({ players: 2, lives: 1 }); !game.isOver;) {
    const copy = game.clone().step(Direction.Right, 16)
    const expected = stateOf(game.step(Direction.Right, 8).step(Direction.Right, 8))
    expect([stateOf(copy.clone()), copy.toStick()]).toEqual([expected, game.toStick()])
  }
})

test("one function gives the same answers for a bot and for a Game", async () => {
  const LOOK = `({ pacman, ghost, score, lives, level, fruit, ahead, isWall, neighbours, exits, distance, route, dots,
      energizers, hasDot, hasEnergizer, mode, frightLeft, frame, random }) => {
    const tile = { x: random(400) / 10 - 6, y: random(400) / 10 - 4, heading: random(4) }
    const all = JSON.stringify([pacman(), ghost(random(4)), score, lives, level, fruit(), ahead(tile, random(4), 1.5),
      isWall(tile), neighbours(tile), exits(tile), distance(tile, pacman()), route(pacman(), tile), dots(), energizers(),
      hasDot(tile), hasEnergizer(tile), dots().every(hasDot), mode(), mode(2), frightLeft(), frightLeft(1), frame()])
    return [...all].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0, 0)
  }`
  const functions = API_NAMES.filter((name) => !(name in dotcade) && !["ALL_MODES", "clone"].includes(name))
  expect(functions.filter((name) => !LOOK.includes(name))).toEqual([])
  const text = `import * as view from "dotcade/brain"\nexport function steer() { console.log((${LOOK})(view)); return 0 }`
  const [inBot, inGame] = [[], []]
  const bot = await startBot({ name: "looker", path: "looker.ts", text })
  const looker = new (playerClass(bot, { onLog: (line) => inBot.push(Number(line.text)) }))(0)
  const settings = { ghosts: "team", seed: 3, level: 5, temper: "fierce" }
  const [game, look] = [new Game(settings), runInNewContext(LOOK)]
  let frames = 0
  for (const stick of botGame(setupFor(settings), 1, 4000)) {
    if (stick !== undefined) game.step(given(stick))
    if (engine.phase !== Phase.Playing || ++frames % 40) continue
    looker.steer()
    if (inBot.length > inGame.length) inGame.push(look(game))
  }
  expect(inGame).toEqual(inBot)
  expect([inGame.length > 30, game.round > 1]).toEqual([true, true])
})

test("a clone continues its original's random numbers, which leave the ghosts alone", () => {
  const [game, other] = [0, 1].map(() => new Game({ ghosts: "random" }).step(null, 500))
  game.random(1024)
  const numbers = (each) => NAMES.map(() => each.random(1024))
  expect(numbers(game.clone())).toEqual(numbers(game))
  expect(stateOf(game.step(null, 500))).toBe(stateOf(other.step(null, 500)))
})

describe("a ghost's turn", () => {
  test.each(BUILT_IN_BRAINS)("takes the place of the choice of %s, in that game alone", (ghosts) => {
    const [game, untouched] = [0, 1].map(() => new Game({ ghosts, level: 5, seed: 2 }))
    let taken = 0
    for (; !game.isOver; game.step(Direction.Left, 5))
      for (const name of NAMES)
        for (const turn of game.ghostTurns(name)) {
          const copy = game.clone().turnGhost(name, turn)
          const { x, y, heading } = game.ghost(name)
          while (copy.ghost(name).x === x && copy.ghost(name).y === y && copy.ghostTurns(name).length)
            copy.step(null)
          // The round may end first, or the rules may turn the ghost back.
          if (copy.round !== game.round || copy.isOver || copy.mode(name) !== game.mode(name)) continue
          if (copy.ghost(name).x === x && copy.ghost(name).y === y) continue
          expect(copy.ghost(name).heading).toBe(turn)
          taken += turn !== heading
        }
    expect(taken).toBeGreaterThan(20)
    expect(game.toStick()).toBe(untouched.step(Direction.Left, 100_000).toStick())
  })

  test("cannot be saved, even from a clone", () => {
    const game = new Game().turnGhost(Name.Blinky, Direction.Left)
    expect(() => game.clone().toStick()).toThrow("cannot be saved after turnGhost()")
  })
})

test.each([
  [() => new Game(null), "the settings must be a plain object, not null"],
  [() => new Game({ levle: 2 }), 'no setting called "levle"; choose from level, ghosts'],
  [() => new Game({ level: 0 }), '"level" must be a whole number from 1 to 1000000, not 0'],
  [() => new Game({ seed: "1" }), '"seed" must be a whole number from 0 to 2147483647, not "1"'],
  [() => new Game({ hard: "yes" }), '"hard" must be one of false, true, "off", "on", not "yes"'],
  [() => new Game({ speed: true }), '"speed" must be one of "full", "3/4", "half", not true'],
  [() => new Game({ ghosts: "mine" }), 'no ghosts called "mine"; choose from arcade, random'],
  [() => new Game({ temper: "cross" }), 'no temper called "cross"'],
  [() => new Game({ maze: "mine.txt" }), 'no maze called "mine.txt"; choose from arcade, lattice'],
  [() => new Game({ maze: readFileSync(LAGOON_PATH) }), '"maze" must be a string, not bytes'],
  [() => new Game({ maze: LAGOON.replace(".", "?") }), /the maze "custom": line \d+, column \d+/],
  [() => new Game({ tour: "lattice" }), '"tour" must be a list of up to 64 mazes, not "lattice"'],
  [() => new Game({ tour: Array(65).fill("lattice") }), "not a list of 65"],
  [() => new Game({ mazes: new Map() }), '"mazes" must be a plain object'],
  [() => new Game({ mazes: { arcade: LAGOON } }), "is built in"],
  [() => new Game({ mazes: { "My maze": LAGOON } }), "a maze's name must be up to 12"],
  [() => new Game({ tempers: '{ "a": { "blinky": { "speed": 3 } } }' }), /tempers: line 1.*speed/],
  [() => Game.fromStick("L5 X"), 'the saved game: line 1: "X" is not a move'],
  [() => Game.fromStick("score 990\nL5"), "has the score 990, but its moves score"],
  [() => Game.fromStick("L5", { maze: LAGOON }), 'no setting called "maze"; choose from mazes, tempers'],
  [
    (game) => game.step(Direction.left),
    "the stick must be Direction.Up, Left, Down or Right, or null to centre it, not undefined",
  ],
  [(game) => game.step(4), "the stick must be"],
  [(game) => game.step(0, 1.5), "the number of frames must be a whole number from 0 to 5236364, not 1.5"],
  [(game) => game.step(0, Infinity), "not Infinity"],
  [(game) => game.ghost("Blinky"), 'must be Name.Blinky, Pinky, Inky or Clyde, not "Blinky"'],
  [(game) => game.isWall(3, 4), "a tile must be an object with an x and a y, not 3"],
  [(game) => game.distance(game.pacman(), { x: 1 }), "a tile's y must be a number, not undefined"],
  [(game) => game.exits({ x: 1, y: 1 }), "an actor's heading must be"],
  [(game) => game.random(), "must be a number, not undefined"],
  [
    (game) => game.turnGhost(Name.Blinky, Direction.Up),
    "Blinky cannot turn Up: from its next tile it can go only Left",
  ],
  [(game) => game.turnGhost(Name.Clyde, Direction.Up), "Clyde cannot turn Up: it is in the house"],
])("%s is refused, and harms no game", (act, message) => {
  const game = new Game()
  expect(() => act(game)).toThrow(message)
  expect(game.step(Direction.Left, 50).toStick()).toBe(new Game().step(Direction.Left, 50).toStick())
})

test("a bundler's copy runs with nothing of Node's, and changes no global", async () => {
  const contents = `import * as dotcade from "dotcade"
    const game = new dotcade.Game({ maze: ${JSON.stringify(LAGOON)}, tempers: "{}" }).clone().step(1, 300)
    report(Object.keys(dotcade), game.toStick())`
  const { outputFiles } = await build({ stdin: { contents, resolveDir: "." }, bundle: true, write: false })
  const GLOBALS =
    "[globalThis, Math, Object.prototype, Uint8Array, Uint8Array.prototype].flatMap(Reflect.ownKeys).map(String).join()"
  let result
  const context = { TextEncoder, TextDecoder, report: (...values) => (result = values) }
  const before = runInNewContext(GLOBALS, context)
  runInNewContext(outputFiles[0].text, context)
  expect(runInNewContext(GLOBALS, context)).toBe(before)
  expect([result[0].toSorted(), result[1]]).toEqual([
    Object.keys(dotcade).toSorted(),
    new Game({ maze: LAGOON }).step(1, 300).toStick(),
  ])
})

test("the guide's examples run in Node, and set no global there", async () => {
  const examples = [...read("docs/library.md").matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code)
  const script = `const keys = () => [globalThis, Math, Buffer.prototype].flatMap(Reflect.ownKeys).map(String).join()
    const before = keys()
    ${examples.map((code) => `{ ${code.replace(/^import (.*) from (.*)/gm, "const $1 = await import($2)")} }`).join("\n")}
    if (keys() !== before) throw new Error("a global was set")`
  const { code, stdout, stderr } = await runCommand(process.execPath, [
    "--input-type=module",
    "--eval",
    script,
  ])
  expect([code, stderr]).toEqual([0, ""])
  const promised = examples.flatMap((example) =>
    [...example.matchAll(/console\.log.* \/\/ (.*)/g)].map(([, line]) => line),
  )
  expect(stdout.trim().split("\n")).toEqual(promised)
})

test("a versus game loads with both sticks, and saves again with them", () => {
  const file = recordVersusGame({}, 1, 1500)
  const positions = ghosts.map(({ position }) => onScreen(position))
  const loaded = dotcade.Game.fromStick(formatStickFile(file))
  expect(loaded.positions().ghosts).toEqual(positions)
  expect(parseStickFile(loaded.toStick(), "saved").rounds).toEqual(file.rounds)
  expect(() => new dotcade.Game({ versus: true })).toThrow('"versus"')
})
