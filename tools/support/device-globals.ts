/**
 * Provides the few DeviceScript built-ins that the engine uses, so that the same source runs in Node. Import
 * this before the engine.
 */
Object.assign(globalThis, {
  hex: (text: TemplateStringsArray): Buffer => Buffer.from(text[0].replace(/\s/g, ""), "hex"),
})
Math.idiv = (dividend: number, divisor: number): number => Math.trunc(dividend / divisor)
Buffer.prototype.blitAt = function (
  this: Buffer,
  at: number,
  source: Buffer,
  from: number,
  length: number,
): void {
  source.copy(this, at, from, from + length)
}
Buffer.prototype.fillAt = function (this: Buffer, at: number, length: number, value: number): void {
  this.fill(value, at, at + length)
}
Buffer.prototype.getAt = function (this: Buffer, at: number): number {
  return this.readInt32LE(at)
}
Buffer.prototype.setAt = function (this: Buffer, at: number, _format: "i32", value: number): void {
  this.writeInt32LE(value, at)
}
