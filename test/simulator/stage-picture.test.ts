import { expect, test } from "vitest"
import { Direction } from "../../src/engine/geometry"
import { BUILT_IN_PALETTE } from "../../tools/content/art/palette"
import { BUILT_IN_SPRITES } from "../../tools/content/art/sprites"
import { mazesOf } from "../../tools/firmware/recipe"
import { stagePicture } from "../../tools/simulator/stage-picture"
import { rgb565 } from "../../tools/support/colour"
import { loadTempers } from "../support/load"
import { powerOn } from "../support/machines"

const content = { mazes: mazesOf({}), tempers: loadTempers() }
const COLOURS = new Map(BUILT_IN_PALETTE.colours.map(({ letter, rgb }) => [letter, rgb565(...rgb)]))

/** How many times the panel shows a picture. */
function timesShown({ panel }, bitmap) {
  const pixels = panel.picture()
  const wanted = bitmap
    .letters()
    .flatMap((letter, at) =>
      letter === "." ? [] : [[(at % 14) + Math.floor(at / 14) * panel.width, COLOURS.get(letter)]],
    )
  return pixels.filter((_, at) => wanted.every(([offset, colour]) => pixels[at + offset] === colour)).length
}

const sprite = (name) => BUILT_IN_SPRITES.get(name)
const facingEitherWay = (name) => [Direction.Left, Direction.Right].map((way) => sprite(name).facings()[way])
const ghostsWith = (bodies, eyes) =>
  bodies.flatMap((body) =>
    eyes.flatMap((each) =>
      BUILT_IN_PALETTE.uses.ghosts.map((ink) => sprite(body).under(sprite(each)).recoloured("g", ink)),
    ),
  )

test.each([
  ["hero-shut", facingEitherWay("hero-shut"), 1],
  ["hero-ajar", facingEitherWay("hero-ajar"), 1],
  // The two spare lives have this pose too.
  ["hero-wide", facingEitherWay("hero-wide"), 3],
  ["ghost-2", ghostsWith(["ghost-2"], ["eyes-up", "eyes-left", "eyes-down"]), 1],
  ["eyes-right", ghostsWith(["ghost-1", "ghost-2"], ["eyes-right"]), 1],
  ["fruit-8", [sprite("fruit-8")], 1],
])("the paused game shows %s, with nothing scored", async (name, bitmaps, least) => {
  const { machine } = await powerOn()
  machine.takesSnapshots = true
  stagePicture(machine, content, name)
  for (let frame = 0; frame < 10; frame++) machine.runFrame()
  expect([machine.paused, machine.scores[0]]).toEqual([true, 0])
  expect(bitmaps.reduce((sum, bitmap) => sum + timesShown(machine, bitmap), 0)).toBeGreaterThanOrEqual(least)
})

const [BLUE, FACE] = BUILT_IN_PALETTE.uses.frightened
const frightened = (body) => sprite(body).under(sprite("scared")).recoloured("g", BLUE).recoloured("f", FACE)

test.each([
  ["scared", ["ghost-1", "ghost-2"].map(frightened)],
  ["dying-2", [sprite("dying-2")]],
  ["dying-10", [sprite("dying-10")]],
])("the game is played on until it shows %s", async (name, bitmaps) => {
  const { machine } = await powerOn()
  machine.takesSnapshots = true
  stagePicture(machine, content, name)
  for (let frame = 0; frame < 10; frame++) machine.runFrame()
  expect([machine.paused, machine.practising]).toEqual([true, name === "scared"])
  expect(bitmaps.some((bitmap) => timesShown(machine, bitmap))).toBe(true)
})
