import { VNode } from "preact"
import { useEffect } from "preact/hooks"
import { BUILT_IN_TITLE, faultInTitle, plainTitle } from "../../../content/art/logo"
import type { Board } from "../../../content/boards/read"
import { labelOfBoard } from "../../../content/meanings"
import {
  Paper,
  SCREEN_KINDS,
  SIZE_RANGES,
  SIZE_READERS,
  SizeName,
  usualCabinetOf,
} from "../../../hardware/settings"
import { isReadOnly } from "../folder/work"
import { Card } from "../ui/parts"
import { choice, choose, chooseCabinet, drafts, method } from "./choices"
import type { Plans } from "../../worker/plans"
import type { UsualCabinet } from "../../worker/plans.worker"
import type { Order } from "./image-job"
import { Previews } from "./previews"
import { measuredField, SizesForm } from "./sizes-form"
import { faultFinder, faultOf, Field, TextField } from "./text-field"
import { Latest } from "./use-latest"

function rangeOf(name: keyof typeof SIZE_RANGES): string {
  return `${SIZE_RANGES[name].least} to ${SIZE_RANGES[name].most} mm`
}

const SIZE_LABELS: Record<SizeName, string> = {
  thickness: `Sheet thickness (${rangeOf("thickness")})`,
  kerf: `Kerf, or cut width (${rangeOf("kerf")})`,
  bed: "Laser's bed (mm)",
  clearance: `Clearance between parts (${rangeOf("clearance")})`,
}

const PAPER_LABELS: Record<Paper, string> = { either: "A4 or US Letter", a4: "A4", letter: "US Letter" }

const TITLE: Field = {
  id: "cabinet-title",
  label: "Title",
  setting: "title",
  usual: BUILT_IN_TITLE,
  usualAsShown: plainTitle(BUILT_IN_TITLE),
  faultIn: faultInTitle,
}

function sizeField(name: SizeName, usual: UsualCabinet): Field {
  return {
    id: `cabinet-${name}`,
    label: SIZE_LABELS[name],
    setting: `cabinet.${name}`,
    usual: usual[name]!,
    faultIn: faultFinder(SIZE_READERS[name]),
  }
}

function labelOfScreen(name: string): string {
  return SCREEN_KINDS.get(name)?.replace(/^./, (letter) => letter.toUpperCase()) ?? name
}

function Select({
  id,
  label,
  value,
  options,
  onPick,
}: {
  id: string
  label: string
  value: string
  options: Record<string, string>
  onPick: (value: string) => void
}): VNode {
  return (
    <label class="field">
      {label}
      <select id={id} value={value} onChange={(event) => onPick(event.currentTarget.value)}>
        {Object.entries(options).map(([key, words]) => (
          <option value={key}>{words}</option>
        ))}
      </select>
    </label>
  )
}

function CabinetSelect({ board, ownPaths }: { board: Board; ownPaths: string[] }): VNode {
  const [named, usual] = [choice("cabinet.style"), usualCabinetOf(board)]
  const options = {
    ...(!usual && { "": "None" }),
    ...(named && { [named]: named }),
    ...Object.fromEntries(ownPaths.map((path) => [path, `Your own: ${path}`])),
    bartop: "Bartop, for a table",
    mini: "Mini, palm-sized",
    ...(board.controls === "wii" && { card: "Folded card" }),
    ...(board.form === "stacked" && { case: "Printed handheld case" }),
  }
  const pick = (style: string): void => chooseCabinet(style === usual ? "" : style, board)
  return (
    <Select
      id="cabinet-style"
      label="Cabinet"
      value={named || (usual ?? "")}
      options={options}
      onPick={pick}
    />
  )
}

export function CabinetCard({
  board,
  ownPaths,
  usual,
  plans,
  order,
}: {
  board: Board
  /** The folder's cabinet files. */
  ownPaths: string[]
  usual?: UsualCabinet
  plans: Latest<Plans>
  order: Order
}): VNode {
  const isPrinted = usual?.style === "case" || (usual?.style === "mini" && method.value === "print")
  // A draft must not outlast its field.
  useEffect(() => () => void (drafts.value = {}), [isPrinted, usual?.style, usual?.measurements[0]?.part])
  const sizes: SizeName[] = isPrinted
    ? ["clearance"]
    : usual?.style === "card"
      ? []
      : ["thickness", "kerf", "bed"]
  const fields = usual ? [TITLE, ...sizes.map((name) => sizeField(name, usual))] : []
  const measured = usual?.measurements.map(measuredField) ?? []
  const faults = [...fields, ...measured]
    .filter((field) => faultOf(field))
    .map((field) => `${field.label}: ${faultOf(field)}`)

  return (
    <Card title="3. Make the cabinet">
      {!usualCabinetOf(board) && !choice("cabinet.style") && (
        <p>The {labelOfBoard(board.name)} needs no cabinet, though you can make one that fits its screen.</p>
      )}
      <div class="fields">
        <CabinetSelect board={board} ownPaths={ownPaths} />
        {usual?.style === "mini" && (
          <Select
            id="cabinet-method"
            label="Made with"
            value={method.value}
            options={{ cut: "A laser cutter", print: "A 3D printer" }}
            onPick={(way) => (method.value = way as "cut" | "print")}
          />
        )}
        {usual && (usual.screens.length > 1 || choice("cabinet.screen")) && (
          <Select
            id="cabinet-screen"
            label="Screen"
            value={choice("cabinet.screen") || usual.screen!}
            options={Object.fromEntries(usual.screens.map((name) => [name, labelOfScreen(name)]))}
            onPick={(screen) => choose(["cabinet.screen", screen])}
          />
        )}
        {usual?.style === "card" && (
          <Select
            id="cabinet-paper"
            label="Paper"
            value={usual.paper!}
            options={PAPER_LABELS}
            onPick={(paper) => choose(["cabinet.paper", paper])}
          />
        )}
        {fields.map((field) => (
          <TextField key={field.id} field={field} />
        ))}
      </div>
      {usual && (
        <p class="hint">
          {usual.style === "bartop" && "The bartop cannot be 3D printed. "}
          {usual.screens.length > 1 &&
            "Screens differ in their screw holes, so pick the one that you buy. A red one is the common module on a red circuit board. "}
          {choice("title") !== BUILT_IN_TITLE &&
            choice("title").includes("|") &&
            "A | in the title changes its colour. "}
          {sizes.length > 0 && `Inches work too, such as ${isPrinted ? "0.008in" : "1/8in or 12x20in"}.`}
          {isReadOnly.value && " These choices are kept in this tab, and not saved to your folder."}
        </p>
      )}
      {usual && usual.style !== "card" && measured.length > 0 && (
        <SizesForm style={usual.style} fields={measured} />
      )}
      <p id="cabinet-notice" class="notice failed" role="alert">
        {faults.join("\n") || (plans.isCurrent && (plans.error ?? plans.value?.whyNoCabinet)) || null}
      </p>
      {usual && !faults.length && <Previews plans={plans} order={order} />}
    </Card>
  )
}
