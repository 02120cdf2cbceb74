import { Image } from "@devicescript/graphics"
import { Colour } from "../generated/art"
import { SQUARE } from "../generated/board"
import { READY_DIGITS } from "../generated/ready"
import { Figure, IN_MARGIN, padded } from "./figures"
import { drawText } from "./pictures"
import { queueReadyTile } from "./ready-tiles"

const DIGITS = 8
const LARGEST = 99999990

/** A score in the margin. It runs across a tall panel, and down the side of a square one. */
export class Counter extends Figure {
  /** Scores are multiples of ten. It is past any score while the counter is hidden. */
  private tens = LARGEST

  constructor() {
    super(IN_MARGIN)
  }

  showScore(score: number, left: number, top: number): void {
    this.tens = Math.idiv(Math.min(score, LARGEST), 10)
    this.hide()
    this.show(0, left, top, SQUARE ? 8 : DIGITS * 8, SQUARE ? DIGITS * 8 : 8, Colour.White)
  }

  withdraw(): void {
    this.tens = LARGEST
    this.hide()
  }

  /** A dot mostly changes one digit, so only the digits that differ are sent. */
  raiseTo(score: number): void {
    let before = this.tens
    let after = (score < LARGEST ? score : LARGEST) / 10
    if (after <= before) return
    this.tens = after
    for (let offset = (DIGITS - 2) * 8; after !== before; offset -= 8) {
      const rest = Math.idiv(after, 10)
      const digit = READY_DIGITS[after - rest * 10]
      if (SQUARE) queueReadyTile(this.columns >> 8, (this.rows >> 8) + offset, digit)
      else queueReadyTile((this.columns >> 8) + offset, this.rows >> 8, digit)
      after = rest
      before = Math.idiv(before, 10)
    }
  }

  override draw(onto: Image, x: number, y: number): void {
    const digits = Buffer.from(padded(this.tens + "0", DIGITS, SQUARE ? "0" : " "))
    drawText(onto, digits, 0, x, y, this.columns & 0xff, this.rows & 0xff, Colour.White)
  }
}
