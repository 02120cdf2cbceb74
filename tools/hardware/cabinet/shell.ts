/** Seen from the side, a cabinet is a loop of panels. Each panel spans its width, and has tabs that go into slots in the sides. */
import { UserError } from "../../support/errors"
import { Dimensions } from "./dimensions"
import { boundsOf, Frame, inSpace, Part, Point, Vector } from "./part"
import { offsetPolygon } from "./regions"

export const DEGREES = Math.PI / 180
export const CONTROL_SLOPE = 8 * DEGREES
export const SCREEN_SLOPE = 75 * DEGREES
const MARQUEE_FLOOR_SLOPE = 160 * DEGREES
/** The gap between two panels that meet. */
const GAP = 0.2

const PANEL_NAMES = [
  "front",
  "control-panel",
  "screen-frame",
  "marquee-floor",
  "marquee",
  "roof",
  "back",
  "base",
] as const
export type PanelName = (typeof PANEL_NAMES)[number]

export interface Panel extends Part {
  length: number
}

export type Panels = Record<PanelName, Panel>

/** The lengths that give a cabinet its shape from the side. */
export interface ProfileLengths {
  front: number
  controlPanel: number
  screenFrame: number
  /** How much further the screen's frame goes on, out of sight behind the control panel. */
  hiddenScreenFrame?: number
  marqueeFloor: number
  marquee: number
  /** The distance from the top of the screen's frame to the back. */
  behindScreen: number
  /** How much lower the roof is at the back. */
  roofFall: number
}

function step([y, z]: Point, length: number, angle: number): Point {
  return [y + length * Math.cos(angle), z + length * Math.sin(angle)]
}

/** The cabinet's corners as (y, z), going up the front, over the top and down the back. */
export function profileOf(lengths: ProfileLengths): Point[] {
  const frontTop: Point = [0, lengths.front]
  const screenFoot = step(frontTop, lengths.controlPanel, CONTROL_SLOPE)
  const screenTop = step(screenFoot, lengths.screenFrame, SCREEN_SLOPE)
  const marqueeFoot = step(screenTop, lengths.marqueeFloor, MARQUEE_FLOOR_SLOPE)
  const marqueeTop: Point = [marqueeFoot[0], marqueeFoot[1] + lengths.marquee]
  const depth = screenTop[0] + lengths.behindScreen
  const backTop: Point = [depth, marqueeTop[1] - lengths.roofFall]
  return [[0, 0], frontTop, screenFoot, screenTop, marqueeFoot, marqueeTop, backTop, [depth, 0]]
}

/** Refuses a cabinet that is too narrow. `needs` gives the width of each thing that it must hold. */
export function checkWidth({ innerWidth }: Dimensions, needs: Record<string, number>): void {
  const [[reason, least]] = Object.entries(needs).sort((a, b) => b[1] - a[1])
  if (innerWidth < least)
    throw new UserError(`innerWidth must be at least ${Math.ceil(least)}, to hold ${reason}`)
}

/** Returns how much to cut from the start of a panel, so that it clears the panel before it. */
function trimmedLength(before: Point, corner: Point, after: Point, thickness: number): number {
  const heading = ([y, z]: Point, [toY, toZ]: Point): number => Math.atan2(toZ - z, toY - y)
  const turn = heading(before, corner) - heading(corner, after)
  const [sine, cosine] = [Math.sin(turn), Math.cos(turn)]
  if (sine <= 0) return GAP
  return GAP + (cosine >= 0 ? thickness * sine : (thickness * (1 - cosine)) / sine)
}

/** Returns where each tab starts and ends, measured along the panel. */
export function tabsOf(length: number): Point[] {
  const fractions =
    length < 60
      ? [[0.3, 0.7]]
      : [
          [0.16, 0.36],
          [0.64, 0.84],
        ]
  return fractions.map(([from, to]) => [from * length, to * length])
}

export function tabbedOutline(width: number, length: number, thickness: number): Point[] {
  const half = width / 2
  const tabs = tabsOf(length).flatMap(([from, to]): Point[] => [
    [half, from],
    [half + thickness, from],
    [half + thickness, to],
    [half, to],
  ])
  const right: Point[] = [[half, 0], ...tabs, [half, length]]
  return [...right, ...right.map(([x, y]): Point => [-x, y]).reverse()]
}

/**
 * Panel n runs from corner n of the profile to the next.
 * The screen's frame may go on for a `hidden` length behind the control panel, which then stops short of it.
 */
export function loopOfPanels<Name extends string>(
  names: readonly Name[],
  corners: Point[],
  { thickness, innerWidth }: Dimensions,
  hidden = 0,
): Record<Name, Panel> {
  const panels = names.map((name, index): Panel => {
    const [before, from, to] = [-1, 0, 1].map((offset) => corners.at((index + offset) % corners.length)!)
    let span = Math.hypot(to[0] - from[0], to[1] - from[1])
    const [y, z] = [(to[0] - from[0]) / span, (to[1] - from[1]) / span]
    const trim = hidden && name === "screen-frame" ? -hidden : trimmedLength(before, from, to, thickness)
    if (hidden && name === "control-panel") span -= GAP + thickness / Math.tan(SCREEN_SLOPE - CONTROL_SLOPE)
    const frame: Frame = {
      origin: [0, from[0] + trim * y, from[1] + trim * z],
      across: [1, 0, 0],
      up: [0, y, z],
      inwards: [0, z, -y],
    }
    return {
      name,
      frame,
      length: span - trim,
      outline: tabbedOutline(innerWidth, span - trim, thickness),
      holes: [],
      slots: [],
    }
  })
  return Object.fromEntries(panels.map((panel) => [panel.name, panel])) as Record<Name, Panel>
}

export function crossPanels(corners: Point[], dimensions: Dimensions, hidden = 0): Panels {
  return loopOfPanels(PANEL_NAMES, corners, dimensions, hidden)
}

/** The outer face of the left side (-1) or the right side (1), which is this far from the cabinet's middle. */
export function sideFrame(side: number, distance: number): Frame {
  return { origin: [side * distance, 0, 0], across: [0, 1, 0], up: [0, 0, 1], inwards: [-side, 0, 0] }
}

/** Where a stretch of a panel, between two depths, crosses the cabinet's profile. */
export function sectionOf(frame: Frame, [start, end]: Point, [from, to]: Point): Point[] {
  const corners = [
    [start, from],
    [end, from],
    [end, to],
    [start, to],
  ]
  return corners.map(([along, depth]) => inSpace(frame, [0, along], depth).slice(1) as Point)
}

export function sides(
  corners: Point[],
  panels: Record<string, Panel>,
  { thickness, innerWidth }: Dimensions,
  margin: number,
): Part[] {
  const [outline] = offsetPolygon(corners, margin, "Round")
  const slots = Object.values(panels).flatMap(({ frame, length }) =>
    tabsOf(length).map((tab) => sectionOf(frame, tab, [0, thickness])),
  )
  return [-1, 1].map((side) => ({
    name: side < 0 ? "left-side" : "right-side",
    outline,
    slots,
    holes: slots.map((slot) => ({ corners: slot })),
    frame: sideFrame(side, innerWidth / 2 + thickness),
  }))
}

export function sizeOf([side]: Part[], { thickness, innerWidth }: Dimensions): Vector {
  const [[front, bottom], [back, top]] = boundsOf(side.outline)
  return [innerWidth + 2 * thickness, back - front, top - bottom]
}
