/** Fills in the builder's guide from the Mustache templates in `guide`. */
import Mustache from "mustache"
import { assetText } from "../content/assets"
import { chipOf, hasCoin, hasSecondStick } from "../content/boards/pins"
import type { Board } from "../content/boards/read"
import { optionWords } from "../support/option-words"
import type { Housing } from "./bodies"
import { isYellowDisplay } from "./cabinet/yellow-display"
import { Effort, EFFORTS } from "./effort"
import { Measurement, sizesToMeasure } from "./measurements"
import { CabinetPlan, CutPlan, PartsList, printedMaterials } from "./parts-list"
import { needsOwnPiezo, PIEZO_RESISTOR } from "./piezo"
import { PrintedCabinet } from "./printing/design"
import { WALL } from "./printing/layout"
import { sizeOnBed } from "./printing/parts"
import { printRuns } from "./printing/runs"
import { shoppingHelpFor } from "./shopping"
import { isWiredByHand } from "./wiring/modules"
import { sharedWires, wiringOf } from "./wiring/wires"

/** The name of a file to flash, and the address to write it at, such as "0x1000". */
interface ImageFile {
  file: string
  address: string
}

export interface GuideOptions {
  /** The options that the user gave, which the guide's commands repeat so that they make the same arcade. */
  given?: Partial<Record<"from" | "board" | "cabinet" | "screen" | "title", string>>
  /** The files that the workshop offers. Given these, the guide explains them and shows no commands. */
  images?: { fresh: ImageFile; update: ImageFile }
}

/** Escapes text from a user's file, so that Markdown shows it was typed. */
function markdownText(words: string | number): string {
  return String(words)
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]<>|&#!]/g, "\\$&")
}

/** The cells must already be Markdown. */
function markdownTable(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n")
}

function partsTable(parts: PartsList): string {
  const rows = parts.map(({ quantity, part, note }) => {
    const { search, price, source } = shoppingHelpFor(part)
    const notes = [
      markdownText(note),
      search && `Search for "${search}"`,
      price && `About [${price}](${source})`,
    ]
    return [`${quantity}`, markdownText(part), notes.filter(Boolean).join(". ")]
  })
  return markdownTable(["Buy", "Part", "Note"], rows)
}

function wiresTable(board: Board): string | undefined {
  const { wires } = wiringOf(board)
  const rows = wires.map((wire) => {
    const { number, colour, stage, pad, module, pin } = wire
    const others = sharedWires(wires)
      .find((group) => group.includes(wire))
      ?.filter((other) => other !== wire)
    return [
      `${number}. ${colour}${stage.centimetres ? `, ${stage.centimetres} cm` : ""}`,
      (pad.label ? `${pad.label} (${pad.place})` : pad.place) +
        (others ? `. Shared with wire ${others.map((other) => other.number).join(" and ")}` : ""),
      `${module.name}: ${pin.label}` +
        (pin.otherLabels ? ` (or ${pin.otherLabels})` : "") +
        (pin.hasResistor ? `, through the ${PIEZO_RESISTOR} resistor` : ""),
    ]
  })
  return wires.length ? markdownTable(["Wire", "On the board", "On the part"], rows) : undefined
}

function linkTo({ name }: Board): string {
  return encodeURIComponent(name).replace(/[()]/g, (bracket) => `%${bracket.charCodeAt(0).toString(16)}`)
}

/** Someone at the workshop's page has a form, so they are not shown the keys of dotcade.json. */
function aboutSizes(measurements: Measurement[], showsKeys: boolean): object | undefined {
  if (!measurements.length) return undefined
  const rows = measurements.map(({ letter, what, size, part, name }) => [
    `${letter}. ${what}`,
    size,
    ...(showsKeys ? [`\`${part}\`, \`${name}\``] : []),
  ])
  const [{ part, name, size }] = measurements
  return {
    table: markdownTable(["What to measure", "Drawn for, in mm", ...(showsKeys ? ["Keys"] : [])], rows),
    json: `{ "cabinet": { "measured": { "${part}": { "${name}": "${size}" } } } }`,
  }
}

function effortOf(board: Board, plan?: CabinetPlan, housing?: Housing): Effort {
  if (housing) return EFFORTS[housing.style]
  if (!plan) return isWiredByHand(board) ? EFFORTS.wiresOnly : EFFORTS.plugsOnly
  if (plan.dimensions.holdsYellowDisplay) return EFFORTS.yellowMini
  return EFFORTS[board.form === "mini" ? "mini" : plan.dimensions.style]
}

function aboutBoards(boards: Board[]): object {
  const any = (test: (board: Board) => boolean): boolean => boards.some(test)
  const isPicoSystem = ({ chip, form }: Board): boolean => chip === "rp2040" && form === "ready-made"
  return {
    hasSeveralBoards: boards.length > 1,
    hasLooseBoards: boards.length > 1 && !boards.every(isWiredByHand),
    rp2040: any(({ chip }) => chip === "rp2040"),
    pico: any((board) => board.chip === "rp2040" && !isPicoSystem(board)),
    picosystem: any(isPicoSystem),
    esp32: any((board) => chipOf(board).family === "esp32"),
    esp32s3: any(({ chip }) => chip === "esp32s3"),
    wiredByHand: any(isWiredByHand),
    soldered: any(({ form }) => form === "mini"),
    plugged: any(({ form }) => form === "bartop"),
    yellowDisplay: any(isYellowDisplay),
    amplifier: any((board) => needsOwnPiezo(board) && isWiredByHand(board)),
    arcadeStick: any((board) => board.controls === "switches" && isWiredByHand(board)),
    secondStick: any(hasSecondStick),
    analogue: any(({ controls }) => controls === "analogue"),
    wii: any(({ controls }) => controls === "wii"),
    ownPiezo: any(needsOwnPiezo),
    piezoResistor: PIEZO_RESISTOR,
    loosePiezo: any((board) => needsOwnPiezo(board) && !isWiredByHand(board)),
    stacked: any(({ form }) => form === "stacked"),
    isSoundOptional: any((board) => isYellowDisplay(board) || board.form === "stacked"),
    buttonOnBootPin: any(
      (board) => chipOf(board).family === "esp32" && [board.pins.start, board.pins.coin].includes(0),
    ),
    coin: any(hasCoin),
    coinMechanism: any(({ form, pins }) => form === "bartop" && pins.coin !== undefined),
  }
}

function inMillimetres(lengths: number[]): string {
  return lengths.map(Math.round).join(" x ")
}

function aboutSheets(sheets: CutPlan["sheets"]): object[] {
  return sheets.map(({ parts }, index) => ({
    number: index + 1,
    partNames: parts.map(({ name }) => name.replaceAll("-", " ")).join(", "),
  }))
}

function aboutCutting({ sheets, stickBox }: CutPlan): object {
  return {
    bed: sheets[0].size.join(" x "),
    sheets: aboutSheets(sheets),
    stickBox: stickBox && { size: inMillimetres(stickBox.box.size), sheets: aboutSheets(stickBox.sheets) },
  }
}

function aboutPrinting(printed: PrintedCabinet, board: Board): object {
  return {
    grams: printed.grams,
    wall: WALL,
    size: inMillimetres(printed.size),
    sizes: Object.fromEntries(printed.parts.map((part) => [part.name, inMillimetres(sizeOnBed(part))])),
    runs: printRuns(printed.parts).map((run, index) => ({
      number: index + 1,
      partNames: run.map(({ part }) => part.name.replaceAll("-", " ")).join(", "),
    })),
    materials: partsTable(printedMaterials(board, printed)),
  }
}

function aboutCabinet({ dimensions, cut, printed }: CabinetPlan, board: Board): object {
  const { style, thickness, kerf, clearance, screen } = dimensions
  return {
    ...{ style, thickness, kerf, clearance, screen },
    [dimensions.holdsYellowDisplay ? "yellowMini" : style]: true,
    cabinet: true,
    cut: cut && aboutCutting(cut),
    print: printed && aboutPrinting(printed, board),
    cutAndPrint: Boolean(cut && printed),
  }
}

function aboutHousing({ style, picture, facts }: Housing): object {
  return {
    style: style === "card" ? "card cabinet" : style,
    housing: { picture },
    hasLooseBoards: false,
    [style]: facts,
  }
}

function template(name: string): string {
  return assetText(`tools/hardware/guide/${name}.md`)
}

export function guideFor(
  boards: Board[],
  lists: Map<string, PartsList>,
  plan: CabinetPlan | undefined,
  { given = {}, images }: GuideOptions,
  housing?: Housing,
): string {
  const example = boards.find(({ form }) => form === plan?.dimensions.style) ?? boards[0]
  const aboutBoard = (board: Board): object => ({
    name: board.name,
    description: board.description,
    file: linkTo(board),
    parts: partsTable(lists.get(board.name)!),
    wires: wiresTable(board) ?? false,
  })
  const view = {
    ...aboutBoards(boards),
    ...(plan && aboutCabinet(plan, example)),
    ...(housing && aboutHousing(housing)),
    effort: effortOf(example, plan, housing),
    toMeasure: aboutSizes(plan ? sizesToMeasure(plan.dimensions) : (housing?.measurements ?? []), !images),
    images,
    boards: boards.map(aboutBoard),
    example: aboutBoard(example),
    otherBoards: boards.filter((board) => board !== example).map(aboutBoard),
    board: example.name,
    flashOptions: optionWords({
      from: given.from,
      board: given.board ?? (given.from ? undefined : example.name),
    }),
    hardwareOptions: optionWords({
      ...given,
      cabinet:
        given.cabinet ?? ((given.from ?? given.board) ? undefined : (housing ?? plan?.dimensions)?.style),
      // A word that starts with a dash would be taken for a path. A title's leading space is ignored.
      title: given.title?.replace(/^-/, " -"),
    }),
    backlightSupply: example.panel.backlightOn === "low" ? "GND" : "3V3",
  }
  return Mustache.render(template("guide"), view, template, { escape: markdownText })
}
