/**
 * Reads the colours and pictures from a user's files. Anything that they leave out is taken from the built-in
 * ones.
 */
import { MAX_QUICK_COLOURS, POSES, SpriteSet } from "../../../src/video/sprites/geometry"
import { Findings } from "../../support/errors"
import { assetFile, TextFile, withFirstFaults } from "../text-file"
import { BUILT_IN_TITLE } from "./logo"
import { BUILT_IN_GHOST_NAMES } from "./names"
import { readPalette } from "./palette"
import { readSheet, withStripColours } from "./picture-png"
import { readDrawings } from "./picture-text"
import { Artwork, drawArtwork } from "./pictures"
import { sheetsOf } from "./sheets"
import { replaceSprites } from "./sprites"

export interface ArtworkSources {
  palette?: TextFile
  sprites?: TextFile
  /** A picture in the PNG sheet replaces the one of the same name in `sprites`. */
  png?: { path: string; bytes: Uint8Array }
  /** The title, the tagline and the names must have been checked already. */
  title?: string
  tagline?: string
  ghostNames?: string[]
}

/** Lists what makes these pictures slower for a board to draw. They are drawn correctly all the same. */
function notesOnSpeed({ poses, heroCoversCorners }: Artwork): string[] {
  const isHero = (pose: number): boolean => pose >= SpriteSet.Pacman && pose < SpriteSet.Pacman + POSES
  const notes = [true, false].flatMap((wanted) => {
    const most = Math.max(
      ...poses.map((bitmap, pose) => (isHero(pose) === wanted ? bitmap.inks().length : 0)),
    )
    if (most <= MAX_QUICK_COLOURS) return []
    return `${wanted ? "the hero" : "a ghost"} has ${most} colours, counting black. This is harmless: with more than ${MAX_QUICK_COLOURS}, a board only takes a little longer to draw it`
  })
  if (heroCoversCorners)
    notes.push(
      "the hero reaches into the corners of his square, where the coach draws. This is harmless: with the coach on, a board only takes a little longer to draw him",
    )
  return notes
}

export function readArtwork(sources: ArtworkSources, findings: Findings): Artwork {
  const {
    palette: ownPalette,
    sprites,
    png,
    title = BUILT_IN_TITLE,
    ghostNames = BUILT_IN_GHOST_NAMES,
  } = sources
  const written = readPalette([assetFile("palette.txt"), ...(ownPalette ? [ownPalette] : [])], findings)
  const sheet = png && readSheet(png.path, png.bytes, written, findings)
  const palette = sheet
    ? withStripColours(written, sheet, (cause) => findings.warnings.push({ file: png.path, cause }))
    : written
  const pictures = withFirstFaults(findings, (own) =>
    replaceSprites([sprites ? readDrawings(sprites, own) : [], sheet?.drawings ?? []], palette, own),
  )
  const artwork = drawArtwork(sheetsOf(palette, pictures), title, ghostNames, sources.tagline)
  const file = (png ?? sprites)?.path
  if (file)
    findings.warnings.push(
      ...notesOnSpeed(artwork).map((cause) => ({ file, cause, kind: "slow picture" as const })),
    )
  return artwork
}
