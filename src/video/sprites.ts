/** The five things that move, from front to back: the ghosts by name, then Pac-Man. Each follows an actor. */
import { Actor } from "../engine/geometry"
import { blinky, clyde, inky, pinky } from "../engine/ghost"
import { pacman } from "../engine/pacman"
import { invalidateInField } from "./dirty"
import { Costume, SPRITE_LEFT, SPRITE_SIZE, SPRITE_TOP } from "./sprite-geometry"

export const PACMAN = 4
const SPRITES = 5
/** By set of sprites, a bit each: the last of them. */
export const LAST_SPRITE = hex`00 00 01 01 02 02 02 02 03 03 03 03 03 03 03 03 04 04 04 04 04 04 04 04 04 04 04 04 04 04 04 04`

export const HEADING_SHIFT = 16
/** In `shown`, it makes the sprite differ from any actor, so that it is drawn again. */
export const STALE = 1 << 20
/** In `shown`, a position far from any other, for a sprite that is not on the panel. */
const ABSENT = STALE | 0xff
/** Added to a costume where a ready-made picture will not do, such as in the door. */
export const COMPOSED = 0x1000

const ENGINE_ACTORS: Actor[] = [blinky, pinky, inky, clyde, pacman]

export const actors = ENGINE_ACTORS.slice()
export const costumes: number[] = [
  Costume.Hidden,
  Costume.Hidden,
  Costume.Hidden,
  Costume.Hidden,
  Costume.Hidden,
]
/** What the panel shows of each: `heading << HEADING_SHIFT | position`. */
export const shown = [ABSENT, ABSENT, ABSENT, ABSENT, ABSENT]
export let visibleSprites = 0

/** For a sprite that vanishes or jumps: the dirty tiles take it off the panel. */
export function liftSprite(sprite: number): void {
  const at = shown[sprite]
  if (at !== ABSENT)
    invalidateInField(((at >> 8) & 0xff) + SPRITE_LEFT, (at & 0xff) + SPRITE_TOP, SPRITE_SIZE, SPRITE_SIZE)
  shown[sprite] = ABSENT
}

export function dress(sprite: number, costume: number): void {
  if (costume === costumes[sprite]) return
  costumes[sprite] = costume
  shown[sprite] |= STALE
  visibleSprites |= 1 << sprite
  if (costume !== Costume.Hidden) return
  visibleSprites ^= 1 << sprite
  liftSprite(sprite)
}

/** With the field, which is painted again anyway: hides them all, and hands them back to the engine's actors. */
export function resetSprites(): void {
  visibleSprites = 0
  for (let sprite = 0; sprite < SPRITES; sprite++) {
    actors[sprite] = ENGINE_ACTORS[sprite]
    costumes[sprite] = Costume.Hidden
    shown[sprite] = ABSENT
  }
}
