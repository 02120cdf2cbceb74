import { expect, test } from "vitest"
import { CENTRED } from "../../src/engine/geometry"
import { game, Phase } from "../../src/engine/game"
import { player } from "../../src/engine/player"
import { Switch } from "../../src/input/switches"
import { SECONDS } from "../../src/screens/screen"
import { Setting } from "../../src/storage/setting"
import { glyph } from "../../tools/content/art/font"
import { lettersFor, OWN_BODY_NAMES, SPRITE_NAMES } from "../../tools/content/art/sprites"
import { colourOf, palette } from "../../tools/content/artwork"
import { Bot } from "../../tools/lab/bot"
import { measureHeap } from "../../tools/build-checks/heap-meter"
import { ReferencePainter } from "../../tools/reference-painter/painter"
import { PictureCheck } from "../../tools/reference-painter/picture-check"
import { rgb565 } from "../../tools/support/colour"
import { seededRandom } from "../../tools/support/random"
import { atTitle, changeSettings, finishGame, scoresOf, shows } from "../support/cabinet"
import { playChecked } from "../support/checked-play"
import { folderOf } from "../support/folders"

const count = (machine, colour) => machine.panel.picture().filter((pixel) => pixel === colour).length
const arcadeWith = (fields, files = {}) => folderOf({ "dotcade.json": JSON.stringify(fields), ...files })

test("the title, colours, names and tunes of a folder reach the panel and the piezo", async () => {
  const recipe = arcadeWith(
    { title: "Zoë", game: { temper: "junior" }, names: { blinky: "Ångström", inky: "Max" } },
    { "palette.txt": "V #80f880\ntitle: V\nwalls: A", "tunes.txt": "start: T:d=4,o=4,b=120:a" },
  )
  const { machine, tones, wait, tap } = await atTitle({ recipe })
  expect(count(machine, rgb565(0x80, 0xf8, 0x80))).toBe(
    recipe.artwork.series.Logo[0].letters().filter((letter) => letter === "V").length,
  )
  expect(shows(machine, "JUNIOR TEMPER")).toBe(false)
  wait(12 * SECONDS)
  const lines = ["ÅNGSTRÖM", "MIRRORS ÅNGSTRÖM", "MAX", "PINKY   MACHIBUSE", "BLINKY", "ANGSTROM"]
  expect(lines.map((line) => shows(machine, line))).toEqual([true, true, true, true, false, false])
  expect(glyph("Å").rows()).not.toEqual(glyph("A").rows())
  tap(Switch.Start)
  wait(60)
  expect([tones.at(-1).period, count(machine, colourOf("B")), count(machine, colourOf("A")) > 3000]).toEqual([
    2273,
    0,
    true,
  ])
})

test.each([
  ["For Zoë, who is 7 on 12 May!", "FOR ZOË, WHO IS 7 ON 12 MAY!"],
  ["", "PRESS START"],
])("the tagline %j takes the place of the line under the title", async (tagline, shown) => {
  const { machine } = await atTitle({ recipe: arcadeWith({ tagline, names: { inky: "Åse" } }) })
  expect([shows(machine, shown), shows(machine, "OUTWIT")]).toEqual([true, false])
})

test("a ghost with a body of its own has it on the panel, and the others keep theirs", async () => {
  const coloursIn = async (sprites) => {
    const { machine, tap, wait } = await atTitle({ recipe: arcadeWith({}, { "sprites.txt": sprites }) })
    tap(Switch.Start)
    wait(4 * SECONDS)
    return [..."VPO"].map((letter) => count(machine, colourOf(letter)))
  }
  const [[, pink, orange], own] = [await coloursIn(""), await coloursIn(`pinky-2\n${"V.\n".repeat(3)}`)]
  expect([pink > 50, own]).toEqual([
    true,
    [expect.toSatisfy((violet) => violet > 0), expect.toSatisfy((left) => left < 50), orange],
  ])
})

test("a ghost with a body of its own shows from behind another that it travels with", async () => {
  const recipe = arcadeWith({}, { "sprites.txt": `clyde-1\n${`${"g".repeat(14)}\n`.repeat(14)}` })
  const seen = await playChecked(
    { recipe: { ...recipe, level: 21 } },
    { level: 21, ghosts: "astar", maze: "lattice" },
    900,
    7,
  )
  expect(seen.stacked).toBeGreaterThan(20)
})

test("the test card keeps its true colours", async () => {
  const recipe = arcadeWith({}, { "palette.txt": "R 0000f8\nB f80000\nW 808080" })
  const { machine, operator, run, tap, wait } = await atTitle({ recipe })
  run(operator.openService())
  tap(Switch.Up, 3)
  tap(Switch.Start)
  wait(30)
  expect([count(machine, colourOf("R")), count(machine, colourOf("B"))]).toEqual([136 * 32, 136 * 32])
  tap(Switch.Start)
  wait(30)
  expect([count(machine, colourOf("W")), shows(machine, "LIVES")]).toEqual([0, true])
})

/** Redraws every sprite as random pixels, in at most this many of the colours that it may have. */
function noiseIn(colours) {
  const random = seededRandom(5)
  const noise = (letters) =>
    Array.from({ length: 14 }, () =>
      Array.from({ length: 14 }, () =>
        random() < 0.6 ? "." : letters[Math.floor(random() * letters.length)],
      ).join(""),
    )
  return [...SPRITE_NAMES, ...OWN_BODY_NAMES]
    .map((name) => [name, ...noise(lettersFor(name, { colours: palette }).slice(-colours))].join("\n"))
    .join("\n\n")
}

const SQUARE_HERO = ["hero-shut", "hero-ajar", "hero-wide"]
  .map((name) => `${name}\n${`${"R".repeat(14)}\n`.repeat(14)}`)
  .join("\n")

test.each([
  ["pictures of any shape, in every colour, are", noiseIn(Infinity)],
  ["a hero who fills the corners where the coach draws is", SQUARE_HERO],
])("%s drawn rightly on every frame", async (_, sprites) => {
  const recipe = arcadeWith(
    { game: { coach: true } },
    { "sprites.txt": sprites, "palette.txt": "ghosts: G V T A\neaten: k" },
  )
  const { firmware, machine, operator, run } = await atTitle({ recipe })
  const bot = new Bot(2)
  run(operator.startGame())
  run(operator.play(() => bot.steer(), 200))
  const painter = new ReferencePainter(firmware, true)
  const check = new PictureCheck(painter, firmware.board.panel)
  const faults = new Set()
  let framesWithCorners = 0
  const look = () => {
    faults.add(check.faultIn(machine.panel.picture()))
    if (game.phase === Phase.Playing && painter.currentMarks().some((marks) => marks.aimsAtPacman))
      framesWithCorners++
  }
  while (framesWithCorners < 100 && operator.inGame)
    run(
      operator.play(() => bot.steer(), 1),
      look,
    )
  while (game.phase !== Phase.Dying || game.phaseAge < 100)
    run(
      operator.play(() => CENTRED, 1),
      look,
    )
  expect([[...faults], framesWithCorners >= 100]).toEqual([[undefined], true])
})

test("pictures that share no shape take at most 640 more bytes of heap than the built-in ones", async () => {
  const heapWith = async (files) => {
    const { machine } = await atTitle({ recipe: arcadeWith({}, files) })
    return measureHeap(machine.vm, () => machine.runFrame()).live
  }
  expect((await heapWith({ "sprites.txt": noiseIn(2) })) - (await heapWith({}))).toBeLessThan(640)
})

test("a tour takes the folder's mazes in the folder's order, and each has its own colour", async () => {
  const recipe = arcadeWith(
    { game: { tour: ["seedling", "orchard", "lattice"] } },
    { "palette.txt": "walls: V T A" },
  )
  const wallsAt = async (level) => {
    const { machine, tap, wait } = await atTitle({ recipe: { ...recipe, level } })
    tap(Switch.Start)
    wait(60)
    return [..."VTA"].filter((letter) => count(machine, colourOf(letter)) > 2000).join()
  }
  // The colours go to arcade, lattice and orchard, and then start again with seedling.
  expect([await wallsAt(1), await wallsAt(4), await wallsAt(5), await wallsAt(7)]).toEqual([
    "V",
    "A",
    "T",
    "V",
  ])
})

test("START plays the folder's game, and the menu goes back to it", async () => {
  const game = { temper: "junior", ghosts: "astar", tour: ["orchard", "arcade"], speed: "half", coach: true }
  const { machine, operator, run, wait, tap } = await atTitle({ recipe: arcadeWith({ game }) })
  const isShown = () =>
    ["ASTAR IN ORCHARD", "JUNIOR TEMPER, COACH", "TOUR, HALF SPEED"].map((line) => shows(machine, line))
  expect(isShown()).toEqual([true, true, true])
  tap(Switch.Down)
  wait(20)
  tap(Switch.Down)
  tap(Switch.Right)
  tap(Switch.Coin)
  wait(30)
  expect(isShown()).toEqual([false, true, true])
  for (let seconds = 0; seconds < 200 && !isShown()[0]; seconds += 4) wait(4 * SECONDS)
  expect(isShown()).toEqual([true, true, true])
  run(operator.startGame())
  wait(2)
  expect(machine.recording.choices).toMatchObject({
    maze: "orchard",
    tour: ["arcade"],
    temper: "junior",
    ghosts: "astar",
    speed: 2,
  })
})

test("scores and chosen lives survive a new look, which still enters the arcade's table", async () => {
  const livesAt = async (recipe, saved) => {
    const { machine, tap } = await atTitle({ recipe, saved })
    tap(Switch.Start)
    return machine.recording.choices.lives
  }
  const five = arcadeWith({ title: "Five", game: { lives: 5 } }, { "palette.txt": "walls: P" })
  const plain = await atTitle()
  finishGame(plain)
  plain.run(plain.operator.enterInitials([1, 1, 1]))
  const first = player.score
  expect(await livesAt(five, plain.saves.at(-1))).toBe(5)

  const restyled = await atTitle({ recipe: five, saved: plain.saves.at(-1) })
  finishGame(restyled)
  restyled.run(restyled.operator.enterInitials([2, 2, 2]))
  expect(scoresOf(restyled.saves.at(-1)).map(([, score]) => score)).toEqual([player.score, first])
  changeSettings(restyled, { [Setting.Lives]: 3 })
  expect(await livesAt(five, restyled.saves.at(-1))).toBe(3)

  // Three is this build's default, and yet the choice must outlast a save of the other settings.
  const again = await atTitle({ saved: restyled.saves.at(-1) })
  changeSettings(again, { [Setting.Volume]: 2 })
  expect(await livesAt(five, again.saves.at(-1))).toBe(3)
})
