/** Describes the first pixel at which two pictures differ, or returns undefined if they are the same. */
export function firstDifference(actual: Uint16Array, expected: Uint16Array, width = 240): string | undefined {
  const bytes = (pixels: Uint16Array): Buffer =>
    Buffer.from(pixels.buffer, pixels.byteOffset, pixels.byteLength)
  if (bytes(actual).equals(bytes(expected))) return undefined
  const at = actual.findIndex((pixel, index) => pixel !== expected[index])
  return `pixel (${at % width}, ${Math.floor(at / width)}) is ${actual[at].toString(16)}, not ${expected[at].toString(16)}`
}
