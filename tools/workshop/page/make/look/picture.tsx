import { VNode } from "preact"
import { BODY, bodyOf, FACE, OWN_BODIES, SHARED_BODY } from "../../../../content/art/sprites"
import { Bitmap } from "../../../../support/bitmap"
import { cellsByMark, squares } from "../paint-grid"
import { cssOf, palette, rowsOfPicture, sprites } from "./look"

/** A ghost's own colour and its frightened face have letters that are not in the palette. */
export function colourOfInk(letter: string, body = palette.value.uses.ghosts[0]): string | undefined {
  return cssOf(letter === BODY ? body : letter === FACE ? palette.value.uses.frightened[1] : letter)
}

export function Pixels({ bitmap, body }: { bitmap: Bitmap; body?: string }): VNode {
  return (
    <g shape-rendering="crispEdges">
      {[...cellsByMark(rowsOfPicture(bitmap))].map(([letter, cells]) => (
        <path d={squares(cells)} fill={colourOfInk(letter, body) ?? "none"} />
      ))}
    </g>
  )
}

export function Thumbnail({ bitmap, body }: { bitmap: Bitmap; body?: string }): VNode {
  return (
    <svg class="thumbnail" viewBox={`0 0 ${bitmap.width} ${bitmap.height}`} aria-hidden="true">
      <Pixels bitmap={bitmap} body={body} />
    </svg>
  )
}

function ownerOf(name: string): number {
  return OWN_BODIES.findIndex((poses) => poses.includes(name))
}

/** The colour that a ghost's own picture is shown in. Any other picture has none. */
export function bodyColourIn(name: string): string | undefined {
  return palette.value.uses.ghosts[ownerOf(name)]
}

/** The two poses that this ghost has in the game. */
export function posesOfGhost(ghost: number): Bitmap[] {
  return bodyOf(ghost, (name) => sprites.value.get(name)!)
}

/** A ghost's own body that is not drawn yet is shown, and painted on, as the body that takes its place. */
export function shownPicture(name: string): Bitmap {
  const owner = ownerOf(name)
  return owner < 0 ? sprites.value.get(name)! : posesOfGhost(owner)[OWN_BODIES[owner].indexOf(name)]
}

/** A body is shown with the eyes that the game puts over it. */
export function eyesOver(name: string): Bitmap | undefined {
  return ownerOf(name) >= 0 || SHARED_BODY.includes(name) ? sprites.value.get("eyes-right") : undefined
}

/** Eyes and the frightened face are shown over a body. */
export function backdropOf(name: string): Bitmap | undefined {
  const body = sprites.value.get("ghost-1")!
  if (name === "scared") return body.recoloured(BODY, palette.value.uses.frightened[0])
  return name.startsWith("eyes-") ? body : undefined
}
