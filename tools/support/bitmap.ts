export const CLEAR = "."

/** A picture in which each pixel is a letter of the palette. */
export class Bitmap {
  constructor(
    readonly width: number,
    readonly height: number,
    readonly at: (x: number, y: number) => string,
  ) {}

  static fromRows(rows: string[]): Bitmap {
    return new Bitmap(rows[0].length, rows.length, (x, y) => rows[y]?.[x] ?? CLEAR)
  }

  /** Returns every pixel, row by row. */
  letters(): string[] {
    return Array.from({ length: this.width * this.height }, (_, i) =>
      this.at(i % this.width, Math.floor(i / this.width)),
    )
  }

  rows(): string[] {
    return Array.from({ length: this.height }, (_, y) =>
      Array.from({ length: this.width }, (_, x) => this.at(x, y)).join(""),
    )
  }

  /** Returns the letters that it uses, in the order in which they first appear. */
  inks(): string[] {
    return [...new Set(this.letters())].filter((letter) => letter !== CLEAR)
  }

  /**
   * Returns the same picture with its pixels computed in advance, which is faster if it is read many times.
   */
  flattened(): Bitmap {
    return Bitmap.fromRows(this.rows())
  }

  /**
   * Returns the smallest rectangle that contains every pixel of this letter, or with no letter, every pixel
   * that is not clear.
   */
  inkedBounds(letter?: string): { left: number; top: number; width: number; height: number } {
    const inked = this.letters().flatMap((own, at) => ((letter ? own === letter : own !== CLEAR) ? [at] : []))
    const [xs, ys] = [inked.map((at) => at % this.width), inked.map((at) => Math.floor(at / this.width))]
    const [left, top] = [Math.min(...xs), Math.min(...ys)]
    return { left, top, width: Math.max(...xs) + 1 - left, height: Math.max(...ys) + 1 - top }
  }

  recoloured(from: string, to: string): Bitmap {
    return new Bitmap(this.width, this.height, (x, y) => (this.at(x, y) === from ? to : this.at(x, y)))
  }

  under(top: Bitmap): Bitmap {
    return new Bitmap(this.width, this.height, (x, y) => (top.at(x, y) === CLEAR ? this : top).at(x, y))
  }

  beside(right: Bitmap, gap: number): Bitmap {
    const start = this.width + gap
    return new Bitmap(start + right.width, this.height, (x, y) =>
      x < start ? this.at(x, y) : right.at(x - start, y),
    )
  }

  /** Takes a square picture that faces right, and returns it turned to face each Direction. */
  facings(): Bitmap[] {
    const last = this.width - 1
    const turned = (at: Bitmap["at"]): Bitmap => new Bitmap(this.width, this.height, at)
    return [
      turned((x, y) => this.at(last - y, x)),
      turned((x, y) => this.at(last - x, y)),
      turned((x, y) => this.at(y, x)),
      this,
    ]
  }

  /**
   * Returns one letter's pixels in the runtime's 1-bit format: column by column, with the top pixel in the
   * lowest bit.
   */
  mask(letter: string): Buffer {
    const stride = Math.ceil(this.height / 8)
    const bytes = Buffer.alloc(this.width * stride)
    for (let x = 0; x < this.width; x++) {
      for (let y = 0; y < this.height; y++)
        if (this.at(x, y) === letter) bytes[x * stride + (y >> 3)] |= 1 << (y & 7)
    }
    return bytes
  }
}
