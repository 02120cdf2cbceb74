/** The crown that marks the steered ghost in versus, in the form that src/video/sprites/crown.ts reads. */
import { BLACK } from "../../content/art/palette"
import type { Artwork } from "../../content/art/pictures"

export function crownTable({ sheets: { panelBytes, sprite } }: Artwork): Buffer {
  const crown = sprite("crown")
  return Buffer.concat([panelBytes(crown), crown.mask(BLACK), crown.mask("Y")])
}
