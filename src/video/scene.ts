/** Clears the field, and adds text and pictures to it, for the screens that do not show a game. */
import { Colour } from "../generated/art"
import { HAS_VERSUS } from "../generated/target"
import { stopCoach } from "./coach/coach"
import { releaseItems, showBar, showCentred, showPicture, showText, takeItem } from "./drawing/items"
import { hideCoachNotes } from "./margin/notes"
import { hidePatternArrows } from "./pattern-arrows"
import { crowdAllSprites } from "./sprites/crowding"
import { showCrown } from "./sprites/crown"
import { setWallColour } from "./maze/layers"
import { hideSprites } from "./sprites/sprites"

export function clearField(): void {
  releaseItems()
  setWallColour(Colour.Black)
  hideCoachNotes()
  hidePatternArrows()
  stopCoach()
  hideSprites()
  crowdAllSprites()
  if (HAS_VERSUS) showCrown(false)
}

export function addText(text: string, left: number, top: number, colour: Colour): void {
  showText(takeItem(), text, left, top, colour)
}

export function addCentred(text: string, top: number, colour: Colour): void {
  showCentred(takeItem(), text, top, colour)
}

export function addPicture(picture: number, x: number, y: number): void {
  showPicture(takeItem(), picture, x, y)
}

export function addBar(left: number, top: number, width: number, height: number, colour: Colour): void {
  showBar(takeItem(), left, top, width, height, colour)
}
