import { PNG } from "pngjs"
import { toRgba } from "./colour"

/** RGB565 pixels as a PNG, each drawn `scale` times as large. */
export function pngOf(pixels: Uint16Array, width: number, scale = 2): Buffer {
  const png = new PNG({ width: width * scale, height: (pixels.length / width) * scale })
  const scaled = Uint16Array.from({ length: png.width * png.height }, (_, index) => {
    return pixels[Math.floor(index / png.width / scale) * width + Math.floor((index % png.width) / scale)]
  })
  toRgba(scaled, png.data)
  return PNG.sync.write(png, { colorType: 2 })
}
