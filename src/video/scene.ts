/** Pages: what the field shows when it is not a game. */
import { Colour } from "../generated/art"
import { EVERYWHERE, setClutter } from "./crowding"
import { Figure, releaseFigures, takeFigure } from "./figures"
import { showCoachNotes } from "./hud"
import { setWallColour } from "./walls"
import { resetSprites } from "./sprites"

export function clearField(): void {
  releaseFigures()
  setWallColour(Colour.Black)
  showCoachNotes("", 0, 0)
  setClutter(EVERYWHERE)
  resetSprites()
}

export function addText(text: string, left: number, top: number, colour: Colour): Figure {
  const figure = takeFigure()
  figure.showText(text, left, top, colour)
  return figure
}

export function addCentred(text: string, top: number, colour: Colour): Figure {
  const figure = takeFigure()
  figure.showCentred(text, top, colour)
  return figure
}

export function addPicture(picture: number, x: number, y: number): void {
  takeFigure().showPicture(picture, x, y)
}

export function addBar(left: number, top: number, width: number, height: number, colour: Colour): void {
  takeFigure().showBar(left, top, width, height, colour)
}
