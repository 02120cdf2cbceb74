/** The animated preview: everyone on the move, as the game puts them together. */
import { useSignal } from "@preact/signals"
import { VNode } from "preact"
import { useEffect } from "preact/hooks"
import { Direction } from "../../../../../src/engine/geometry"
import { DYING_NAMES, FRUIT_NAMES } from "../../../../content/art/sprites"
import { palette, sprites } from "./look"
import { backdropOf, posesOfGhost, Thumbnail } from "./picture"

const BEAT_MILLISECONDS = 130
const BEATS_EACH_WAY = 12
const MOUTHS = ["shut", "ajar", "wide", "ajar"]
const WAYS = [Direction.Right, Direction.Down, Direction.Left, Direction.Up]

/** A fruit that is `held` stays, in place of each in turn. */
export function Parade({ held = "" }: { held?: string }): VNode {
  const beat = useSignal(0)
  useEffect(() => {
    const timer = setInterval(() => beat.value++, BEAT_MILLISECONDS)
    return () => clearInterval(timer)
  }, [])
  const inTurn = <Item,>(items: Item[], beats = 1): Item =>
    items[Math.floor(beat.value / beats) % items.length]
  const picture = sprites.value.get.bind(sprites.value)
  const way = inTurn(WAYS, BEATS_EACH_WAY)
  const eyes = picture(`eyes-${Direction[way].toLowerCase()}`)!
  return (
    <div id="parade" role="img" aria-label="Your characters, moving">
      <Thumbnail bitmap={picture(`hero-${inTurn(MOUTHS)}`)!.facings()[way]} />
      {palette.value.uses.ghosts.map((letter, ghost) => (
        <Thumbnail bitmap={inTurn(posesOfGhost(ghost)).under(eyes)} body={letter} />
      ))}
      <Thumbnail bitmap={backdropOf("scared")!.under(picture("scared")!)} />
      <Thumbnail bitmap={picture(inTurn(DYING_NAMES))!} />
      <Thumbnail
        bitmap={picture(FRUIT_NAMES.includes(held) ? held : inTurn(FRUIT_NAMES, BEATS_EACH_WAY / 2))!}
      />
    </div>
  )
}
