import { convertIndexedToRgb, decode, encode } from "fast-png"
import { toRgba } from "./colour"

export interface RgbaPicture {
  width: number
  height: number
  /** Returns a pixel's red, green, blue and alpha, each from 0 to 255. */
  at: (x: number, y: number) => number[]
}

export function encodePng(width: number, height: number, rgba: Uint8Array): Buffer {
  return Buffer.from(encode({ width, height, data: rgba }))
}

/**
 * Decodes a PNG as any paint program might save it: with or without a palette, in colour or grey, and at any
 * bit depth.
 */
export function decodePng(bytes: Uint8Array): RgbaPicture {
  const png = decode(bytes)
  const { width, height, depth } = png
  const greys =
    depth < 8
      ? Array.from({ length: 2 ** depth }, (_, level) => [(level * 255) / (2 ** depth - 1)])
      : undefined
  // A full-colour PNG may also carry a palette as a hint, which must be ignored.
  const palette = png.channels === 1 ? (png.palette ?? greys) : undefined
  const data = palette ? convertIndexedToRgb({ ...png, palette }) : png.data
  const channels = data.length / (width * height)
  const at = (x: number, y: number): number[] => {
    const start = (y * width + x) * channels
    const parts = [...data.subarray(start, start + channels)]
    const isKeyedOut = !palette && png.transparency?.join() === parts.join()
    const [first, ...rest] = parts.map((part) => (depth === 16 ? part >> 8 : part))
    const [red, green, blue, alpha = isKeyedOut ? 0 : 255] =
      channels < 3 ? [first, first, first, ...rest] : [first, ...rest]
    return [red, green, blue, alpha]
  }
  return { width, height, at }
}

/** Encodes RGB565 pixels as a PNG, enlarged `scale` times. */
export function pngOf(pixels: Uint16Array, width: number, scale = 2): Buffer {
  const [scaledWidth, scaledHeight] = [width * scale, (pixels.length / width) * scale]
  const scaled = Uint16Array.from({ length: scaledWidth * scaledHeight }, (_, index) => {
    return pixels[Math.floor(index / scaledWidth / scale) * width + Math.floor((index % scaledWidth) / scale)]
  })
  const rgba = new Uint8Array(4 * scaled.length)
  toRgba(scaled, rgba)
  return encodePng(scaledWidth, scaledHeight, rgba)
}
