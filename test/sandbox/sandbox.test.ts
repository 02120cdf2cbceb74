/** On a computer, a brain is ordinary TypeScript in a sandbox. */
import { readFileSync } from "node:fs"
import { describe, expect, test, vi } from "vitest"
import { frightLeft, NEIGHBOURS_EFFORT } from "../../src/engine/brains/user/api"
import { modeTimers } from "../../src/engine/modes"
import { maze } from "../../src/engine/setup"
import { UserProgram } from "../../tools/sandbox/program"
import { questionFor } from "../../tools/sandbox/question"
import { game, Phase, stepGame } from "../../src/engine/game"
import { ghosts } from "../../src/engine/ghost"
import { food, player } from "../../src/engine/player"
import { round } from "../../src/engine/round"
import { restoreGame, saveGame, snapshotBytes } from "../../src/engine/snapshot"
import { startBot, startBrain } from "../../tools/sandbox/start"
import { playerClass, useBrains } from "../../tools/sandbox/in-engine"
import { ARCADE_GAME } from "../../tools/content/choices"
import { setupFor } from "../../tools/content/game-setup"
import { recordFrame } from "../../tools/content/stick-file"
import { Bot } from "../../tools/lab/bot"
import { FarSightedBot } from "../../tools/lab/far-sighted-bot"
import { botGame } from "../../tools/lab/play-bot"
import { recordBotGame } from "../../tools/lab/bot-game"
import { replay } from "../../tools/lab/replay"
import { UserError } from "../../tools/support/errors"
import { aiming, turning } from "../support/brains"
import { beginPlay, step, stepUntil } from "../support/games"

const open = (text) => startBrain({ name: "mine", path: "mine.ts", text })
const importing = (names) => `import { ${names} } from "dotcade/brain"\n`

/** Plays until the brain has made `count` decisions. */
async function decisions(text, count = 1, choices = {}) {
  const [logs, made] = [[], []]
  useBrains([await open(text)], { onLog: (line) => logs.push(line), onDecision: (each) => made.push(each) })
  const frames = botGame(setupFor({ ghosts: "mine", ...choices }), 1, 9000)
  while (made.length < count && !frames.next().done);
  expect(made.length).toBeGreaterThanOrEqual(count)
  return { logs, texts: logs.map(({ text }) => text), made }
}

const logged = async (expression, choices) =>
  (await decisions(aiming(`console.log(${expression}); return me`), 1, choices)).texts[0]
const failureOf = (text, count = 50) =>
  decisions(text, count).then(
    () => "no failure",
    (error) => (expect(error).toBeInstanceOf(UserError), error.message),
  )

describe("the language", () => {
  test("classes, closures, generics, enums, recursion, Map and all of Math work", async () => {
    const { texts } = await decisions(`enum Size { Small = 2, Large }
      interface Box<T> { value: T }
      class Stack<T> { #items: T[] = []; constructor(private readonly first: T) {} add(item: T) { return [this.first, this.#items.push(item)] } }
      const factorial = (n: number): number => (n ? n * factorial(n - 1) : 1)
      const adder = (by: number) => (n: number) => n + by
      ${aiming(`const box = { value: new Map([["a", 0.5]]) } satisfies Box<unknown>
        console.log(Size.Large, new Stack(7).add(1), factorial(5), adder(2)(3), box.value, Math.hypot(3, 4), Math.atan2(0, 1), [3, 1, 2].toSorted()[5]?.valueOf())
        return me as Tile`)}`)
    expect(texts[0]).toBe('3 [7, 1] 120 5 [["a", 0.5]] 5 0 undefined')
  })

  test("there are no files, network, clock or process", async () => {
    const names =
      "process require fetch Date performance setTimeout WebAssembly XMLHttpRequest askHost std os".split(" ")
    const types = names.map((name) => `new Function("return typeof ${name}")()`).join()
    expect(await logged(`[...new Set([${types}])]`)).toBe('["undefined"]')
    for (const from of ["node:fs", "./other", "dotcade/guest"])
      await expect(open(`\nimport { enter } from "${from}"\nenter()`)).rejects.toThrow(
        "mine.ts: line 2: it must be one file",
      )
  })

  test("Math.random follows the game's seed, at the top of the file too", async () => {
    const text = `const first = Math.random()\n${aiming("console.log(first, Math.random()); return me")}`
    const rolls = async (seed) => (await decisions(text, 2, { seed })).texts.join(" ").split(" ").map(Number)
    const [one, again, other] = [await rolls(1), await rolls(1), await rolls(2)]
    expect(again).toEqual(one)
    expect(new Set([...one, ...other]).size).toBe(6)
    expect(one.every((roll) => roll >= 0 && roll < 1)).toBe(true)
  })

  test("a target may hold fractions, and a list may be tested for a missing item", async () => {
    expect((await decisions(aiming("return { x: 2.6, y: 7.2 }"))).made[0].target).toEqual({ x: 3, y: 7 })
    expect(await failureOf(turning("const ways = exits(me); return ways[2] || ways[0]"))).toBe("no failure")
  })

  test("a log line names the frame and the ghost, stays on one line, and is capped", async () => {
    const { logs } = await decisions(
      aiming('for (let n = 0; n < 5000; n++) console.log("\\x1b[2J\\n" + "x".repeat(999)); return me'),
    )
    expect(logs[0]).toMatchObject({
      path: "mine.ts",
      who: expect.stringMatching(/^[A-Z][a-z]+$/),
      round: 1,
      frame: round.frame,
    })
    expect(logs[0].text).toBe(` [2J ${"x".repeat(195)}`)
    expect(logs.slice(20).map(({ text }) => text)).toEqual(["(only 20 lines are shown for each decision)"])
  })
})

describe("what a brain sees", () => {
  test("the sandbox provides all that brain.d.cts declares, and no more", async () => {
    const declared = [
      ...readFileSync("brain.d.cts", "utf8").matchAll(/^export (?:function|enum|const) (\w+)/gm),
    ]
    const text =
      'import * as all from "dotcade/brain"\nexport const target = (me) => (console.log(...Object.keys(all)), me)'
    expect((await decisions(text)).texts[0].split(" ")).toEqual(declared.map(([, name]) => name).sort())
  })

  test("isWall ends at the tunnel's ends, and neighbours go through it", async () => {
    expect(await logged("[-35, -3, -2, 29, 30, 33].map((x) => isWall({ x, y: 14 }))")).toBe(
      "[true, true, false, false, true, true]",
    )
    expect(await logged("neighbours({ x: -2, y: 14 }), neighbours({ x: 0, y: 0 })")).toBe(
      "[{ x: 29, y: 14, heading: 1 }, { x: -1, y: 14, heading: 3 }] []",
    )
  })

  test("the dots, the energizers, the mode and the fright are the engine's", async () => {
    const seen = []
    const bot = await startBot({
      name: "looker",
      path: "looker.ts",
      text: `${importing("dots, energizers, frame, frightLeft, hasDot, hasEnergizer, mode, Name")}export function steer() {
        const isSound = dots().every(hasDot) && energizers().every(hasEnergizer) && !energizers().some(hasDot)
        console.log(+isSound, dots().length + energizers().length, energizers().length, mode(), frightLeft(), frightLeft(Name.Clyde), frame())
        return 0
      }`,
    })
    const looker = new (playerClass(bot, { onLog: ({ text }) => seen.push(text.split(" ").map(Number)) }))(0)
    let checked = 0
    for (const frames = botGame(setupFor({}), 1, 1500); !frames.next().done;) {
      if (game.phase !== Phase.Playing || (looker.steer(), seen.length === checked)) continue
      const [isSound, food, , mode, fright, , frame] = seen[checked++]
      expect([isSound, food, mode === 2, frame]).toEqual([1, 244 - player.dotsEaten, fright > 0, round.frame])
    }
    expect(seen[0].slice(1, 6)).toEqual([244, 4, 0, 0, 0])
    const longest = Math.max(...seen.map((each) => each[5]))
    expect(longest > 350 && longest <= 360).toBe(true)
    expect(new Set(seen.map((each) => each[3]))).toEqual(new Set([0, 1, 2]))
  })

  test("frightLeft is not 0 until the ghosts have stopped being blue", () => {
    beginPlay()
    expect([3, 1, 0].map((ticks) => ((modeTimers.frightTicks = ticks), frightLeft()))).toEqual([2, 1, 0])
  })

  test("the top of the file sees each game's maze, but not the game", async () => {
    const text = `${aiming("console.log(open); return me")}\nconst open = [...Array(868).keys()].filter((n) => !isWall({ x: n % 28, y: Math.floor(n / 28) })).length`
    for (const maze of ["arcade", "lattice"]) {
      const { layout } = setupFor({ maze }).maze
      const onScreen = layout.grid
        .openTiles()
        .filter((tile) => layout.grid.column(tile) >= 2 && layout.grid.column(tile) < 30)
      expect((await decisions(text, 1, { maze })).texts).toEqual([String(onScreen.length)])
    }
    await expect(open(`${aiming("return me")}\nconst start = pacman()`)).rejects.toThrow(
      /line 5: .*only from a function/,
    )
  })
})

describe("a failure names the user's line, and spoils nothing for the next brain", () => {
  test.each([
    [
      "const list: Tile[] = []\nreturn list.at(0).x",
      /line 4: .*TypeError: cannot read property 'x' of undefined/,
    ],
    ["\ndistance(me, undefined)", /line 4: .*not a tile: undefined/],
    ["\nthrow { code: 7 }", /line 2: .*threw an error: { code: 7 }/],
    ["return", /line 2: .*not a tile: undefined/],
    ["return ahead(pacman(), 4)", /not a tile: .*NaN.* an argument missing/],
    ["return Promise.resolve(me)", /not a tile: a promise/],
    [
      "for (;;) try { while (true) me = ghost(0) } catch {}",
      /line 3: .*did not return within 500,000,000 steps of work; it may be in an endless loop/,
    ],
    ["const all = []\nfor (;;) all.push(Array(1000).fill(0))", /more than 64 MB of memory/],
    ["try { new ArrayBuffer(2 ** 30) } catch {}\nreturn me", /more than 64 MB of memory/],
    ["\nreturn target(me)", /line 4: .*too deeply/],
    ["JSON.parse('['.repeat(100000))", /too deeply/],
  ])("a brain that runs %j fails with a clear message", async (body, message) => {
    const failure = await failureOf(aiming(body))
    expect(failure).toMatch(message)
    expect(failure).toMatch(
      /^mine\.ts: line \d: [^\n]* \(for \w+ on frame \d+ of round 1, at tile \d+, \d+\)$/,
    )
    expect(await logged("1 + 1")).toBe("2")
  })

  test.each([
    ["\n\nconst n = (", /^mine.ts: line 3: it does not parse/],
    [
      "let a = 1\nlet a = 2",
      /^mine.ts: line 2: it does not parse: Identifier 'a' has already been declared$/,
    ],
    [
      '\nimport { pacMan } from "dotcade/brain"\npacMan()',
      /^mine.ts: line 2: "dotcade\/brain" has no "pacMan"/,
    ],
    ["\nawait null\nexport const target = (me) => me", /^mine.ts: line 2: leave "await" out/],
    [
      "{\nfor await (const each of []); }\nexport const target = (me) => me",
      /^mine.ts: line 2: leave "await" out/,
    ],
    ["export function aim() {}", /a brain exports a function "target"/],
    ["function target() {}", /^mine.ts: the file exports nothing; put the word "export" before/],
    ["export function steer() {}", /this is a Pac-Man bot/],
    ["\nprocess.exit(0)", /^mine.ts: line 2: as it started, the brain threw an error: ReferenceError/],
    ["\nconst left = dots()", /line 2: .*'dots' is not defined; import it from "dotcade\/brain" at the top/],
    ["const left = dotz()", /'dotz' is not defined$/],
    [`const n = ${"[".repeat(50_000)}`, /nested too deeply/],
    [" ".repeat(200_001), /too large/],
  ])("a file that cannot be loaded is refused with its cause (%#)", (text, message) =>
    expect(open(text)).rejects.toMatchObject({
      message: expect.stringMatching(message),
      faults: [{ file: "mine.ts" }],
    }),
  )

  test("a function may hold an await", async () => {
    expect(await logged("async () => await null")).toBe("a function")
  })

  test("the file and the line are fields of the error", async () => {
    const atLine = (line) => ({
      faults: [{ file: "mine.ts", line, cause: expect.stringMatching(/^(the brain|it does)/) }],
    })
    await expect(decisions(aiming("\nthrow new Error()"))).rejects.toMatchObject(atLine(4))
    await expect(open("\n(")).rejects.toMatchObject(atLine(2))
  })
})

describe("the limits", () => {
  test("a decision takes the same count of steps, whatever ran before it", async () => {
    const text = readFileSync("test/fixtures/brains/flood-fill.ts", "utf8")
    const steps = async () => (await decisions(text, 4)).made.map((each) => each.steps)
    const first = await steps()
    await failureOf(aiming("return target(me)"))
    expect(await steps()).toEqual(first)
  })

  test("copying or filling 64 bytes counts as a step", async () => {
    const stepsOf = async (call) => {
      const text = `const bytes = new Uint8Array(2 ** 21)\n${aiming(`bytes.${call}; return me`)}`
      return (await decisions(text)).made[0].steps
    }
    const [copying, filling] = [await stepsOf("copyWithin(0, 2 ** 20)"), await stepsOf("fill(1, 2 ** 20)")]
    const idle = await stepsOf("at(0)")
    for (const steps of [copying, filling]) expect((steps - idle) / (2 ** 20 / 64)).toBeCloseTo(1, 1)
  })

  test("a call of neighbours counts the same effort as it does on a board", async () => {
    const effortOf = async (call) => (await decisions(aiming(`${call}(me); return me`))).made[0].effort.code
    expect((await effortOf("neighbours")) - (await effortOf("isWall"))).toBe(NEIGHBOURS_EFFORT)
  })

  test("a recursive flood fill has enough stack", async () => {
    const fill =
      "const seen = new Set(); const visit = (t) => { seen.add(t.x + t.y * 40); for (const n of neighbours(t)) if (!seen.has(n.x + n.y * 40)) visit(n) }"
    expect((await decisions(aiming(`${fill}; visit(me); console.log(seen.size); return me`))).texts).toEqual([
      "304",
    ])
  })
})

describe("memory", () => {
  const REMEMBERING = {
    "a variable": ["let count = 0", "++count"],
    "a constant list": ["const counts = [0]", "++counts[0]"],
    "a row of a table, through another name": ["const table = [[0]]", "((row) => row.push(1) - 1)(table[0])"],
    "a Map": ["const map = new Map()", "map.set(map.size, 1).size"],
    "a closure": ["const next = (() => { let n = 0; return function next() { return ++n } })()", "next()"],
    "a static field": [
      "class Counter { static #n = 0; static next() { return ++Counter.#n } }",
      "Counter.next()",
    ],
    "a function's field": ["", "((target as any).n = ((target as any).n ?? 0) + 1)"],
    "a var inside a block": ["if (true) { var count = 0 }", "++count"],
    "a field of a built-in": ["", "(Math.n = (Math.n ?? 0) + 1)"],
    "a field of an imported function": ["", "(pacman.n = (pacman.n ?? 0) + 1)"],
    "a function that replaces itself": [
      "function last() { return 0 }",
      "((n) => (last = () => n)())(last() + 1)",
    ],
    "a change that is caught": [
      "const box = { n: 0 }",
      "(() => { try { box.n++ } catch {} return box.n })()",
    ],
  }
  const counting = ([top, next]) =>
    `${top}\n${aiming(`const n = ${next}; console.log(n); return ahead(pacman(), n & 3, n % 3)`)}`

  test.each(Object.keys(REMEMBERING))(
    "%s lasts through a round, and starts afresh with the next",
    async (name) => {
      const logs = []
      useBrains([await open(counting(REMEMBERING[name]))], { onLog: (line) => logs.push(line) })
      beginPlay({ ghosts: "mine", level: 5 })
      stepUntil(() => game.phase === Phase.Finished)
      const rounds = [...new Set(logs.map((line) => line.round))]
      expect(rounds.length).toBeGreaterThan(1)
      for (const each of rounds) {
        const counts = logs.filter((line) => line.round === each).map(({ text }) => Number(text))
        expect(counts).toEqual(counts.map((_, index) => index + 1))
      }
    },
  )

  test.each([
    ["a variable", ""],
    ["a field of a built-in", ""],
    ["a variable", "const moreThanAllCheckpoints = new Uint8Array(12e6)"],
    ["a variable", "export const searches = true"],
  ])("with %s, going back and trying other moves leaves no trace %s", async (name, more) => {
    useBrains([await open(`${counting(REMEMBERING[name])}\n${more}`)], { onLog: () => {} })
    const file = recordBotGame({ ghosts: "mine", level: 5 }, 3, 2000)
    const positions = () => ghosts.map(({ position }) => position).join()
    const straight = Array.from(replay(file, setupFor(file.choices)), positions)

    const winding = []
    for (const frames = replay(file, setupFor(file.choices)); !frames.next().done;) {
      winding.push(positions())
      if (winding.length % 150) continue
      const snapshot = Buffer.alloc(snapshotBytes())
      saveGame(snapshot)
      for (const stick of [0, 1, 2]) {
        step(200, stick)
        restoreGame(snapshot)
      }
    }
    expect(winding).toEqual(straight)
  })

  test("taking over from an earlier round gives the game that playing straight there would", async () => {
    useBrains([await open(counting(REMEMBERING["a variable"]))], { onLog: () => {} })
    const playOn = () =>
      Array.from({ length: 900 }, (_, frame) => (stepGame((frame >> 5) & 3), ghosts[0].position))
    const reach = () => {
      const bot = new Bot(1)
      beginPlay({ ghosts: "mine", level: 5 })
      while (round.frame < 700 && game.phase === Phase.Playing) stepGame(bot.steer())
    }
    reach()
    const expected = playOn()
    reach()
    const snapshot = Buffer.alloc(snapshotBytes())
    saveGame(snapshot)
    stepUntil(() => game.phase === Phase.Finished)
    restoreGame(snapshot)
    expect(playOn()).toEqual(expected)
  })

  test("a question is asked again if it is repeated with different food", async () => {
    const history = (
      await open(`let calls = 0\n${aiming("calls++; return { x: +hasDot({ x: 1, y: 1 }), y: 0 }")}`)
    ).newHistory()
    beginPlay()
    const ask = (left) => history.decide(questionFor(0), left, maze).target.x
    expect([ask(food), ask(Buffer.alloc(food.length))]).toEqual([1, 0])
  })

  test("the far-sighted bot's tries leave no trace in a brain's memory, logs or failures", async () => {
    const text = counting(REMEMBERING["a field of a built-in"]).replace(
      "return",
      "if (n % 7 === 0) throw n; return",
    )
    const reportsOf = async (play) => {
      const reports = []
      useBrains([await open(text)], {
        onLog: ({ text, frame }) => reports.push(`${text} at ${frame}`),
        onFailure: ({ message }) => reports.push(message),
      })
      play()
      return reports
    }
    const file = { choices: { ...ARCADE_GAME, ghosts: "mine", level: 5 }, rounds: [] }
    const played = await reportsOf(() => {
      for (const stick of botGame(setupFor(file.choices), 1, 1000, FarSightedBot))
        if (stick !== undefined) recordFrame(file, game.rounds, stick)
    })
    expect(played.length).toBeGreaterThan(20)
    expect(played).toEqual(await reportsOf(() => Array.from(replay(file, setupFor(file.choices)))))
  })

  test("going back to a place costs no replay of the round after the first time", async () => {
    const history = (await open(counting(REMEMBERING["a variable"]))).newHistory()
    beginPlay()
    const ask = (frame, memory) => history.decide({ ...questionFor(0), frame, memory }, food, maze)
    for (let version = 0; version < 50; version++) ask(version, version)
    ask(100, 40)
    const asked = vi.spyOn(UserProgram.prototype, "ask")
    expect([ask(101, 40), ask(102, 40)].map(({ logs }) => logs[0].text)).toEqual(["41", "41"])
    expect(asked).toHaveBeenCalledTimes(2)
    asked.mockRestore()
  })

  test("large objects that a decision leaves in a cycle do not fill the memory", async () => {
    const body =
      "const table = new Int32Array(2e6); const fill = (n) => n && (table[n] = fill(n - 1)); return me"
    expect(await failureOf(aiming(body), 20)).toBe("no failure")
  })

  test("what the top of the file logs is shown as each round starts it afresh", async () => {
    const logs = []
    useBrains([await open(`console.log("top")\n${aiming("return pacman()")}`)], {
      onLog: (line) => logs.push(line),
    })
    beginPlay({ ghosts: "mine", level: 5 })
    stepUntil(() => game.phase === Phase.Finished)
    // The first round ends before the ghosts chase.
    expect(logs.map(({ round }) => round)).toEqual([2, 3])
  })
})

describe("a bot", () => {
  const loadBot = (text) => startBot({ name: "eater", path: "eater.ts", text })
  const EATER = `${importing("distance, dots, neighbours")}let asked = 0
    export function steer(me) {
      console.log(++asked)
      const [dot] = dots().sort((a, b) => Math.hypot(a.x - me.x, a.y - me.y) - Math.hypot(b.x - me.x, b.y - me.y))
      const cost = (next) => distance(next, dot ?? me) + Math.random()
      return neighbours(me).sort((a, b) => cost(a) - cost(b))[0].heading
    }`

  test.each(["random", "tracker", "mine"])(
    "plays %s, forgets each round, and leaves a game that replays without it",
    async (name) => {
      useBrains([await open(`let n = 0\n${aiming("return ahead(pacman(), n++ & 3, random(3))")}`)])
      const [logs, played] = [[], []]
      const Player = playerClass(await loadBot(EATER), { onLog: (line) => logs.push(line) })
      const file = { choices: { ...ARCADE_GAME, ghosts: name, level: 5, seed: 4 }, rounds: [] }
      for (const stick of botGame(setupFor(file.choices), 4, 1200, Player)) {
        if (stick !== undefined) recordFrame(file, game.rounds, stick)
        played.push(ghosts.map(({ position }) => position).join())
      }
      expect(player.dotsEaten).toBeGreaterThan(30)
      expect(logs.filter(({ text }) => text === "1").length).toBe(file.rounds.length)
      const replayed = Array.from(replay(file, setupFor(file.choices)), () =>
        ghosts.map(({ position }) => position).join(),
      )
      expect(replayed.slice(0, played.length)).toEqual(played)
    },
  )

  test.each([
    [
      'export function steer() {\nreturn "left" }',
      /line 1: the bot "eater" gave something that is not a Direction: "left" \(for Pac-Man on frame 0/,
    ],
  ])("fails with a clear message if its file is %j", async (text, message) => {
    const Player = playerClass(await loadBot(text))
    expect(() => [...botGame(setupFor({}), 1, 100, Player)]).toThrow(message)
  })

  test("keeps memory on a built-in, apart from the brain's", async () => {
    const count = "console.log(Math.n = (Math.n ?? 0) + 1)"
    const logs = { brain: [], bot: [] }
    const hooks = (side) => ({ onLog: ({ text }) => logs[side].push(Number(text)) })
    useBrains([await open(aiming(`${count}; return me.corner`))], hooks("brain"))
    const bot = await loadBot(`export function steer() { ${count}; return 1 }`)
    Array.from(botGame(setupFor({ ghosts: "mine", level: 5 }), 1, 1500, playerClass(bot, hooks("bot"))))
    for (const counts of Object.values(logs)) expect(counts.slice(0, 4)).toEqual([1, 2, 3, 4])
  })

  test("is asked every six frames while Pac-Man stays on one tile", async () => {
    const frames = []
    const bot = await loadBot("export function steer() { console.log(); return 1 }")
    Array.from(botGame(setupFor({}), 1, 150, playerClass(bot, { onLog: ({ frame }) => frames.push(frame) })))
    expect(frames.slice(-4).map((frame) => frames.at(-1) - frame)).toEqual([18, 12, 6, 0])
  })

  test("cannot be a ghost brain's file", () =>
    expect(loadBot(aiming("return me"))).rejects.toThrow("this is a ghost brain"))
})
