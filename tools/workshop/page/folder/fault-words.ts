/**
 * The checks speak to someone who types a file. These say the same to someone who paints or fills in a form, and has
 * never seen the files. A fault that only typing can cause keeps its file and line.
 */
import { SETTINGS_FILE } from "../../../content/folder/files"
import { describeFault, explainFault, Fault, FaultKind } from "../../../support/errors"
import { labelOfPicture } from "./picture-labels"

/** `pictures` names those that the fault is about. */
const WORDS: Partial<Record<FaultKind, (pictures: string) => string>> = {
  "open space": () => "corridors must be one tile wide. Paint a wall in the red space",
  unreachable: () => "the hero cannot get to the red corridor. Join it up with the rest of the maze",
  "one-ended tunnel": () => "a tunnel needs both ends. Open the other end of this row, or paint a wall here",
  "upright tunnel": () => "tunnels run only sideways. Paint a wall here",
  "no house": () =>
    "the ghosts have no house. Paint walls round an empty room at least 3 tiles wide, and put a door in its top wall",
  "two doors": () => "two rooms could be the ghosts' house. Keep only one door",
  "no start": () => "no corridor runs below the house. Use the Start tool to say where the hero begins",
  "unknown mark": () => "this is not a tile that a maze can have. Paint over it",
  "wide start": () => "the start takes one tile, or two side by side",
  "wide fruit": () => "the fruit takes one tile, or two side by side",
  "empty picture": (pictures) => `${pictures} is empty, so it could not be seen. Paint something in it`,
  "hero partly drawn": (pictures) =>
    `the hero goes through three poses as he moves. Paint ${pictures} too, or what you have painted will flicker`,
  "no ghost colour": (pictures) =>
    `the ghosts all look alike, frightened or not. Paint some of ${pictures} with "Ghost's colour"`,
}

const TITLE_FIELDS: Record<string, string> = { title: "The title", tagline: "The line under the title" }

/** The editor that has a control for the setting with this fault, if any has. */
export function editorOfSetting({
  file,
  field = "",
}: Pick<Fault, "file" | "field">): "title" | "game" | undefined {
  if (file.toLowerCase() !== SETTINGS_FILE) return undefined
  return /^(title|tagline|names)\b/.test(field) ? "title" : field.startsWith("game.") ? "game" : undefined
}

function plainSubjectOf(fault: Fault): string | undefined {
  if (fault.tile) return `The maze ${fault.file.replace(/^.*\/|\.txt$/gi, "")}`
  if (fault.pictures) return "A picture"
  if (fault.file === "tunes.txt") return "A tune"
  const editor = editorOfSetting(fault)
  if (editor === "title") return TITLE_FIELDS[fault.field!] ?? "A ghost's name"
  return editor && "The game that START plays"
}

/** What has the fault: a thing that an editor shows, or else a file. */
export function subjectOf(fault: Fault): string {
  return plainSubjectOf(fault) ?? fault.file
}

function plainCauseOf(fault: Fault): string {
  const pictures = fault.pictures?.map((name) => `"${labelOfPicture(name)}"`).join(" and ") ?? ""
  const words = (fault.kind && WORDS[fault.kind]?.(pictures)) ?? explainFault({ ...fault, field: undefined })
  return /[.?]$/.test(words) ? words : `${words}.`
}

/** It starts with the fault's subject. */
export function describePlainly(fault: Fault): string {
  const subject = plainSubjectOf(fault)
  return subject ? `${subject}: ${plainCauseOf(fault)}` : describeFault(fault)
}

/** For use beside the thing that has the fault. */
export function explainPlainly(fault: Fault): string {
  if (!plainSubjectOf(fault)) return describeFault(fault)
  return plainCauseOf(fault).replace(/^\w/, (letter) => letter.toUpperCase())
}
