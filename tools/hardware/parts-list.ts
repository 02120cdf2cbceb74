/** The shopping list for one build. The board file lists its main parts, and the rest follow from it and the cabinet. */
import { chipOf, hasSecondStick } from "../content/boards/pins"
import type { Board } from "../content/boards/read"
import { sum } from "../support/sum"
import { Dimensions, loadDimensions } from "./cabinet/dimensions"
import { PUSH } from "./cabinet/mini-fittings"
import { Cabinet } from "./cabinet/part"
import { StickBox } from "./cabinet/stick-box"
import { isYellowDisplay } from "./cabinet/yellow-display"
import { Sheet } from "./cutting/sheets"
import { needsOwnPiezo, PIEZO_RESISTOR } from "./piezo"
import { pilotDepth, screwFor } from "./printing/bosses"
import { PrintedCabinet } from "./printing/design"
import { PICO_STANDOFF, SIDE, WALL } from "./printing/layout"
import { screenStandoff, STICK_BOARD, STICK_PILOT } from "./printing/plates"
import { LID_SCREW } from "./printing/shell"
import { SCREEN_KINDS, usualCabinetOf } from "./settings"
import { isWiredByHand, SECOND_STICK, SECOND_STICK_CENTIMETRES } from "./wiring/modules"
import { sharedWires, Wire, wiringOf } from "./wiring/wires"

export type PartsList = Board["parts"]

/** A cabinet that has been designed and laid out on sheets. */
export interface CutPlan {
  cabinet: Cabinet
  sheets: Sheet[]
  /** Only if a board has a second stick. */
  stickBox?: { box: StickBox; sheets: Sheet[] }
}

/** A cabinet that is to be cut, printed, or either. */
export interface CabinetPlan {
  dimensions: Dimensions
  cut?: CutPlan
  printed?: PrintedCabinet
}

export function item(quantity: number, part: string, note = ""): PartsList {
  return quantity ? [{ quantity, part, note }] : []
}

function buttonsOf({ pins }: Board): number {
  return [pins.start, pins.coin].filter((gpio) => gpio !== undefined).length
}

function wiiControls(board: Board): PartsList {
  return [
    ...item(1, "Wii Nunchuk or Classic controller", "An NES or SNES Mini's pad is a Classic"),
    ...item(
      1,
      "Wii controller adapter with a STEMMA QT socket",
      "An adapter without that socket needs soldering",
    ),
    ...(isYellowDisplay(board)
      ? item(1, "STEMMA QT lead with male pins", "Its pins push into the sockets of the board's own lead")
      : item(1, "STEMMA QT lead with female sockets", "It joins the adapter to the board")),
  ]
}

function cableAndCharger(board: Board): PartsList {
  const isPicoSystem = board.chip === "rp2040" && board.form === "ready-made"
  const copies =
    board.chip === "rp2040" ? "" : ". Some of these boards have USB-C, so look at the seller's picture"
  return [
    ...item(
      1,
      `USB-A to ${isPicoSystem ? "USB-C" : "micro-USB"} data cable`,
      `A cable that only charges will not do${copies}`,
    ),
    ...item(1, "USB charger", "5 V, 500 mA or more. An old phone's will do"),
  ]
}

function stickAndButtons(board: Board, { style, buttons }: Dimensions): PartsList {
  if (board.controls === "wii") return []
  const isCutFor = (board.controls === "analogue") === (style === "mini")
  const otherwise = `The ${style} is drawn for another kind, so its control panel will not fit this one`
  return [
    ...(board.controls === "analogue"
      ? item(
          1,
          "Thumb stick module, KY-023 type, with its cap",
          isCutFor ? "Two axes; its own button is not used" : otherwise,
        )
      : item(
          1,
          "Arcade stick, Sanwa JLF type",
          isCutFor ? "With its 5-pin harness, and its gate turned for 4-way play" : otherwise,
        )),
    ...(style === "mini"
      ? item(
          buttonsOf(board),
          `${buttons.hole} mm panel push button, PBS-110 type`,
          "Momentary, normally open",
        )
      : item(
          buttonsOf(board),
          `${buttons.hole} mm arcade button`,
          "Snap-in for sheet up to 4 mm, screw-in for thicker",
        )),
  ]
}

/** Half as much again as the wires' lengths, in whole metres, allows for mistakes. */
function metresFor(wires: Wire[]): number {
  return Math.ceil((1.5 * sum(wires.map(({ stage }) => stage.centimetres ?? 0))) / 100)
}

function wires(board: Board): PartsList {
  const all = wiringOf(board).wires
  const to = (...kinds: Wire["module"]["kind"][]): Wire[] =>
    all.filter(({ module }) => kinds.includes(module.kind) && module.name !== SECOND_STICK)
  if (board.form === "mini")
    return [
      ...item(to("screen").length, "Jumper wire, 10 cm, female end", "For the screen"),
      ...item(
        1,
        `Stranded wire, 28 AWG, ${Math.max(1, metresFor(to("thumb stick", "arcade stick", "button", "piezo")))} m`,
        "For the controls and the piezo. Several colours help",
      ),
      ...item(1, "Solder, and 20 cm of 1.5 mm heat-shrink"),
    ]
  const [spliced, shared] = [to("arcade stick", "button", "piezo"), sharedWires(all)]
  return [
    ...item(
      to("screen", "thumb stick").length,
      "Jumper wire, 20 cm, female to female",
      "Longer ones can spoil the picture",
    ),
    ...item(
      spliced.length + shared.flat().length + shared.length,
      "Jumper wire, 20 cm, male to female",
      "From a lever connector to a pin",
    ),
    ...item(
      to("button").length,
      "Lead with a 2.8 mm spade connector, 20 cm",
      "For the buttons; some take 4.8 mm",
    ),
    ...item(
      spliced.length + Number(needsOwnPiezo(board)),
      "Lever connector, 2-way",
      "It joins a lead to a jumper wire",
    ),
    ...item(shared.length, "Lever connector, 5-way", "For wires that share a pin"),
    ...item(
      Number(board.pins.coin !== undefined),
      "100 uF capacitor, with a 10 k and a 47 ohm resistor",
      "Only for a real coin mechanism, whose pulse they stretch",
    ),
  ]
}

const YELLOW_MINI_FIXINGS = [
  ...item(1, "Cable tie, 2.5 mm wide", "It holds the controller's lead"),
  ...item(1, "Double-sided foam tape", "For the adapter and the speaker"),
]

function boltLength(grip: number): number {
  return Math.ceil(grip / 5) * 5
}

function stickBoltSize({ stick }: Dimensions): string {
  return stick.holeDiameter > 4 ? "M4" : "M3"
}

function arcadeStickBolt(dimensions: Dimensions): string {
  return `${stickBoltSize(dimensions)} bolt with nut and washer, ${boltLength(dimensions.thickness + 9)} mm`
}

function fasteners(board: Board, dimensions: Dimensions): PartsList {
  const { style, thickness, innerWidth, stick } = dimensions
  const screenBolts = item(
    4,
    `M3 bolt with nut, ${boltLength(thickness + screenStandoff(dimensions) + 6)} mm, and a ${screenStandoff(dimensions)} mm spacer`,
    "Screen",
  )
  const tieBolts = (count: number): PartsList =>
    item(
      count,
      `M3 bolt with nut, ${boltLength(innerWidth + 2 * thickness + 3)} mm`,
      "They hold the right side on",
    )
  if (dimensions.holdsYellowDisplay) return [...screenBolts, ...tieBolts(3), ...YELLOW_MINI_FIXINGS]
  return [
    ...screenBolts,
    ...(style === "mini"
      ? [
          ...item(
            4,
            `${stickBoltSize(dimensions)} bolt with nut, ${boltLength(thickness + stick.depth + 1)} mm, and a ${stick.depth - 4} mm spacer`,
            "Stick. The spacers must be at most 4.6 mm across, to clear its dome",
          ),
          ...tieBolts(2),
        ]
      : [
          ...item(4, arcadeStickBolt(dimensions), "Stick"),
          ...item(8, `M3 bolt with nut, ${boltLength(2 * thickness + 4)} mm`, "Bezel and hatch"),
        ]),
    ...(board.chip === "rp2040"
      ? item(4, `M2 bolt with nut, ${boltLength(thickness + 7)} mm, and a 4 mm spacer`, "Pico")
      : item(1, "Foam tape", "These boards have no common mounting holes")),
  ]
}

const ADAFRUIT_NEEDS_SOLDER =
  ". This one needs soldering. A red module needs none, but choose it as the screen before you make the cabinet"

/** A board that is wired by hand needs these with or without a cabinet. */
function screenAndWiring(board: Board, plan?: CabinetPlan): PartsList {
  const { panel, pins } = board
  const usual = usualCabinetOf(board)
  if (!usual) return []
  const dimensions = plan?.dimensions ?? loadDimensions(usual)
  const size = plan ? `. The cabinet fits a circuit board of ${dimensions.module.board.join(" x ")} mm` : ""
  const screen = plan && panel.controller === "ili9341" ? dimensions.screen : ""
  const kind = SCREEN_KINDS.has(screen) ? ` (${SCREEN_KINDS.get(screen)})` : ""
  return [
    ...stickAndButtons(board, dimensions),
    ...item(
      1,
      `${panel.controller.toUpperCase()} ${panel.size} SPI module${kind}`,
      `With ${pins.cs === undefined ? "no" : "a"} CS pin${size}${screen === "adafruit-1743" ? ADAFRUIT_NEEDS_SOLDER : ""}`,
    ),
    ...wires(board),
  ]
}

function feetAndWeights(footHeight: number, ballast: number, push: number): PartsList {
  return [
    ...item(4, `Stick-on rubber foot, ${footHeight} mm tall`, "Under the base"),
    ...item(
      Math.sign(ballast),
      `Stick-on steel wheel weights, ${ballast} g`,
      `They stop the cabinet from tipping under a push of ${push} N on the stick (calculated, not tested)`,
    ),
  ]
}

export function printedMaterials(board: Board, { layout, grams, ballast }: PrintedCabinet): PartsList {
  const { module, stick, pico, holdsYellowDisplay } = layout.dimensions
  /** The longest screw of an even length that passes through a circuit board and ends within its pilot hole. */
  const screw = (holeDiameter: number, bossTop: number, boardThickness: number, deepest?: number): string =>
    `M${screwFor(holeDiameter)} pan-head screw, ${2 * Math.floor((pilotDepth(bossTop, deepest) + boardThickness) / 2)} mm`
  const picoMiniFixings = [
    ...item(4, screw(stick.holeDiameter, WALL + stick.depth - STICK_BOARD, 1.6, STICK_PILOT), "Stick"),
    ...(board.chip === "rp2040" ? item(4, screw(pico.holeDiameter, SIDE + PICO_STANDOFF, 1), "Pico") : []),
    ...item(
      1,
      "Double-sided foam tape",
      board.chip === "rp2040" ? "For the piezo" : "For the piezo and the board",
    ),
  ]
  return [
    ...item(1, `PLA or PETG filament, about ${grams} g`, "A second colour for the title is optional"),
    ...item(4, screw(module.holeDiameter, WALL + screenStandoff(layout.dimensions), 1.6), "Screen"),
    ...item(
      layout.posts.length,
      `M${LID_SCREW.size} countersunk screw, 12 mm`,
      "They hold the right side on",
    ),
    ...(holdsYellowDisplay ? YELLOW_MINI_FIXINGS : picoMiniFixings),
    ...feetAndWeights(2, ballast, PUSH),
  ]
}

function cutMaterials(board: Board, dimensions: Dimensions, { cabinet, sheets }: CutPlan): PartsList {
  return [
    ...item(
      sheets.length,
      `Plywood or MDF, ${dimensions.thickness} mm, ${sheets[0].size.join(" x ")} mm`,
      "And an offcut for the fit test",
    ),
    ...fasteners(board, dimensions),
    ...feetAndWeights(cabinet.sideMargin + 1, cabinet.ballast, cabinet.push),
    ...item(1, "Wood glue, paint, and sticker paper for the art"),
  ]
}

function piezoParts(board: Board, plan?: CabinetPlan): PartsList {
  if (!needsOwnPiezo(board)) return []
  return [
    ...item(
      1,
      plan ? `Passive piezo, up to ${plan.dimensions.piezo.diameter} mm` : "Passive piezo",
      `${board.form === "stacked" ? "Optional. " : ""}An active buzzer plays only one pitch`,
    ),
    ...item(
      1,
      `${PIEZO_RESISTOR} resistor`,
      `${board.form === "stacked" ? "Only for the piezo. It goes in series, to protect the pin" : "In series with the piezo, to protect its pin"}. 220 ohms will do`,
    ),
    ...(isWiredByHand(board)
      ? item(
          1,
          "Amplifier with a speaker, and its 3-wire lead",
          "Optional. It is louder, and replaces the piezo and its resistor",
        )
      : item(1, "Stranded wire, 28 AWG, 30 cm, and solder", "Only for the piezo")),
  ]
}

function secondStickParts(board: Board, stickBox: CutPlan["stickBox"]): PartsList {
  if (!hasSecondStick(board)) return []
  const note = "For the second stick"
  const wiring = [
    ...item(
      1,
      "Arcade stick, Sanwa JLF type",
      `${note}, with its own harness, and its gate turned for 4-way play`,
    ),
    ...item(
      1,
      `Stranded cable with 5 or more wires, 24 AWG, ${SECOND_STICK_CENTIMETRES / 100} m`,
      `${note}. A network patch lead with its plugs cut off will do`,
    ),
    ...item(10, "Lever connector, 2-way", `${note}, at both ends of its cable`),
    ...item(5, "Jumper wire, 20 cm, male to female", `${note}, from its cable to the pins`),
  ]
  if (!stickBox) return wiring
  const { dimensions, sideMargin } = stickBox.box
  const { sheets } = stickBox
  return [
    ...wiring,
    ...item(
      sheets.length,
      `Plywood or MDF, ${dimensions.thickness} mm, ${sheets[0].size.join(" x ")} mm`,
      `${note}'s box`,
    ),
    ...item(4, arcadeStickBolt(dimensions), note),
    ...item(1, "Cable tie, 2.5 mm wide", `${note}'s cable`),
    ...item(4, `Stick-on rubber foot, ${sideMargin + 1} mm tall`, `${note}'s box`),
  ]
}

function cabinetMaterials(board: Board, { dimensions, cut, printed }: CabinetPlan): PartsList {
  return cut ? cutMaterials(board, dimensions, cut) : printedMaterials(board, printed!)
}

/** Without a plan, the list is for a board with no cabinet. */
export function partsList(board: Board, plan?: CabinetPlan): PartsList {
  const usualBoard =
    board.chip === "rp2040" ? "Raspberry Pi Pico or Pico W" : `${chipOf(board).name} development board`
  return [
    ...(board.parts.length ? board.parts : item(1, usualBoard)),
    ...(board.controls === "wii" ? wiiControls(board) : []),
    ...piezoParts(board, plan),
    ...cableAndCharger(board),
    ...screenAndWiring(board, plan),
    ...(plan ? cabinetMaterials(board, plan) : []),
    ...secondStickParts(board, plan?.cut?.stickBox),
  ]
}
