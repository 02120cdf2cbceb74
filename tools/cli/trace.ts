import { existsSync } from "node:fs"
import { Readable } from "node:stream"
import { pipeline } from "node:stream/promises"
import { Choice } from "../../src/engine/choices"
import { players } from "../../src/engine/player"
import { quoted, UserError } from "../support/errors"
import { readText } from "../support/files"
import { checksumsOf } from "../content/checksums"
import { setupFor } from "../content/game-setup"
import { brainNames } from "../content/brains/library"
import { GameChoices } from "../content/choices"
import { builtInMazeNames } from "../content/maze/built-in"
import { checkUnchanged, parseStickFile, withKnownBrain } from "../content/stick-file"
import { TRACE_HEADER, traceRows } from "../lab/replay"
import { brainsOf, folderOf, FolderOptions, tempersOf } from "./folder-options"

const CHUNK_CHARACTERS = 1 << 16

function* inChunks(rows: Iterable<string>): Generator<string> {
  let chunk = `${TRACE_HEADER}\n`
  try {
    for (const row of rows) {
      chunk += `${row}\n`
      if (chunk.length < CHUNK_CHARACTERS) continue
      yield chunk
      chunk = ""
    }
  } finally {
    // The frames before a failure are still printed, because they help to explain it.
    yield chunk
  }
}

/** The options override the file's own settings. */
export async function trace(
  path: string,
  { from, tempers, brain, ...overrides }: Partial<GameChoices> & FolderOptions,
): Promise<void> {
  const saved = parseStickFile(readText(path), path)
  const folder = await folderOf({ from })
  const brains = await brainsOf({ brain }, folder)
  const file = withKnownBrain(saved, checksumsOf([], [], brains))
  if (brain?.length && !brains.some(({ name }) => name === file.choices.ghosts))
    overrides.ghosts ??= brains[0].name
  checkAllGiven({ ...file.choices, ...overrides }, overrides, path, folder?.mazes)
  const setup = setupFor(
    { ...file.choices, ...overrides },
    undefined,
    tempersOf({ tempers }, folder),
    folder?.mazes,
  )
  checkUnchanged(file, checksumsOf(setup.mazes, [setup.temper], brains), path)
  await pipeline(Readable.from(inChunks(traceRows(file, setup))), process.stdout, { end: false })
  const [maze, ...tour] = setup.mazes.map(({ name }) => name)
  const isAsSaved = Object.entries({ ...overrides, maze, tour }).every(
    ([key, value]) => String(file.choices[key as Choice]) === String(value),
  )
  const scores = players.slice(0, file.scores?.length).map(({ score }) => score)
  if (isAsSaved && file.scores && scores.join() !== file.scores.join())
    console.error(
      `${path}: it was saved with a score of ${file.scores.join(" and ")}, but ends with ${scores.join(" and ")}`,
    )
}

function checkAllGiven(
  { maze, ghosts, tour }: GameChoices,
  overrides: Partial<GameChoices>,
  path: string,
  ownMazes: { name: string }[] = [],
): void {
  const known = [...builtInMazeNames(), ...ownMazes.map(({ name }) => name)]
  const isMissing = (name: string): boolean => !known.includes(name) && !existsSync(name)
  if (!overrides.maze && isMissing(maze))
    throw new UserError(
      `${path}: it was played in the maze ${quoted(maze)}, which is not built in; give that maze's file with --maze, or its folder with --from`,
    )
  const missing = tour.find(isMissing)
  if (!overrides.tour && missing)
    throw new UserError(
      `${path}: its tour has the maze ${quoted(missing)}, which is not built in; give --tour ${tour.join()} with each of your own mazes' files in place of its name`,
    )
  if (!overrides.ghosts && !brainNames().includes(ghosts))
    throw new UserError(
      `${path}: it was played against ${quoted(ghosts)}, which is not among ${brainNames().join(", ")}; give that brain's file with --brain`,
    )
}
