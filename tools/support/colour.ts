export function rgb565(red: number, green: number, blue: number): number {
  return ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3)
}

/** Converts RGB565 pixels to the opaque RGBA bytes that a canvas or a PNG takes. */
export function toRgba(pixels: Uint16Array, rgba: Uint8Array | Uint8ClampedArray): void {
  for (let index = 0; index < pixels.length; index++) {
    const pixel = pixels[index]
    rgba[index * 4] = ((pixel >> 11) * 255) / 31
    rgba[index * 4 + 1] = (((pixel >> 5) & 63) * 255) / 63
    rgba[index * 4 + 2] = ((pixel & 31) * 255) / 31
    rgba[index * 4 + 3] = 255
  }
}
