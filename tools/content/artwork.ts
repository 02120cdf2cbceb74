/** The built-in look, for whatever is drawn without a user's folder. */
import { withoutFaults } from "../support/errors"
import { readArtwork } from "./art/read"

export const BUILT_IN_ARTWORK = withoutFaults((findings) => readArtwork({}, findings))
export const { poses: POSE_BITMAPS, series: SERIES } = BUILT_IN_ARTWORK
export const { palette, colourIndex, colourOf, cssColour, sprite } = BUILT_IN_ARTWORK.sheets
export const GHOST_COLOURS = BUILT_IN_ARTWORK.sheets.uses.ghosts
