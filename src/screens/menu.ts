import { playEffect } from "../audio/player"
import { Colour } from "../generated/art"
import { Tune } from "../generated/tunes"
import { pressed, Switch } from "../input/switches"
import { countWords, wordAt } from "../storage/words"
import { Item, showText, takeItems } from "../video/drawing/items"
import { FIELD_LEFT, FIELD_RIGHT } from "../video/layout"
import { repaintField } from "../video/drawing/repaint"

const TOP = 38
const NAME_LEFT = FIELD_LEFT + 12
/** A long menu is laid out over several frames, before any of it is painted. */
const ROWS_PER_FRAME = 7

/**
 * The open menu's first item is its cursor. It is followed by two items for each row: its name and its value.
 */
let cursor: Item = 0
let rowsShown = 0

/** A menu whose rows are picked with up and down. The first rows have values, which left and right change. */
export class Menu {
  row = 0
  private names: string
  private count: number
  /** The names of each row's values, as a list of words. A value whose name is empty is skipped. */
  private valueNames: string[]
  private values: Buffer
  private rowHeight: number

  constructor(names: string, valueNames: string[], values: Buffer, rowHeight: number) {
    this.names = names
    this.count = countWords(names)
    this.valueNames = valueNames
    this.values = values
    this.rowHeight = rowHeight
  }

  open(): void {
    cursor = takeItems(1 + 2 * this.count)
    rowsShown = 0
  }

  /** Responds to the stick, and returns whether the current row's value changed. Call it once a frame. */
  update(): boolean {
    const count = this.count
    const before = this.row
    if (rowsShown < count) repaintField()
    for (let more = 0; more < ROWS_PER_FRAME && rowsShown < count; more++) {
      this.showName(rowsShown)
      this.showValue(rowsShown++)
    }
    if (pressed & (Switch.Up | Switch.Down)) {
      this.row = (before + (pressed & Switch.Up ? count - 1 : 1)) % count
      this.showName(before)
      this.showName(this.row)
      playEffect(Tune.Blip)
      return false
    }
    if (!(pressed & (Switch.Left | Switch.Right)) || before >= this.valueNames.length) return false
    const names = this.valueNames[before]
    const choices = countWords(names)
    const step = pressed & Switch.Left ? choices - 1 : 1
    let value = (this.values[before] + step) % choices
    if (!wordAt(names, value)) value = (value + step) % choices
    this.set(before, value)
    playEffect(Tune.Blip)
    return true
  }

  set(row: number, value: number): void {
    if (value === this.values[row]) return
    this.values[row] = value
    this.showValue(row)
  }

  private showName(row: number): void {
    const top = TOP + row * this.rowHeight
    const chosen = row === this.row
    if (chosen) showText(cursor, ">", FIELD_LEFT + 2, top, Colour.Yellow)
    showText(
      cursor + 2 * row + 1,
      wordAt(this.names, row),
      NAME_LEFT,
      top,
      chosen ? Colour.Yellow : Colour.White,
    )
  }

  private showValue(row: number): void {
    if (row >= this.valueNames.length) return
    const value = wordAt(this.valueNames[row], this.values[row])
    showText(
      cursor + 2 * row + 2,
      value,
      FIELD_RIGHT - 4 - value.length * 8,
      TOP + row * this.rowHeight,
      Colour.Cyan,
    )
  }
}
