/** Lengths as builders write them: "3.2", "3,2", "3.2mm", "0.125in", "1/8in" or "1 1/2in". */

const MILLIMETRES_IN: Record<string, number> = { mm: 1, cm: 10, in: 25.4 }
const LENGTH = /^(?:(\d+\.?\d*|\.\d+)|(?:(\d+)[ -])?(\d+)\/([1-9]\d*)) ?(mm|cm|in)?$/

export const CLEARANCES = { least: 0.05, most: 0.5 }

/** A4 for a mini, and the usual open-frame diode laser for a bartop. */
export const USUAL_BEDS: Record<"mini" | "bartop", [number, number]> = {
  mini: [210, 297],
  bartop: [400, 400],
}

export const ABOUT_UNITS = "A bare number is millimetres"

/** A comma before three digits may be marking thousands, as in "1,000", unless only a zero comes before it. */
const DECIMAL_COMMA = /(?<=\d),(?=\d{1,2}(?!\d))|(?<=(?<!\d)0),(?=\d)/g

/** Rewrites each way of spelling inches as "in" and a decimal comma as a point, and evens out case and spaces. */
function tidied(text: string): string {
  return text
    .trim()
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(DECIMAL_COMMA, ".")
    .replace(/inch(es)?|["”″]/g, "in")
}

/** Returns millimetres, or undefined if the text is not a length. */
export function parseLength(text: string, usualUnit = "mm"): number | undefined {
  const match = LENGTH.exec(tidied(text))
  if (!match) return undefined
  const [, decimal, whole = 0, numerator, denominator, unit = usualUnit] = match
  const amount = decimal ? Number(decimal) : Number(whole) + Number(numerator) / Number(denominator)
  return Number((amount * MILLIMETRES_IN[unit]).toFixed(4))
}

/** Reads a width and a height. A unit that is written once, as in "12x20in", applies to both. */
export function parseSize(text: string): [number, number] | undefined {
  const sides = tidied(text).split(/[x×*]/)
  const [unit] = /mm|cm|in/.exec(sides.join()) ?? []
  const [width, height] = sides.map((side) => parseLength(side, unit))
  return sides.length === 2 && width !== undefined && height !== undefined ? [width, height] : undefined
}
