import { Board } from "../content/board"
import { Dimensions } from "./dimensions"

export type PartsList = Board["parts"]

/** The board file names its own chip's board; the rest follows from its form, panel and pins. */
export function partsList(board: Board, dimensions: Dimensions, sheet: string): PartsList {
  const item = (quantity: number, part: string, note = ""): PartsList[number] => ({ quantity, part, note })
  const { panel, form } = board
  const piezo =
    board.pins.piezo === undefined
      ? []
      : [
          item(
            1,
            "Passive piezo",
            `${form === "stacked" ? "Optional. " : ""}An active buzzer plays only one pitch`,
          ),
        ]
  const cable = item(1, "USB cable for the board", "It must carry data")
  if (form !== "bartop") return [...board.parts, ...(form === "stacked" ? piezo : []), cable]
  return [
    ...board.parts,
    item(
      1,
      `${panel.controller.toUpperCase()} ${panel.size} SPI module`,
      `It must have a CS pin. The bezel is drawn for ${dimensions.screen}`,
    ),
    item(1, "Arcade stick, Sanwa JLF type", "With its harness, and its gate turned for 4-way play"),
    item(
      2,
      `${dimensions.buttons.hole} mm arcade button`,
      "Snap-in for sheet up to 4 mm, screw-in for thicker",
    ),
    ...piezo,
    item(20, "Jumper wire, 20 cm, female ends", "Keep the panel's wires short"),
    item(1, `Plywood or MDF, ${dimensions.thickness} mm`, `${sheet}, or the same parts on smaller sheets`),
    item(
      12,
      "M3 bolt with nut, 20 mm",
      "Bezel, hatch and screen; put spacers or spare nuts under the screen",
    ),
    item(4, "M4 bolt with nut and washer, 16 mm", "Stick"),
    board.chip === "rp2040"
      ? item(4, "M2 bolt with nut and spacer", "Pico")
      : item(1, "Foam tape", "These boards have no common mounting holes"),
    item(1, "Wood glue"),
    cable,
    item(1, "USB charger", "5 V"),
  ]
}
