/** Where two pictures, 240 pixels wide, first differ, or nothing if they are the same. */
export function firstDifference(actual: Uint16Array, expected: Uint16Array): string | undefined {
  const bytes = (pixels: Uint16Array): Buffer =>
    Buffer.from(pixels.buffer, pixels.byteOffset, pixels.byteLength)
  if (bytes(actual).equals(bytes(expected))) return undefined
  const at = actual.findIndex((pixel, index) => pixel !== expected[index])
  return `pixel (${at % 240}, ${Math.floor(at / 240)}) is ${actual[at].toString(16)}, not ${expected[at].toString(16)}`
}
