import { BUILT_IN_NAMES } from "../../../../content/folder/names"
import { signal } from "@preact/signals"
import { VNode } from "preact"
import { useMemo } from "preact/hooks"
import { assetText } from "../../../../content/assets"
import { generateMaze } from "../../../../content/maze/generator"
import { MAX_ENERGIZERS } from "../../../../content/maze/parse"
import { meaningOf } from "../../../../content/meanings"
import { counted } from "../../../../support/counted"
import type { Fault } from "../../../../support/errors"
import { faults } from "../../folder/checking"
import { explainPlainly } from "../../folder/fault-words"
import { pickedFile, pickFile } from "../../folder/open-file"
import { playPreview, usePreviewAtOnce } from "../../folder/preview"
import { editFiles, folder, isReadOnly, startingFolder, textOf } from "../../folder/work"
import { changesBetween } from "../../folder/work-store"
import { Notice, NoticeLine } from "../../ui/notice"
import { Card, DocLink, scrollToTop } from "../../ui/parts"
import { FaultList, inFiles } from "../faults"
import { addFile, FileActions, FilePicker, openFileIn } from "../own-files"
import { Cell, cellsByMark, PaintGrid, squares } from "../paint-grid"
import { chosen, OwnFile, setSetting } from "../settings"
import { Toggle } from "../toggle"
import { cellsOfFault, isSameCell, repaired } from "./maze-faults"
import { MARKERS, moveMarker, paintTiles, plainMaze, rowsOf } from "./maze-text"

const TOOLS: Record<string, string> = {
  "#": "Wall",
  ".": "Dot",
  o: "Energizer",
  " ": "Empty",
  "-": "Door",
  P: "Start",
  F: "Fruit",
}
const [WALL, FOOD, DOOR, LETTER] = ["#2f46c9", "#f8d8b0", "#f898d8", "#f8e020"]
const SEEDS = 100_000

const picked = pickedFile.mazes
const tool = signal("#")
const isMirrored = signal(true)
const isZoomed = signal(false)
const isMoving = signal(false)
const notice = new Notice()

/** The maze as each stroke found it. A marker is always moved on that, so that it leaves no trail. */
const rowsBefore = new WeakMap<object, string[]>()

function Tiles({ mark, cells }: { mark: string; cells: Cell[] }): VNode | null {
  const dots = (size: number): VNode => (
    <path
      d={cells.map(({ x, y }) => `M${x + 0.5} ${y + 0.5}h0`).join("")}
      stroke={FOOD}
      stroke-width={size}
      stroke-linecap="round"
    />
  )
  if (/[\s_]/.test(mark)) return null
  if ("#%|".includes(mark)) return <path d={squares(cells)} fill={WALL} />
  if (mark === "-")
    return <path d={cells.map(({ x, y }) => `M${x} ${y + 0.35}h1v.3h-1z`).join("")} fill={DOOR} />
  if (mark === "." || mark === "o") return dots(mark === "o" ? 0.8 : 0.28)
  return (
    <g fill={LETTER} font-size="0.85" font-weight="bold" text-anchor="middle">
      {cells.map(({ x, y }) => (
        <text x={x + 0.5} y={y + 0.8}>
          {mark}
        </text>
      ))}
    </g>
  )
}

function Drawing({ file, rows }: { file: OwnFile; rows: string[] }): VNode {
  // The faults are a moment behind the brush. Until they catch up, a corridor that has just been joined must not spread the red.
  const marked = useMemo(
    () =>
      faults.value.filter(inFiles(file.path)).map((fault) => ({ fault, cells: cellsOfFault(rows, fault) })),
    [faults.value, file.path],
  )
  const faultAt = (cell: Cell): string | undefined =>
    marked
      .filter(({ cells }) => cells.some((each) => isSameCell(each, cell)))
      .map(({ fault }) => explainPlainly(fault))[0]
  const paint = (cells: Cell[], stroke: object): void => {
    // Someone who starts to draw on the sample maze means to play it.
    const isSample = !changesBetween(startingFolder(), folder.value).has(file.path)
    const [mark, current] = [tool.value, rowsOf(textOf(file.path))!]
    if (!rowsBefore.has(stroke)) rowsBefore.set(stroke, current)
    const text = MARKERS.includes(mark)
      ? moveMarker(rowsBefore.get(stroke)!, cells, mark, isMirrored.value)
      : paintTiles(current, cells, mark, isMirrored.value)
    notice.say(text ? "" : `The ${TOOLS[mark].toLowerCase()} goes on a free tile of a corridor.`)
    if (!text) return
    editFiles({ [file.path]: text }, stroke)
    if (isSample && chosen("maze") === "arcade") setSetting("game.maze", file.name, stroke)
  }
  return (
    <div class="easel" data-zoomed={isZoomed.value}>
      <PaintGrid
        key={file.path}
        id="maze-grid"
        label={`The maze ${file.name}`}
        width={rows[0].length}
        height={rows.length}
        isLocked={isReadOnly.value || (isZoomed.value && isMoving.value)}
        onPaint={paint}
        describe={(cell) => faultAt(cell) ?? TOOLS[rows[cell.y][cell.x]] ?? rows[cell.y][cell.x]}
      >
        {[...cellsByMark(rows)].map(([mark, cells]) => (
          <Tiles mark={mark} cells={cells} />
        ))}
        {isMirrored.value && <path class="axis" d={`M${rows[0].length / 2} 0v${rows.length}`} />}
        {marked.map(({ fault, cells }) => (
          <path class="fault" d={squares(cells)}>
            <title>{explainPlainly(fault)}</title>
          </path>
        ))}
      </PaintGrid>
    </div>
  )
}

function Tools(): VNode {
  return (
    <div class="tools" role="group" aria-label="What to paint">
      {Object.entries(TOOLS).map(([mark, name]) => (
        <button
          class="tool"
          aria-label={name}
          aria-pressed={tool.value === mark}
          disabled={isReadOnly.value}
          onClick={() => {
            tool.value = mark
            isMoving.value = false
          }}
        >
          <svg class="tile" viewBox="0 0 1 1" aria-hidden="true">
            <Tiles mark={mark} cells={[{ x: 0, y: 0 }]} />
          </svg>
          <span>{name}</span>
        </button>
      ))}
      <Toggle state={isMirrored} icon="mirror" label="Mirror" />
      <Toggle state={isZoomed} icon="zoom" label="Zoom" />
      {isZoomed.value && <Toggle state={isMoving} icon="move" label="Scroll" />}
    </div>
  )
}

function NewMaze(): VNode {
  const add = (text: string, isSymmetrical = true): void => {
    isMirrored.value = isSymmetrical
    picked.value = addFile("mazes", text)
    scrollToTop()
  }
  return (
    <Card title="Start a new maze from">
      <fieldset class="row" disabled={isReadOnly.value}>
        <button onClick={() => add(generateMaze(Math.floor(Math.random() * SEEDS)))}>A generated one</button>
        <button
          onClick={() => {
            // People carve their initials in it, which Mirror would give twins.
            add(plainMaze(), false)
            tool.value = "."
          }}
        >
          Solid wall
        </button>
        {BUILT_IN_NAMES.mazes.map((name) => (
          <button title={meaningOf("maze", name)} onClick={() => add(assetText(`assets/mazes/${name}.txt`))}>
            {name}
          </button>
        ))}
      </fieldset>
    </Card>
  )
}

function MendButton({ path, repair }: { path: string; repair: Required<Fault>["repair"] }): VNode {
  return (
    <div class="row">
      <button
        class="small"
        disabled={isReadOnly.value}
        onClick={() => editFiles({ [path]: repaired(textOf(path), repair) })}
      >
        Fill the open space with walls
      </button>
    </div>
  )
}

/** Mirror makes each fault twice, and the red tiles say where they are, so each message is listed once. */
function isFirstOfItsKind(fault: Fault): boolean {
  const twin = faults.value.find(
    (each) => each.file === fault.file && explainPlainly(each) === explainPlainly(fault),
  )
  return !twin || twin === fault
}

function Counts({ rows }: { rows: string[] }): VNode {
  const countOf = (marks: RegExp): number => rows.join("").match(marks)?.length ?? 0
  return (
    <p id="maze-counts" class="hint">
      It has {counted(countOf(/[.:]/g), "dot")} and {counted(countOf(/o/g), "energizer")}. There is room for{" "}
      {MAX_ENERGIZERS} energizers.
    </p>
  )
}

export function MazeEditor(): VNode {
  const file = openFileIn("mazes", picked.value)
  usePreviewAtOnce({ choices: file && { maze: file.name } })
  if (!file) return <NewMaze />
  const rows = rowsOf(textOf(file.path))
  return (
    <div class="studio">
      <Tools />
      {rows ? (
        <Drawing file={file} rows={rows} />
      ) : (
        <p class="notice">
          This file is not the size of a maze. Mend its text under{" "}
          <a href="#make/files" onClick={() => pickFile(file.path)}>
            Files
          </a>
          .
        </p>
      )}
      <FaultList
        isOwn={(fault) => fault.file === file.path && isFirstOfItsKind(fault)}
        showRepair={(repair) => <MendButton path={file.path} repair={repair} />}
      />
      <div class="stack beside">
        <Card title="This maze">
          <div class="row">
            <FilePicker subfolder="mazes" file={file} picked={picked} />
            <button id="play-maze" onClick={() => notice.attempt(playPreview)}>
              Play it
            </button>
            <DocLink page="mazes" part="notation">
              Rules
            </DocLink>
          </div>
          <FileActions subfolder="mazes" file={file} picked={picked} notice={notice} />
          {rows && <Counts rows={rows} />}
          <NoticeLine of={notice} />
        </Card>
        <NewMaze />
        <p class="hint">
          Drag to paint, or Tab to the maze and move with the arrows while you hold Space. Corridors are one
          tile wide, and a row that is open at both ends is a tunnel. Mirror paints both halves at once.
        </p>
      </div>
    </div>
  )
}
