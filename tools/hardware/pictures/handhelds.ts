/** Drawings of the boards that need no cabinet, so that a builder can recognise them. They are not to scale. */
import type { Artwork } from "../../content/art/pictures"
import type { Board } from "../../content/boards/read"
import { drawing, tag } from "../../support/svg"
import { screenArt } from "./art"

function slab(x: number, y: number, width: number, height: number, rx: number, fill: string): string {
  return tag("rect", { x, y, width, height, rx, fill })
}

function disc(cx: number, cy: number, r: number, fill: string): string {
  return tag("circle", { cx, cy, r, fill })
}

function screen(x: number, y: number, width: number, height: number, artwork: Artwork): string {
  return (
    slab(x - 6, y - 6, width + 12, height + 12, 4, "#14141c") +
    tag("g", { transform: `translate(${x} ${y})` }, screenArt(width, height, artwork))
  )
}

function stacked(artwork: Artwork): string[] {
  const keys = [0, 1, 2, 3].map(
    (key) =>
      slab(296, 100 + 33 * key, 34, 22, 3, "#c8ccd8") + slab(304, 105 + 33 * key, 18, 12, 3, "#f8f8f8"),
  )
  return [
    slab(6, 140, 30, 40, 4, "#b8bcc8"),
    slab(18, 84, 324, 152, 8, "#1c58a8"),
    slab(44, 134, 52, 52, 6, "#c8ccd8"),
    disc(70, 160, 17, "#202028"),
    screen(136, 98, 124, 124, artwork),
    ...keys,
  ]
}

function cased(artwork: Artwork): string[] {
  const buttons = [
    [0, -24],
    [24, 0],
    [0, 24],
    [-24, 0],
  ].map(([x, y]) => disc(300 + x, 160 + y, 12, "#e8e8f0"))
  return [
    slab(8, 82, 344, 156, 30, "#34343e"),
    slab(26, 149, 70, 22, 4, "#e8e8f0"),
    slab(50, 125, 22, 70, 4, "#e8e8f0"),
    screen(118, 98, 124, 124, artwork),
    ...buttons,
  ]
}

function withNunchuk(sockets: number, artwork: Artwork): string[] {
  const lead = tag("path", {
    d: "M196 220C250 320 296 320 290 250",
    fill: "none",
    stroke: "#a8acb8",
    "stroke-width": 6,
  })
  const grip = tag("path", {
    d: "M290 90c44 0 46 56 30 100c-8 26-10 66-30 66s-22-40-30-66c-16-44-14-100 30-100z",
    fill: "#fff",
    stroke: "#a8acb8",
    "stroke-width": 2,
  })
  const usb = Array.from({ length: sockets }, (_, socket) =>
    slab(104 + 40 * socket - 20 * (sockets - 1), 284, 28, 18, 4, "#b8bcc8"),
  )
  const holes = [50, 186].flatMap((x) => [36, 280].map((y) => disc(x, y, 5, "#f2f0ea")))
  return [
    lead,
    ...usb,
    slab(38, 24, 160, 268, 10, "#f0c818"),
    ...holes,
    screen(50, 60, 136, 182, artwork),
    grip,
    disc(290, 132, 22, "#d8dce4"),
    disc(290, 132, 14, "#f4f4f8"),
  ]
}

export function handheldPicture({ form, controls, panel }: Board, artwork: Artwork): string {
  const shapes =
    controls === "wii"
      ? withNunchuk(panel.controller === "st7789" ? 2 : 1, artwork)
      : form === "stacked"
        ? stacked(artwork)
        : cased(artwork)
  return drawing(360, 320, "#f2f0ea", ...shapes)
}
