/** The five things that move. Each follows an actor, and remembers what the panel shows of it. */
import { Actor } from "../engine/geometry"
import { ghosts } from "../engine/ghost"
import { pacman } from "../engine/pacman"
import { Costume } from "./sprite-geometry"

/** In `shown`, it makes the sprite differ from any actor, so that it is drawn again. */
export const STALE = 1 << 20
/** In `shown`, it says that there is nothing on the panel to wipe. */
export const ABSENT = 1 << 21
/** Added to a costume where a ready-made picture will not do, such as in the door. */
export const COMPOSED = 0x1000

export class Sprite {
  actor: Actor
  /** `heading << 16 | position`, as last drawn. */
  shown = ABSENT
  costume: number = Costume.Hidden

  constructor(actor: Actor) {
    this.actor = actor
  }

  dress(costume: number): void {
    if (costume === this.costume) return
    this.costume = costume
    this.shown |= STALE
  }
}

/** From front to back: the ghosts by name, then Pac-Man. */
export const sprites = ghosts.map((ghost: Actor): Sprite => new Sprite(ghost))
export const PACMAN = 4
sprites.push(new Sprite(pacman))

/** Hides them all, and hands them back to the engine's actors. */
export function resetSprites(): void {
  for (let index = 0; index <= PACMAN; index++) {
    sprites[index].actor = index === PACMAN ? pacman : ghosts[index]
    sprites[index].dress(Costume.Hidden)
  }
}
