declare function hex(text: TemplateStringsArray): Buffer

interface Math {
  idiv(dividend: number, divisor: number): number
}

interface Buffer {
  blitAt(at: number, source: Buffer, from: number, length: number): void
  fillAt(at: number, length: number, value: number): void
  getAt(at: number, format: "i32"): number
  setAt(at: number, format: "i32", value: number): void
}
