import { Signal, signal } from "@preact/signals"
import { ButtonHTMLAttributes, VNode } from "preact"
import { SPRITE_SIZE } from "../../../../../src/video/sprites/geometry"
import { readSheet, spritesAsPng } from "../../../../content/art/picture-png"
import {
  BLANK,
  BODY,
  BUILT_IN_SPRITES,
  DYING_NAMES,
  FACE,
  FRUIT_NAMES,
  HERO_NAMES,
  isPartOfGhost,
  lettersFor,
  OWN_BODY_NAMES,
  SPRITE_NAMES,
} from "../../../../content/art/sprites"
import { firstLevelWith } from "../../../../content/art/fruit"
import { Bitmap, CLEAR } from "../../../../support/bitmap"
import { describeFault, Findings } from "../../../../support/errors"
import { ghostNames } from "../../folder/ghost-names"
import { labelOfPicture } from "../../folder/picture-labels"
import { usePreviewAtOnce } from "../../folder/preview"
import { isReadOnly } from "../../folder/work"
import { bytesOfFile, download } from "../../ui/files"
import { Notice, NoticeLine } from "../../ui/notice"
import { Card, FileButton } from "../../ui/parts"
import { FaultList, inFiles } from "../faults"
import { Cell, PaintGrid } from "../paint-grid"
import { Toggle } from "../toggle"
import { palette, setColours, setPictures, SHEET, sprites, SPRITES } from "./look"
import { Parade } from "./parade"
import { backdropOf, bodyColourIn, colourOfInk, eyesOver, Pixels, shownPicture, Thumbnail } from "./picture"
import { isMovingPose, poseNamesOf, withStroke } from "./poses"

const GROUPS = {
  Hero: HERO_NAMES,
  Ghosts: SPRITE_NAMES.filter(isPartOfGhost),
  "Each ghost": OWN_BODY_NAMES,
  Fruit: FRUIT_NAMES,
  Dying: DYING_NAMES,
}
/** These are not colours of the palette, so their buttons say what they are. */
const SPECIAL_INKS: Record<string, string> = {
  [CLEAR]: "Eraser",
  [BODY]: "Ghost's colour",
  [FACE]: "Face's colour",
}

const openName = signal(HERO_NAMES[0])
const pickedInk = signal("R")
const isMirrored = signal(false)
const isRecolouring = signal(false)
/** Eyes and dying pictures differ all over from one pose to the next, so they start with it off. */
const everyPoseSwitches = { moving: signal(true), others: signal(false) }
const notice = new Notice()
let lastRecolouring: object | undefined

function nameOfInk(letter: string): string {
  return SPECIAL_INKS[letter] ?? palette.value.colours.find((colour) => colour.letter === letter)!.name
}

function inks(): string[] {
  return [CLEAR, ...lettersFor(openName.value, palette.value)]
}

function currentInk(): string {
  return inks().includes(pickedInk.value) ? pickedInk.value : CLEAR
}

function labelOf(name: string): string {
  return labelOfPicture(name, ghostNames.value)
}

function poseNames(): string[] {
  return poseNamesOf(openName.value)
}

function paintsEveryPose(): Signal<boolean> {
  return everyPoseSwitches[isMovingPose(openName.value) ? "moving" : "others"]
}

function namesToPaint(): string[] {
  return paintsEveryPose().value ? poseNames() : [openName.value]
}

function redraw(names: string[], pictureFor: (name: string) => Bitmap, stroke?: object): void {
  setPictures(
    names.map((name) => ({ name, bitmap: pictureFor(name) })),
    stroke,
  )
}

function paint(cells: Cell[], stroke: object): void {
  const [open, ink] = [shownPicture(openName.value), currentInk()]
  if (isRecolouring.value) {
    // Only the pixel that was pressed counts, so that a slip of the finger does not recolour its neighbours too.
    if (stroke === lastRecolouring) return
    lastRecolouring = stroke
    const from = open.at(cells[0].x, cells[0].y)
    return redraw(poseNames(), (name) => shownPicture(name).recoloured(from, ink), stroke)
  }
  const isPainted = (x: number, y: number): boolean =>
    cells.some(
      (cell) => cell.y === y && (cell.x === x || (isMirrored.value && cell.x === SPRITE_SIZE - 1 - x)),
    )
  const painted = namesToPaint()
  // A ghost's own body is written whole, since one pose alone would stand in for both.
  redraw(
    OWN_BODY_NAMES.includes(openName.value) ? poseNames() : painted,
    (name) =>
      painted.includes(name) ? withStroke(shownPicture(name), open, isPainted, ink) : shownPicture(name),
    stroke,
  )
}

async function openSheet(file: File): Promise<void> {
  const findings = new Findings()
  const { drawings, repainted } = readSheet(file.name, await bytesOfFile(file), palette.value, findings)
  findings.throwAnyFaults()
  const group = {}
  setPictures(drawings, group)
  setColours(repainted, group)
  const colours = repainted.map(({ name, rgb }) => `${name} is now ${rgb.toString("hex")}, as on its strip.`)
  notice.say(
    [`Took the pictures of ${file.name}.`, ...colours, ...findings.warnings.map(describeFault)].join("\n"),
  )
}

/** A phone on its side has no room for the card of pictures beside the grid, and shows this instead. */
function PictureList(): VNode {
  return (
    <select
      id="open-picture"
      aria-label="Picture"
      value={openName.value}
      onChange={(event) => (openName.value = event.currentTarget.value)}
    >
      {Object.entries(GROUPS).map(([group, names]) => (
        <optgroup label={group}>
          {names.map((name) => (
            <option value={name}>{labelOf(name)}</option>
          ))}
        </optgroup>
      ))}
    </select>
  )
}

function Inks(): VNode {
  const propsOf = (letter: string): ButtonHTMLAttributes => ({
    title: nameOfInk(letter),
    "aria-label": nameOfInk(letter),
    "aria-pressed": currentInk() === letter,
    style: { "--ink-colour": colourOfInk(letter, bodyColourIn(openName.value)) },
    onClick: () => (pickedInk.value = letter),
  })
  const isSpecial = (letter: string): boolean => letter in SPECIAL_INKS
  return (
    <fieldset class="tools inks" aria-label="What to paint with" disabled={isReadOnly.value}>
      <PictureList />
      <div class="swatches">
        {inks()
          .filter((letter) => !isSpecial(letter))
          .map((letter) => (
            <button class="swatch" {...propsOf(letter)} />
          ))}
      </div>
      {inks()
        .filter(isSpecial)
        .map((letter) => (
          <button class="tool" {...propsOf(letter)}>
            <i class="chip" />
            <span>{nameOfInk(letter)}</span>
          </button>
        ))}
      {poseNames().length > 1 && <Toggle state={paintsEveryPose()} icon="layers" label="Every pose" />}
      <Toggle state={isMirrored} icon="mirror" label="Mirror" />
      <Toggle state={isRecolouring} icon="fill" label="Recolour" />
    </fieldset>
  )
}

/** Says when the game shows a picture. */
function hintFor(name: string): string {
  if (HERO_NAMES.includes(name)) return "Draw the hero facing right, and the game turns him."
  if (FRUIT_NAMES.includes(name))
    return `This fruit comes at level ${firstLevelWith(name)}. The machine shows it beside the spare lives.`
  if (DYING_NAMES.includes(name))
    return "These play when the hero is caught. Those that you leave alone follow your hero."
  if (OWN_BODY_NAMES.includes(name))
    return "Paint here to give one ghost a body of its own. It takes the shared body while it is frightened. The eyes go over what you paint."
  if (name === "scared") return "The ghosts wear this once you eat an energizer."
  return name.startsWith("eyes-")
    ? "The eyes go over the body, and look the way that the ghost is going."
    : `The two bodies take turns as a ghost moves. What you paint with "${SPECIAL_INKS[BODY]}" is different for each ghost.`
}

function Pictures(): VNode {
  const [group, names] = Object.entries(GROUPS).find(([, each]) => each.includes(openName.value))!
  return (
    <section class="card" aria-label="Pictures">
      <div class="row">
        {Object.entries(GROUPS).map(([label, [first]]) => (
          <button class="small" aria-pressed={label === group} onClick={() => (openName.value = first)}>
            {label}
          </button>
        ))}
      </div>
      <div class="poses">
        {names.map((name) => (
          <button class="pose" aria-pressed={name === openName.value} onClick={() => (openName.value = name)}>
            <Thumbnail
              bitmap={(backdropOf(name) ?? BLANK).under(shownPicture(name)).under(eyesOver(name) ?? BLANK)}
              body={bodyColourIn(name)}
            />
            {labelOf(name)}
          </button>
        ))}
      </div>
      <p class="hint">{hintFor(openName.value)}</p>
      <fieldset class="row" disabled={isReadOnly.value}>
        {/* An empty body of a ghost's own means the shared one, so clearing it is the same as resetting it. */}
        {!OWN_BODY_NAMES.includes(openName.value) && (
          <button class="small" onClick={() => redraw(namesToPaint(), () => BLANK)}>
            Clear
          </button>
        )}
        {namesToPaint().length < poseNames().length && (
          <button class="small" onClick={() => redraw(poseNames(), () => shownPicture(openName.value))}>
            Make every pose like this one
          </button>
        )}
        <button class="small" onClick={() => redraw(poseNames(), (name) => BUILT_IN_SPRITES.get(name)!)}>
          Reset to default
        </button>
      </fieldset>
    </section>
  )
}

export function PixelEditor(): VNode {
  usePreviewAtOnce({ picture: openName.value })
  const bitmap = shownPicture(openName.value)
  const [backdrop, eyes] = [backdropOf(openName.value), eyesOver(openName.value)]
  const body = bodyColourIn(openName.value)
  return (
    <div class="studio">
      <Inks />
      <div class="easel">
        <PaintGrid
          id="pixel-grid"
          label={`The picture "${labelOf(openName.value)}"`}
          width={SPRITE_SIZE}
          height={SPRITE_SIZE}
          isLocked={isReadOnly.value}
          onPaint={paint}
          describe={({ x, y }) => (bitmap.at(x, y) === CLEAR ? "Empty" : nameOfInk(bitmap.at(x, y)))}
        >
          <g opacity="0.4">{backdrop && <Pixels bitmap={backdrop} body={body} />}</g>
          <Pixels bitmap={bitmap} body={body} />
          <g opacity="0.55">{eyes && <Pixels bitmap={eyes} body={body} />}</g>
        </PaintGrid>
      </div>
      {/* A picture that is slow for a board is drawn correctly all the same, so only Files mentions it. */}
      <FaultList isOwn={(fault) => inFiles(SPRITES, SHEET)(fault) && fault.kind !== "slow picture"} />
      <div class="stack beside">
        <Pictures />
        <Parade held={openName.value} />
        <p class="hint">
          With Every pose on, a stroke goes on the other poses too, except where they differ from this one.
          With Recolour on, a press changes that colour in every pose.
        </p>
        <Card title="With a paint program">
          <div class="row">
            <button class="small" onClick={() => download(SHEET, spritesAsPng(sprites.value, palette.value))}>
              Download the sheet
            </button>
            {!isReadOnly.value && (
              <FileButton id="sheet" accept=".png" onFile={(file) => notice.attempt(() => openSheet(file))}>
                Open a sheet
              </FileButton>
            )}
          </div>
          <NoticeLine of={notice} />
        </Card>
      </div>
    </div>
  )
}
