import { expect, test } from "vitest"
import { Switch } from "../../src/input/switches"
import { PadReader } from "../../tools/workshop/page/machine/gamepad"

const { Up, Down, Left, Right, Start, Coin } = Switch

/** Plugs in a pad whose axes rest at these values. The result reads it with some axes moved and a button down. */
function plugIn(rest, mapping = "") {
  const reader = new PadReader()
  const read = (moved = {}, button = -1) =>
    reader.contactsOf({
      mapping,
      axes: Object.assign([...rest], moved),
      buttons: Array.from({ length: 20 }, (_, index) => ({ pressed: index === button })),
    })
  expect(read()).toBe(0)
  return read
}

test("an encoder's stick may be its first two axes, or a hat that is its last two", () => {
  const read = plugIn([0, 0, -1, 0, 0, 0, 0])
  expect([{ 0: -1 }, { 1: 1 }, { 5: 1 }, { 6: -1 }].map((moved) => read(moved))).toEqual([
    Left,
    Down,
    Right,
    Up,
  ])
})

test.each([9 / 7, 23 / 7])("a hat may be one axis, which rests at %d", (rest) => {
  const read = plugIn([0, 0, 0, 0, 0, 0, 0, 0, 0, rest])
  expect([0, 2, 4, 6, 7].map((step) => read({ 9: (2 * step) / 7 - 1 }))).toEqual([
    Up,
    Right,
    Down,
    Left,
    Up | Left,
  ])
})

test("axes that lie at one end, or that have sent nothing yet, do not steer", () => {
  expect(plugIn([-1, -1, 0, 0, -1, -1])()).toBe(0)
  expect(plugIn(Array(10).fill(0))()).toBe(0)
})

test("an encoder's spare buttons are START, and a standard gamepad's do nothing", () => {
  const buttonsOf = (read) => [0, 1, 3, 8, 11, 12, 17].map((button) => read({}, button))
  expect(buttonsOf(plugIn([0, 0]))).toEqual([Start, Coin, Start, Coin, Start, Up, Start])
  const standard = plugIn([0, 0, 0, 0], "standard")
  expect([...buttonsOf(standard), standard({ 2: 1 })]).toEqual([Start, Coin, 0, Coin, 0, Up, 0, 0])
})
