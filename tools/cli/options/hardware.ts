import { Command, InvalidArgumentError } from "commander"
import { ABOUT_UNITS, CLEARANCES, parseLength, parseSize } from "../../hardware/lengths"
import { command } from "../command-parts"

const BED = { least: 20, most: 5000 }
/** In millimetres. No laser cuts finer, so a smaller bare number was meant as inches. */
const FINEST_KERF = 0.03

function length(least: number, most: number, example: string): (text: string) => number {
  return (text) => {
    const value = parseLength(text)
    if (value !== undefined && value >= least && value <= most) return value
    throw new InvalidArgumentError(
      `It must be a length from ${least} to ${most} mm. ${ABOUT_UNITS}; write inches like ${example}.`,
    )
  }
}

function kerf(text: string): number {
  const value = length(0, 0.5, "0.006in")(text)
  const isBare = parseLength(text, "in") !== value
  if (isBare && value > 0 && value < FINEST_KERF)
    throw new InvalidArgumentError(
      `No laser cuts as fine as ${value} mm. ${ABOUT_UNITS}; write inches like ${value}in.`,
    )
  return value
}

function bedSize(text: string): number[] {
  const size = parseSize(text)
  if (size?.every((side) => side >= BED.least && side <= BED.most)) return size
  throw new InvalidArgumentError(
    `It must be a width and a height from ${BED.least} to ${BED.most} mm, like 300x200. ${ABOUT_UNITS}; write inches like 12x20in.`,
  )
}

export function addHardwareCommands(program: Command): void {
  command(
    program,
    "hardware",
    "write the cabinet's cut and print files, wiring diagrams and parts lists",
    "hardware --cabinet mini --bed 300x200 --out my-cabinet",
    async () => (await import("../hardware")).hardware,
  )
    .requiredOption("--out <folder>", "where to write them")
    .option("--board <name>", "only this board, or your own .json file")
    .option(
      "--cabinet <kind>",
      "bartop, mini, or a file in the form of hardware/cabinet.json (default: as the board says; a ready-made board gets none)",
    )
    .option(
      "--bed <WxH>",
      "the cutter's bed or your sheet, like 300x200 or 12x20in (default: A4 for a mini, 400x400 for a bartop)",
      bedSize,
    )
    .option("--title <text>", "the name on the marquee")
    .option(
      "--thickness <length>",
      "the sheet's measured thickness, in mm or like 1/8in",
      length(2, 8, "0.125in or 1/8in"),
    )
    .option("--kerf <length>", "the width of the laser's cut, in mm or like 0.006in", kerf)
    .option(
      "--clearance <length>",
      "the gap between a 3D-printed mini's parts (default: 0.2 mm)",
      length(CLEARANCES.least, CLEARANCES.most, "0.008in"),
    )
    .option("--screen <name>", "the screen module")
}
