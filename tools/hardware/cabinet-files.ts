/** The files for making a cabinet: for a laser cutter in `cabinet`, and for a 3D printer in `print`. */
import type { Artwork } from "../content/art/pictures"
import { UserError } from "../support/errors"
import { lifeSize, rounded, tag } from "../support/svg"
import { Dimensions } from "./cabinet/dimensions"
import { fitTest } from "./cabinet/fit-test"
import { boundsOf, Cabinet, FlatPart, Point, sizeOfArea } from "./cabinet/part"
import { sheetsFor } from "./cutting/cut"
import { sheetDxf, sheetSvg } from "./cutting/files"
import { innerFace } from "./cutting/paths"
import { Sheet } from "./cutting/sheets"
import { CutPlan } from "./parts-list"
import { marqueeArt, sideArt } from "./pictures/art"
import { assemblyPictures, stickBoxPicture } from "./pictures/assembly"
import { layoutPicture } from "./pictures/layout"
import { bezelArt, controlsArt } from "./pictures/panel-art"
import { controlsStickerSize, printedPictures } from "./pictures/printed"
import { bezelAreas } from "./pictures/scenery"
import { PrintedCabinet } from "./printing/design"
import { stlFile, threeMfFile } from "./printing/files"
import { PrintedPart } from "./printing/parts"
import { printRuns } from "./printing/runs"
import { sideOutline } from "./printing/shell"

/** The content of each file, by its path. */
export type Files = Record<string, string | Uint8Array>

export function inFolder(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]))
}

function sideArtFiles(outline: Point[], artwork: Artwork): Files {
  const [[front, bottom], [back, top]] = boundsOf(outline)
  const side = (transform: string): string =>
    lifeSize(back - front, top - bottom, tag("g", { transform }, sideArt(outline, artwork)))
  return {
    "left-art.svg": side(`translate(${rounded(back)} ${rounded(top)}) scale(-1 -1)`),
    "right-art.svg": side(`translate(${rounded(-front)} ${rounded(top)}) scale(1 -1)`),
  }
}

function sheetFiles(name: string, sheet: Sheet): Files {
  return { [`${name}.svg`]: sheetSvg(sheet), [`${name}.dxf`]: sheetDxf(sheet) }
}

/** The small cuts that a builder tries before the whole sheets. */
function trialFiles({ cabinet, sheets }: CutPlan, dimensions: Dimensions): Files {
  const holderOf = (fitting: string): FlatPart[] => {
    const { on } = cabinet.fittings.find(({ name }) => name === fitting)!
    return cabinet.parts.filter(({ name }) => name === on).map(innerFace)
  }
  const trial = (name: string, parts: FlatPart[]): Files => {
    const [sheet, ...others] = sheetsFor(parts, dimensions.kerf, sheets[0].size)
    if (others.length) throw new UserError(`the ${name} does not fit on one sheet; give a larger bed`)
    return sheetFiles(name, sheet)
  }
  return {
    ...trial("fit-test", fitTest(dimensions)),
    ...trial("bezel", holderOf("screen")),
    ...(!dimensions.holdsYellowDisplay && trial("control-panel", holderOf("stick"))),
  }
}

function controlsArtFile([width, height]: Point, artwork: Artwork): Files {
  return { "controls-art.svg": lifeSize(width, height, controlsArt(width, height, artwork)) }
}

/** The sticker that says how to play. It goes round a bartop's screen, or where a mini would have had its stick. */
function howToPlayFile({ parts }: Cabinet, dimensions: Dimensions, artwork: Artwork): Files {
  if (dimensions.holdsYellowDisplay) {
    const { outline } = parts.find(({ name }) => name === "control-panel")!
    return controlsArtFile([dimensions.innerWidth, sizeOfArea(outline)[1]], artwork)
  }
  if (dimensions.style !== "bartop") return {}
  const areas = bezelAreas(parts, dimensions)
  const [frame, plate, window] = [areas.frame, areas.plate, areas.window].map(sizeOfArea)
  return { "bezel-art.svg": lifeSize(...frame, bezelArt(frame, plate, window, artwork)) }
}

export function cutFiles(plan: CutPlan, dimensions: Dimensions, artwork: Artwork): Files {
  const { cabinet, sheets } = plan
  const { innerWidth } = dimensions
  const [, [, marqueeHeight]] = boundsOf(cabinet.parts.find(({ name }) => name === "marquee")!.outline)
  const files: Files = {
    "marquee-art.svg": lifeSize(innerWidth, marqueeHeight, marqueeArt(innerWidth, marqueeHeight, artwork)),
    ...sideArtFiles(cabinet.parts[0].outline, artwork),
    ...howToPlayFile(cabinet, dimensions, artwork),
    ...assemblyPictures(cabinet, dimensions, artwork),
    ...trialFiles(plan, dimensions),
  }
  for (const [index, sheet] of sheets.entries()) {
    Object.assign(files, sheetFiles(`sheet-${index + 1}`, sheet))
    files[`layout-${index + 1}.svg`] = layoutPicture(sheet)
  }
  if (plan.stickBox) files["stick-box.svg"] = stickBoxPicture(plan.stickBox.box)
  for (const [index, sheet] of plan.stickBox?.sheets.entries() ?? []) {
    Object.assign(files, sheetFiles(`stick-box-${index + 1}`, sheet))
    files[`stick-box-layout-${index + 1}.svg`] = layoutPicture(sheet)
  }
  return inFolder("cabinet", files)
}

export function modelFiles(parts: PrintedPart[]): Files {
  return Object.fromEntries([
    ...printRuns(parts).map((run, index) => [`run-${index + 1}.3mf`, threeMfFile(run)]),
    ...parts.map((part) => [`${part.name}.stl`, stlFile(part)]),
  ])
}

export function printFiles(printed: PrintedCabinet, artwork: Artwork): Files {
  const { layout, parts } = printed
  return inFolder("print", {
    ...modelFiles(parts),
    ...(layout.dimensions.holdsYellowDisplay && controlsArtFile(controlsStickerSize(layout), artwork)),
    ...sideArtFiles(sideOutline(layout), artwork),
    ...printedPictures(printed, artwork),
  })
}

/** Whether a path is one that only some cabinets have: a numbered sheet, its picture, a trial piece, a second stick's box, or a file for a printer. */
export function isOptionalFile(path: string): boolean {
  const sheet = /^cabinet\/((sheet-[1-9]\d*|control-panel)\.(svg|dxf)|layout-[1-9]\d*\.svg)$/
  const stickBox = /^cabinet\/stick-box(-layout)?(-[1-9]\d*)?\.(svg|dxf)$/
  // Dotcade 0.2.0 wrote mini.3mf.
  const printed =
    /^print\/((run-[1-9]|mini)\.3mf|(body|right-side|bezel|control-panel|marquee|tray|face)\.stl)$/
  return sheet.test(path) || stickBox.test(path) || printed.test(path)
}
