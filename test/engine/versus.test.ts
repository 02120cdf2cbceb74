import { expect, test } from "vitest"
import { BRAINS } from "../../src/engine/brains/catalogue"
import { game, newGame, Phase, stepGame, stepVersus } from "../../src/engine/game"
import { CENTRED, Direction, has, isAtCentre, opposite, tileAt } from "../../src/engine/geometry"
import { blinky, frighten, getEaten, ghosts, Mode, Place, switchMode } from "../../src/engine/ghost"
import { SLOW_ZONE } from "../../src/engine/maze"
import { startFright } from "../../src/engine/modes"
import { rng } from "../../src/engine/random"
import { tileFlags } from "../../src/engine/setup"
import { restoreGame, saveGame, snapshotBytes } from "../../src/engine/snapshot"
import { ghostStickIn, moveOf, pacmanStickIn, steering } from "../../src/engine/versus"
import { BUILT_IN_BRAINS } from "../../tools/content/built-in-brains"
import { setupFor } from "../../tools/content/game-setup"
import { builtInMaze, builtInMazeNames } from "../../tools/content/maze/built-in"
import { Bot } from "../../tools/lab/bot"
import { seededRandom } from "../../tools/support/random"
import { engineState } from "../support/engine-state"
import { beginPlay, putGhost, screenTile, stepUntil } from "../support/games"
import { ODD_HOUSES } from "../support/houses"

const { Up, Left, Down, Right } = Direction
const STICKS = [Up, Left, Down, Right, CENTRED]
const steer = (stick) => stepVersus(moveOf(CENTRED, stick))

function snapshot() {
  const bytes = Buffer.alloc(snapshotBytes())
  saveGame(bytes)
  return bytes
}

/** Puts Blinky one tile before a junction, so that his brain plans for it. */
function approach([column, row], heading, choices = {}) {
  beginPlay(choices)
  const [across, down] = [[0, -1, 0, 1][heading], [-1, 0, 1, 0][heading]]
  putGhost(blinky, screenTile(column - across, row - down), heading)
  return tileAt(screenTile(column, row))
}

/** Plays until Blinky has left the centre of a tile, and returns his heading and the frames that it took. */
function leave(tile, stickOn) {
  let frames = 0
  do steer(stickOn(frames++))
  while (frames < 99 && (blinky.tile !== tile || blinky.nextTile === tile))
  return { heading: blinky.heading, frames }
}

const CROSSROADS = [6, 8]
const ABOVE_THE_HOUSE = [12, 14]

test("a move holds both sticks in a byte, and is Pac-Man's stick alone if the ghost's is centred", () => {
  for (const pacman of STICKS) {
    expect(moveOf(pacman, CENTRED)).toBe(pacman)
    for (const ghost of STICKS) {
      const [move] = Buffer.of(moveOf(pacman, ghost))
      expect([pacmanStickIn(move), ghostStickIn(move)]).toEqual([pacman, ghost])
    }
  }
})

test.each([Up, Left, Down, Right])("heading %i, he takes any exit but the way back", (heading) => {
  const own = leave(approach(CROSSROADS, heading), () => CENTRED).heading
  for (const stick of [Up, Left, Down, Right])
    expect(leave(approach(CROSSROADS, heading), () => stick).heading).toBe(
      stick === opposite(heading) ? own : stick,
    )
})

test("the stick counts on the frame in which he leaves the centre, and on no other", () => {
  const { heading: own, frames } = leave(approach(CROSSROADS, Right), () => CENTRED)
  const turnWith = (isHeld) =>
    leave(approach(CROSSROADS, Right), (frame) => (isHeld(frame) ? Down : CENTRED)).heading
  expect(own).not.toBe(Down)
  expect(turnWith((frame) => frame === frames - 1)).toBe(Down)
  expect(turnWith((frame) => frame !== frames - 1)).toBe(own)
})

test("he cannot turn in a red zone, unless he is blue", () => {
  for (const heading of [Left, Right]) {
    expect(leave(approach(ABOVE_THE_HOUSE, heading), () => Up).heading).toBe(heading)
    for (const stick of [Up, heading]) {
      const tile = approach(ABOVE_THE_HOUSE, heading)
      startFright()
      blinky.mustReverse = false
      expect(leave(tile, () => stick).heading).toBe(stick)
    }
  }
})

test("coming down into a red zone, where he cannot go straight on, he can go either way", () => {
  for (const stick of [Left, Right])
    expect(leave(approach(ABOVE_THE_HOUSE, Down), () => stick).heading).toBe(stick)
})

test("a red zone binds the stick even if the brain ignores it", () => {
  const turnWith = (stick, plan) => {
    const tile = approach(ABOVE_THE_HOUSE, Left, { ghosts: "astar" })
    stepUntil(() => blinky.nextTile === tile)
    blinky.plan = plan
    return leave(tile, () => stick).heading
  }
  expect([turnWith(Up, Left), turnWith(Left, Up)]).toEqual([Left, Left])
})

test.each([switchMode, (ghost) => frighten(ghost, 0)])("he reverses whatever the stick says", (reverse) => {
  const tile = approach(CROSSROADS, Right)
  stepUntil(() => blinky.nextTile === tile)
  reverse(blinky)
  expect(leave(tile, () => Down).heading).toBe(Left)
})

test("steered into the tunnel, he slows down and comes out on the other side", () => {
  leave(approach([6, 17], Down), () => Left)
  let [frames, pixels] = [0, 0]
  for (let frame = 0; frame < 200; frame++) {
    const [from, isSlow] = [blinky.position, tileFlags[blinky.tile] & SLOW_ZONE]
    steer(Left)
    if (isSlow) [frames, pixels] = [frames + 1, pixels + (((from - blinky.position) >> 8) & 0xff)]
  }
  // Elsewhere on this level he covers 0.94 pixels a frame.
  expect(pixels / frames).toBeCloseTo(0.5, 1)
  expect(blinky.position >> 8).toBeGreaterThan(200)
})

test("eaten, he goes home the same way whatever the stick says", () => {
  const ways = STICKS.map((stick) => {
    const tile = approach(CROSSROADS, Right)
    getEaten(blinky)
    return leave(tile, () => stick).heading
  })
  expect(new Set(ways).size).toBe(1)
})

test("a brain is asked the same whether or not its plan is overruled, and cannot see the stick", () => {
  const questionsWith = (stick) => {
    const asked = []
    const turn = (ghost, exits) => (asked.push([ghost.nextTile, exits, steering.stick]), Up)
    BRAINS.push({ ...BRAINS[0], name: "curious", turn })
    const { heading } = leave(approach(CROSSROADS, Right, { ghosts: "curious" }), () => stick)
    BRAINS.pop()
    return { asked, heading }
  }
  const { asked } = questionsWith(CENTRED)
  expect(asked).toHaveLength(1)
  expect(questionsWith(Down)).toEqual({ asked, heading: Down })
})

test.each(BUILT_IN_BRAINS)("with the stick centred, a game with %s ghosts is the ordinary one", (brain) => {
  const statesWith = (step) => {
    newGame(setupFor({ ghosts: brain, seed: 5 }))
    const bot = new Bot(2)
    return Array.from({ length: 2000 }, () => (step(bot.steer()), `${engineState()} ${rng.state}`))
  }
  steering.isUsed = false
  expect(statesWith(stepGame)).toEqual(statesWith((stick) => stepVersus(moveOf(stick, CENTRED))))
})

test("in any maze, the stick changes only Blinky's turns, and not in the house or as eyes", () => {
  const seen = { hunting: 0, blue: 0, eyes: 0, house: 0 }
  const random = seededRandom(1)
  for (const [index, maze] of [...builtInMazeNames().map(builtInMaze), ...ODD_HOUSES].entries()) {
    newGame(setupFor({ ghosts: BUILT_IN_BRAINS[index % BUILT_IN_BRAINS.length], lives: 5 }, maze))
    const bot = new Bot(index)
    for (let frame = 0; frame < 2500 && game.phase !== Phase.Finished; frame++) {
      const [own, stick] = [bot.steer(), STICKS[Math.floor(random() * 5)]]
      const { place, mode, heading, position } = blinky
      const positions = () => ghosts.map((ghost) => ghost.position)
      if (place === Place.Roaming ? !isAtCentre(position) : place !== Place.Eyes && frame % 4) {
        stepVersus(moveOf(own, stick))
        continue
      }
      // The frame is played without the stick, and then again from a snapshot with it.
      const before = snapshot()
      stepGame(own)
      const [unsteered, ownHeading] = [positions(), blinky.heading]
      restoreGame(before)
      stepVersus(moveOf(own, stick))
      expect(positions().slice(1)).toEqual(unsteered.slice(1))
      if (place !== Place.Roaming) {
        expect(blinky.position).toBe(unsteered[0])
        seen[place >= Place.Eyes ? "eyes" : "house"]++
      } else if (blinky.heading !== ownHeading && blinky.place === Place.Roaming) {
        expect([blinky.heading, stick === opposite(heading)]).toEqual([stick, false])
        expect(has(tileFlags[tileAt(position)], stick)).toBeTruthy()
        seen[mode === Mode.Frightened ? "blue" : "hunting"]++
      }
    }
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(5)
})
