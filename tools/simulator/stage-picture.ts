/** Pauses a game at a moment that shows one of the pictures that a user can paint. */
import { Phase } from "../../src/engine/game"
import { Direction } from "../../src/engine/geometry"
import { ghosts, Mode } from "../../src/engine/ghost"
import { pacman } from "../../src/engine/pacman"
import { STICK_SWITCHES, Switch } from "../../src/input/switches"
import { NO_AIDS } from "../../src/screens/play/game-options"
import { SECONDS } from "../../src/screens/screen"
import { FRAMES_PER_DYING_PICTURE, walkStepAt } from "../../src/video/sprites/geometry"
import { firstLevelWith } from "../content/art/fruit"
import { FLUTTER_STEPS, MOUTHS } from "../content/art/pictures"
import { DYING_NAMES, FRUIT_NAMES, OWN_BODIES, SHARED_BODY } from "../content/art/sprites"
import { Machine } from "../machine/machine"
import { Content, mirrorEngine } from "./engine-mirror"
import { stageGame } from "./staging"
import { wayToEnergizer } from "./to-energizer"

/** These show in a game's first seconds. */
const SEEN_AT_THE_START = /^(hero|ghost|eyes|blinky|pinky|inky|clyde)-/
const MAX_FRAMES = 5 * SECONDS
/** The longest wait for an energizer or a catch. */
const MAX_WAIT = 30 * SECONDS

function picturesInView(machine: Machine, content: Content): string[] {
  mirrorEngine(machine, content)
  return [
    `hero-${MOUTHS[walkStepAt(pacman.position)]}`,
    ...ghosts.flatMap(({ position, heading }, ghost) => [
      ...[SHARED_BODY, OWN_BODIES[ghost]].map(
        (poses) => poses[Number(FLUTTER_STEPS.includes(walkStepAt(position)))],
      ),
      `eyes-${Direction[heading].toLowerCase()}`,
    ]),
  ]
}

/** The hero goes to and fro, so that he scores nothing. */
function waitUntilInView(machine: Machine, content: Content, name: string): void {
  const isInView = (): boolean => picturesInView(machine, content).includes(name)
  for (let frame = 0; frame < MAX_FRAMES && !isInView() && machine.phase !== Phase.Caught; frame++)
    machine.runFrame(frame & 4 ? Switch.Right : Switch.Left)
}

function eatEnergizer(machine: Machine, content: Content): void {
  for (let frame = 0; frame < MAX_WAIT && machine.phase !== Phase.Caught; frame++) {
    mirrorEngine(machine, content)
    const way = wayToEnergizer()
    if (way === undefined || ghosts.some(({ mode }) => mode === Mode.Frightened)) return
    machine.runFrame((1 << way) & STICK_SWITCHES)
  }
}

function dieAsFarAs(machine: Machine, picture: number): void {
  for (let frame = 0; frame < MAX_WAIT && machine.phase !== Phase.Dying; frame++) machine.runFrame()
  for (let frame = 0; frame <= picture * FRAMES_PER_DYING_PICTURE; frame++) machine.runFrame()
}

/** Plays on in silence, and pauses again. The frame that pauses the game does not move anyone. */
function playOn(machine: Machine, play: () => void): void {
  const { onTone } = machine
  machine.onTone = () => {}
  machine.pause(false)
  play()
  machine.pause()
  machine.onTone = onTone
}

/**
 * The machine must take snapshots, and have just been powered on. A later level's fruit is shown in practice at that
 * level. So is the frightened face, since the points on the way to an energizer are not the user's.
 */
export function stagePicture(machine: Machine, content: Content, name: string): void {
  const level = FRUIT_NAMES.includes(name) ? firstLevelWith(name) : 1
  const isPractice = level > 1 || name === "scared"
  stageGame(machine, isPractice ? { halfCredits: 0, aids: { ...NO_AIDS, practice: level } } : undefined)
  if (name === "scared") playOn(machine, () => eatEnergizer(machine, content))
  else if (DYING_NAMES.includes(name)) playOn(machine, () => dieAsFarAs(machine, DYING_NAMES.indexOf(name)))
  else if (SEEN_AT_THE_START.test(name) && !picturesInView(machine, content).includes(name))
    playOn(machine, () => waitUntilInView(machine, content, name))
}
