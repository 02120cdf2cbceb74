import { playEffect } from "../audio/player"
import { Colour } from "../generated/art"
import { Tune } from "../generated/tunes"
import { pressed, Switch } from "../input/switches"
import { Figure, showText, takeFigure } from "../video/figures"
import { FIELD_LEFT, FIELD_RIGHT } from "../video/layout"

const TOP = 38
const MOST_ROWS = 14
const NAME_LEFT = FIELD_LEFT + 12

/** The open menu's: a name and a value for each row, then the cursor. */
const figures: Figure[] = Array(2 * MOST_ROWS + 1)

/** Rows that the stick moves through. The first rows have values, which left and right change in place. */
export class Menu {
  row = 0
  private names: string[]
  private valueNames: string[][]
  private values: number[]
  private pitch: number

  constructor(names: string[], valueNames: string[][], values: number[], pitch: number) {
    this.names = names
    this.valueNames = valueNames
    this.values = values
    this.pitch = pitch
  }

  open(): void {
    for (let index = 0; index <= 2 * this.names.length; index++) figures[index] = takeFigure()
    for (let row = 0; row < this.names.length; row++) this.showRow(row)
  }

  /** Returns whether the row's value changed. */
  follow(): boolean {
    const before = this.row
    if (pressed & (Switch.Up | Switch.Down)) {
      const count = this.names.length
      this.row = (before + (pressed & Switch.Up ? count - 1 : 1)) % count
      this.showRow(before)
      this.showRow(this.row)
      playEffect(Tune.Blip)
      return false
    }
    if (!(pressed & (Switch.Left | Switch.Right)) || before >= this.valueNames.length) return false
    const choices = this.valueNames[before].length
    this.values[before] = (this.values[before] + (pressed & Switch.Left ? choices - 1 : 1)) % choices
    this.showRow(before)
    playEffect(Tune.Blip)
    return true
  }

  private showRow(row: number): void {
    const top = TOP + row * this.pitch
    const chosen = row === this.row
    if (chosen) showText(figures[2 * this.names.length], ">", FIELD_LEFT + 2, top, Colour.Yellow)
    showText(figures[2 * row], this.names[row], NAME_LEFT, top, chosen ? Colour.Yellow : Colour.White)
    if (row >= this.valueNames.length) return
    const value = this.valueNames[row][this.values[row]]
    showText(
      figures[2 * row + 1],
      value,
      FIELD_RIGHT - 4 - value.length * 8,
      top,
      chosen ? Colour.Yellow : Colour.Cyan,
    )
  }
}
