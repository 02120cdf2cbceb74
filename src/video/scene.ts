/** Pages: what the field shows when it is not a game. */
import { Colour } from "../generated/art"
import { stopCoach } from "./coach"
import { releaseFigures, showBar, showCentred, showPicture, showText, takeFigure } from "./figures"
import { hideCoachNotes } from "./notes"
import { resetMarks } from "./marks"
import { setWallColour } from "./maze-layers"
import { hideSprites } from "./sprites"

export function clearField(): void {
  releaseFigures()
  setWallColour(Colour.Black)
  hideCoachNotes()
  resetMarks()
  stopCoach()
  hideSprites()
}

export function addText(text: string, left: number, top: number, colour: Colour): void {
  showText(takeFigure(), text, left, top, colour)
}

export function addCentred(text: string, top: number, colour: Colour): void {
  showCentred(takeFigure(), text, top, colour)
}

export function addPicture(picture: number, x: number, y: number): void {
  showPicture(takeFigure(), picture, x, y)
}

export function addBar(left: number, top: number, width: number, height: number, colour: Colour): void {
  showBar(takeFigure(), left, top, width, height, colour)
}
