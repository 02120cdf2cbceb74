/** Pauses a game at a moment that shows one of the pictures that a user can paint. */
import { Phase } from "../../src/engine/game"
import { Direction } from "../../src/engine/geometry"
import { ghosts } from "../../src/engine/ghost"
import { pacman } from "../../src/engine/pacman"
import { Switch } from "../../src/input/switches"
import { NO_AIDS } from "../../src/screens/play/game-options"
import { SECONDS } from "../../src/screens/screen"
import { walkStepAt } from "../../src/video/sprites/geometry"
import { firstLevelWith } from "../content/art/fruit"
import { FLUTTER_STEPS, MOUTHS } from "../content/art/pictures"
import { FRUIT_NAMES, OWN_BODIES, SHARED_BODY } from "../content/art/sprites"
import { Machine } from "../machine/machine"
import { Content, mirrorEngine } from "./engine-mirror"
import { stageGame } from "./staging"

/** These show in a game's first seconds. The others need an energizer or a catch. */
const SEEN_AT_THE_START = /^(hero|ghost|eyes|blinky|pinky|inky|clyde)-/
const MAX_FRAMES = 5 * SECONDS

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

/** The machine must take snapshots, and have just been powered on. A later level's fruit is shown in practice at that level. */
export function stagePicture(machine: Machine, content: Content, name: string): void {
  const level = FRUIT_NAMES.includes(name) ? firstLevelWith(name) : 1
  stageGame(machine, level > 1 ? { halfCredits: 0, aids: { ...NO_AIDS, practice: level } } : undefined)
  const isInView = (): boolean => picturesInView(machine, content).includes(name)
  if (SEEN_AT_THE_START.test(name) && !isInView()) {
    const { onTone } = machine
    machine.onTone = () => {}
    machine.pause(false)
    // The hero goes to and fro, so that he scores nothing. The frame that pauses the game does not move anyone.
    for (let frame = 0; frame < MAX_FRAMES && !isInView() && machine.phase !== Phase.Caught; frame++)
      machine.runFrame(frame & 4 ? Switch.Right : Switch.Left)
    machine.pause()
    machine.onTone = onTone
  }
}
