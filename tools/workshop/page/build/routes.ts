/** The three usual ways to a finished machine. Each is a board and a body that go together. */
import type { Board } from "../../../content/boards/read"
import { Effort, EFFORTS } from "../../../hardware/effort"
import { BodyName, usualCabinetOf } from "../../../hardware/settings"
import { chosenBoardFile } from "../machine/board-choice"
import { choice } from "./choices"
import { pathOfCopy } from "./copy-path"

export interface Route extends Effort {
  name: "desk" | "handheld" | "cabinet"
  title: string
  parts: string
  cost: string
  /** It asks which of the route's boards is meant. */
  question?: string
  /** By a board's name, the answer that picks it. */
  boards: Record<string, string>
  /** The first is the one that the route starts with. With none, each board has its usual cabinet. */
  bodies: BodyName[]
}

export const ROUTES: Route[] = [
  {
    name: "desk",
    title: "A desk arcade",
    parts:
      "A Cheap Yellow Display and a Wii controller, in a cabinet that you fold from card. A plywood or printed mini fits too",
    ...EFFORTS.card,
    cost: "About $35",
    question: "How many USB sockets does your Yellow Display have? You can come back when it has arrived.",
    boards: { cyd: "One", "cyd-2usb": "Two" },
    bodies: ["card", "mini"],
  },
  {
    name: "handheld",
    title: "A handheld",
    parts: "A Raspberry Pi Pico and a plug-on screen with its own stick, in a printed case",
    ...EFFORTS.case,
    cost: "About $25",
    boards: { "pico-handheld": "" },
    bodies: ["case"],
  },
  {
    name: "cabinet",
    title: "A mini or a bartop",
    parts: "A Pico, a screen, a stick and buttons that you wire up yourself",
    skills: "Laser cutting or 3D printing, and usually soldering",
    tools: "A laser cutter, or a 3D printer for the mini, and hand tools",
    time: "From 4 hours to a day",
    cost: "About $40, or $90 for the bartop",
    question: "Which size?",
    boards: {
      "pico-mini": "The palm-sized mini",
      "pico-bartop": "The bartop, with a full-sized stick",
      "pico-versus": "The bartop, with a second stick for versus",
    },
    bodies: [],
  },
]

/** A copy of a board that the user has edited counts as that board. */
export function isChosenAs(name: string, chosen: Board): boolean {
  return chosenBoardFile.value ? chosenBoardFile.value === pathOfCopy(name) : chosen.name === name
}

export function routeOf(chosen: Board): Route | undefined {
  const style = choice("cabinet.style")
  return ROUTES.find(
    ({ boards, bodies }) =>
      Object.keys(boards).some((name) => isChosenAs(name, chosen)) &&
      (usualCabinetOf(chosen) !== undefined || bodies.includes(style as BodyName)),
  )
}
