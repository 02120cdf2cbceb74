import { Command } from "commander"
import { bedSize, command, number } from "../command-parts"

export function addHardwareCommands(program: Command): void {
  command(
    program,
    "hardware",
    "draw the cabinet, wiring and parts lists",
    "hardware --cabinet mini --bed 300x200 --out my-cabinet",
    async () => (await import("../hardware")).hardware,
  )
    .requiredOption("--out <folder>", "where to write them")
    .option("--board <name>", "only this board, or your own .json file")
    .option(
      "--cabinet <kind>",
      "bartop, mini, or a file in the form of hardware/cabinet.json (default: as the board says)",
    )
    .option(
      "--bed <WxH>",
      "the cutter's bed or your sheet, in mm (default: A4 for a mini, 400x400 for a bartop)",
      bedSize,
    )
    .option("--title <text>", "the name on the marquee")
    .option("--thickness <mm>", "the sheet's measured thickness", number(2, 8, "any"))
    .option("--kerf <mm>", "the width of the laser's cut", number(0, 0.5, "any"))
    .option("--screen <name>", "the screen module")
}
