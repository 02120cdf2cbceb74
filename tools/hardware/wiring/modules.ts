/** The parts that a builder connects to a board, in the order of the work, with what each of their pins needs. */
import type { PinRole } from "../../content/boards/fields"
import { hasSecondStick } from "../../content/boards/pins"
import type { Board } from "../../content/boards/read"
import { isYellowDisplay } from "../cabinet/yellow-display"
import { needsOwnPiezo, PIEZO_RESISTOR } from "../piezo"
import { usualCabinetOf } from "../settings"
import type { Pad } from "./pinouts"

export interface ModulePin {
  label: string
  /** It is left unconnected if it needs nothing. */
  needs?: Pad["carries"]
  /** What other sellers print beside it. */
  otherLabels?: string
  /** Set if the part comes with its wire. */
  colour?: "blue" | "yellow" | "red" | "black"
  hasResistor?: boolean
}

export interface Module {
  name: string
  kind: "screen" | "thumb stick" | "arcade stick" | "adapter" | "button" | "piezo" | "speaker"
  pins: ModulePin[]
}

/** Some modules that are wired in one go, and share a picture. */
export interface Stage {
  title: string
  hint: string
  /** The length of each wire. A speaker comes with its own. */
  centimetres?: number
  modules: Module[]
}

export function isWiredByHand(board: Board): boolean {
  return usualCabinetOf(board) !== undefined
}

function unused(labels: string): ModulePin[] {
  return labels.split(" ").map((label) => ({ label }))
}

function screenStage({ pins, panel, form }: Board): Stage {
  const isRed = panel.controller === "ili9341"
  const pin = (labels: string[], needs: ModulePin["needs"]): ModulePin => {
    const label = labels[isRed ? 0 : 1] ?? labels[0]
    return { label, needs, otherLabels: labels.filter((other) => other !== label).join(", ") }
  }
  const [ground, power] = [pin(["GND"], "GND"), pin(["VCC", "VCC", "Vin"], "3V3")]
  const [clock, data] = [pin(["SCK", "SCL", "CLK"], pins.sck), pin(["SDI", "SDA", "MOSI", "DIN"], pins.mosi)]
  const [dc, reset] = [
    pin(["DC", "DC", "D/C", "RS"], pins.dc),
    pin(["RESET", "RES", "RST"], pins.reset ?? "3V3"),
  ]
  const select = pins.cs === undefined ? [] : [pin(["CS"], pins.cs)]
  const light = pin(
    ["LED", "BLK", "BL", "Lite"],
    pins.backlight ?? (panel.backlightOn === "low" ? "GND" : "3V3"),
  )
  const inOrder = isRed
    ? [...unused("T_IRQ T_DO T_DIN T_CS T_CLK SDO"), light, clock, data, dc, reset, ...select, ground, power]
    : [ground, power, clock, data, reset, dc, ...select, light]
  return {
    title: "The screen",
    hint: `This is the back of the common ${isRed ? "red " : ""}${panel.controller.toUpperCase()} module. The order of the pins varies by seller, so go by the labels printed on yours. Leave its other pins empty.`,
    centimetres: form === "mini" ? 10 : 20,
    modules: [{ name: "Screen", kind: "screen", pins: inOrder }],
  }
}

function controlWireLength({ form }: Board): number {
  return form === "bartop" ? 20 : 12
}

function arcadeStick(name: string, { pins }: Board, suffix: "" | "2"): Module {
  const directions = (["up", "down", "left", "right"] as const).map((role) => ({
    label: role.toUpperCase(),
    needs: pins[`${role}${suffix}`],
  }))
  return { name, kind: "arcade stick", pins: [...directions, { label: "GND", needs: "GND" }] }
}

export const SECOND_STICK = "Second stick"
export const SECOND_STICK_CENTIMETRES = 150

function secondStickStage(board: Board): Stage {
  return {
    title: "The second stick",
    hint: "These five wires run in one cable, from the second stick's harness. Join GND first. Then swap the other four until SWITCH TEST agrees, where they are 2UP, 2DOWN, 2LEFT and 2RIGHT.",
    centimetres: SECOND_STICK_CENTIMETRES,
    modules: [arcadeStick(SECOND_STICK, board, "2")],
  }
}

function stickStage(board: Board): Stage {
  const { controls, pins, form } = board
  const common = { title: "The stick", centimetres: controlWireLength(board) }
  if (controls === "switches") {
    return {
      ...common,
      hint: "Each wire joins one of the five in the stick's harness. Its seller says which is GND. The other four depend on how the stick is turned, so join them in any order, and swap them until SWITCH TEST agrees.",
      modules: [arcadeStick("Stick", board, "")],
    }
  }
  const isSideways = form === "mini"
  const stickPins: ModulePin[] = [
    { label: "GND", needs: "GND" },
    { label: "+5V", needs: "3V3", otherLabels: "VCC" },
    { label: "VRx", needs: isSideways ? pins.stickY : pins.stickX },
    { label: "VRy", needs: isSideways ? pins.stickX : pins.stickY },
    { label: "SW" },
  ]
  return {
    ...common,
    hint: `Give the stick 3.3 V, although its pin says +5V: 5 V would harm the chip. Go by the labels printed on yours.${isSideways ? " It is mounted sideways, so its VRy is left and right." : ""}`,
    modules: [{ name: "Stick", kind: "thumb stick", pins: stickPins }],
  }
}

function wiiStage(board: Board): Stage {
  const { pins } = board
  const chain = isYellowDisplay(board)
    ? "Each line is a wire of the board's own lead, plugged onto one of the STEMMA QT lead. "
    : ""
  const leadPins: ModulePin[] = [
    { label: "GND", needs: "GND", colour: "black" },
    { label: "VIN", needs: "3V3", colour: "red" },
    { label: "SDA", needs: pins.sda, colour: "blue" },
    { label: "SCL", needs: pins.scl, colour: "yellow" },
  ]
  return {
    title: "The Wii controller",
    hint: `${chain}The colours are those of the STEMMA QT lead, whose plug goes in either socket of the adapter. Give it 3.3 V: 5 V would harm the chip. The Wii plug's notch goes on the side that says Notch Up.`,
    centimetres: 15,
    modules: [{ name: "Wii adapter", kind: "adapter", pins: leadPins }],
  }
}

function buttonStage(board: Board): Stage {
  const roles = (["start", "coin"] satisfies PinRole[]).filter((role) => board.pins[role] !== undefined)
  return {
    title: roles.length > 1 ? "The buttons" : "The button",
    hint: "A button's two legs are alike, and it needs no resistor. If it has three, use those marked COM and NO.",
    centimetres: controlWireLength(board),
    modules: roles.map((role) => ({
      name: `${role.toUpperCase()} button`,
      kind: "button",
      pins: [
        { label: "one leg", needs: board.pins[role] },
        { label: "other leg", needs: "GND" },
      ],
    })),
  }
}

function piezoStage(board: Board): Stage {
  const legs: ModulePin[] = [
    { label: "+", needs: board.pins.piezo, hasResistor: true },
    { label: "-", needs: "GND" },
  ]
  return {
    title: board.form === "stacked" ? "The piezo, if you want sound" : "The piezo",
    hint: `Put the ${PIEZO_RESISTOR} resistor between the piezo and its pin. Without it, many buzzers overload the pin.`,
    centimetres: controlWireLength(board),
    modules: [{ name: "Piezo", kind: "piezo", pins: legs }],
  }
}

const SPEAKER_STAGE: Stage = {
  title: "The speaker, if you want sound",
  hint: "Its plug fits the socket only one way round. It does not matter which wire is which.",
  modules: [
    {
      name: "Speaker",
      kind: "speaker",
      pins: [
        { label: "+", needs: "speaker", colour: "red" },
        { label: "-", needs: "speaker", colour: "black" },
      ],
    },
  ],
}

export function stagesOf(board: Board): Stage[] {
  const { controls, pins } = board
  const isLoose = isWiredByHand(board)
  return [
    isLoose && screenStage(board),
    controls === "wii" ? wiiStage(board) : (isLoose || controls === "analogue") && stickStage(board),
    isLoose && controls !== "wii" && buttonStage(board),
    needsOwnPiezo(board) && piezoStage(board),
    hasSecondStick(board) && secondStickStage(board),
    isYellowDisplay(board) && pins.piezo !== undefined && SPEAKER_STAGE,
  ].filter((stage) => stage !== false)
}
