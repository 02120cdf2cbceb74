const IMPORTS =
  'import { ahead, Direction, distance, exits, Ghost, pacman, random, route, Tile } from "dotcade/brain"'

/** The body starts on line 3. */
export const aiming = (body) => `${IMPORTS}\nexport function target(me: Ghost): Tile {\n${body}\n}`
export const turning = (body) => `${IMPORTS}\nexport function turn(me: Ghost): Direction {\n${body}\n}`

export const FAILING = [
  ["throwing", aiming('throw new Error("lost")'), "threw an error"],
  ["looping", aiming("while (true) {}"), "did not return"],
  ["searching without end", aiming("for (;;) distance(me, me.corner)"), "did not return"],
  ["turning back", turning("return me.heading ^ 2"), "chose a turn"],
  ["turning nowhere", turning("return me.x + 32"), "chose a turn"],
  ["dividing", aiming("return { x: 7 % (me.x - me.x), y: 0 }"), "divided by zero"],
  ["overflowing", aiming("return { x: ((me.y + 1) * 4000000000) % 10, y: 0 }"), "divided with a number"],
  ["overreading", turning("return exits(me)[3]"), "read past the end"],
]
