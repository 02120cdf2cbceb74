import fc from "fast-check"
import { expect, test } from "vitest"
import { CENTRED, Direction } from "../../src/engine/geometry"
import {
  held,
  pressed,
  readContacts,
  resetSwitches,
  steadyContacts,
  stick,
  Switch,
} from "../../src/input/switches"

function feed(contacts, read, atPowerOn = 0) {
  resetSwitches(atPowerOn)
  return contacts.map((closed) => (readContacts(closed), read()))
}

const { Up, Left, Right, Start } = Switch

test("a press counts on its first frame, and a bouncing one counts once", () => {
  expect(feed([Start, 0, Start, 0, 0, Start, 0, 0, 0, Start], () => pressed)).toEqual([
    Start,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    Start,
  ])
})

test("on a diagonal the newest direction wins, and the other takes over when it is let go", () => {
  const sticks = feed([Left, Left | Up, Left | Up, Left, Left, Left, 0, 0, 0], () => stick)
  expect([sticks[0], sticks[1], sticks[2], sticks[5], sticks[8]]).toEqual([
    Direction.Left,
    Direction.Up,
    Direction.Up,
    Direction.Left,
    CENTRED,
  ])
})

test("of directions that are pressed on the same frame, a horizontal one wins, and left beats right", () => {
  const winner = (contacts) => feed([contacts], () => stick)[0]
  expect([Left | Up, Right | Up, Left | Right].map(winner)).toEqual([
    Direction.Left,
    Direction.Right,
    Direction.Left,
  ])
})

test("a reversal needs no wait for the old contact to open", () => {
  expect(feed([Left, Right], () => stick)).toEqual([Direction.Left, Direction.Right])
})

test("a switch that is stuck from power-on never counts as pressed, and does not block the others", () => {
  expect(feed([Up, Up, Up | Left], () => [pressed, stick], Up)).toEqual([
    [0, CENTRED],
    [0, CENTRED],
    [Left, Direction.Left],
  ])
})

test("skipping steady contacts changes nothing", () => {
  const runs = fc.array(fc.tuple(fc.nat(63), fc.integer({ min: 1, max: 6 })), { maxLength: 20 })
  const property = (list) => {
    const contacts = list.flatMap(([closed, frames]) => Array(frames).fill(closed))
    const always = feed(contacts, () => [held, pressed, stick])
    resetSwitches(0)
    expect(
      contacts.map((closed) => (closed === steadyContacts || readContacts(closed), [held, pressed, stick])),
    ).toEqual(always)
  }
  fc.assert(fc.property(runs, property), { seed: 1980 })
})
