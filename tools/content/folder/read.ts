/** Reads and checks a personal folder. Anything that it leaves out gets the built-in default. */
import { CHOICES } from "../../../src/engine/choices"
import { Fault, FileError, Findings, quoted } from "../../support/errors"
import { faultInField, parseJson } from "../../support/json"
import { recentResults } from "../../support/remember"
import { plainTitle } from "../art/logo"
import { Artwork } from "../art/pictures"
import { readArtwork } from "../art/read"
import { Board, builtInBoard, builtInBoardNames, parseBoard } from "../boards/read"
import type { SourceFile } from "../text-file"
import { temperChecksum } from "../checksums"
import { ARCADE_GAME, FirstGame, Names } from "../choices"
import { CompiledMaze, compileMaze } from "../maze/compile"
import { parseMaze } from "../maze/parse"
import { BUILT_IN_TEMPERS, NamedTemper, parseTempers, temperNamesIn } from "../temper-file"
import { TextFile } from "../text-file"
import { BUILT_IN_TUNES, readTunes, Tunes } from "../tunes/read"
import { fileCalled, Folder, pathsIn, SETTINGS_FILE, Subfolder } from "./files"
import { BUILT_IN_NAMES, nameOfFile } from "./names"
import { FolderReader, Origins } from "./reader"
import { CABINET_STYLES, Settings, settingsSchema } from "./settings"

export interface Arcade {
  /** The title as plain text. Its picture is in `artwork`. */
  title: string
  artwork: Artwork
  tunes: Tunes
  /** The folder's own mazes, without the built-in ones. */
  mazes: CompiledMaze[]
  mazeFiles: SourceFile[]
  /** The built-in tempers, followed by the folder's own. */
  tempers: NamedTemper[]
  /** The brains and bots are not checked yet, since that takes the sandbox. */
  brainFiles: SourceFile[]
  botFiles: SourceFile[]
  firstGame: FirstGame
  /** The mazes that a tour goes through, if not all of them. */
  tourMazes?: string[]
  board: Board
  /** The cabinet's settings, which tools/hardware checks. `file` is set if the style names a file. */
  cabinet: Settings["cabinet"] & { file?: TextFile }
  /** Makes a fault that points at a field of dotcade.json, such as ["cabinet", "kerf"]. */
  faultInSetting: (field: string[], message: string) => Fault
}

export interface ArcadeReading {
  /** This is undefined if there are any faults. */
  arcade?: Arcade
  faults: Fault[]
  warnings: Fault[]
  /** The paths of the files that the arcade is made from. */
  used: Set<string>
  /** The brains and bots are listed even if other files have faults, so that all the faults can be shown together. */
  brainFiles: SourceFile[]
  botFiles: SourceFile[]
}

/**
 * The workshop reads the folder again at each change. Reusing the objects of unchanged files lets the linker
 * reuse their tables.
 */
const recentMazes = recentResults<CompiledMaze>(64)
const recentArtwork = recentResults<{ artwork: Artwork; findings: Findings }>(2)

/** Reads and names each file of a subfolder. It is a fault if two files would get the same name. */
function readSubfolder(
  files: Folder,
  subfolder: Subfolder,
  reader: FolderReader,
  findings: Findings,
): SourceFile[] {
  const all = pathsIn(files, subfolder).flatMap((path) => {
    const file = reader.textAt(path)
    return file ? [{ ...file, name: nameOfFile(subfolder, path) }] : []
  })
  return all.filter((file) => {
    const first = all.find(({ name }) => name === file.name)!
    const cause = `this and ${first.path} would both be called ${quoted(file.name)}`
    if (first !== file) findings.faults.push({ file: file.path, cause, remedy: "Rename one of them" })
    return first === file
  })
}

function tempersIn(file: TextFile, findings: Findings): NamedTemper[] {
  return findings.attempt(file.path, () => parseTempers(file.text, file.path)) ?? []
}

/** Saved games depend on the built-in tempers, so tempers.json can only add to them. */
function readOwnTempers(file: TextFile, findings: Findings): NamedTemper[] {
  return tempersIn(file, findings).filter((temper) => {
    const builtIn = BUILT_IN_TEMPERS.find(({ name }) => name === temper.name)
    const cause = "a built-in temper cannot be changed. Give yours another name"
    if (builtIn && temperChecksum(builtIn) !== temperChecksum(temper))
      findings.faults.push(faultInField(file.text, file.path, [temper.name], cause))
    return !builtIn
  })
}

/** `replacement` takes the place of the built-in tempers, except for the one that START plays. */
function readTempers(
  own: TextFile | undefined,
  replacement: TextFile | undefined,
  { game }: Settings,
  findings: Findings,
): NamedTemper[] {
  const all = [
    ...(replacement ? tempersIn(replacement, findings) : BUILT_IN_TEMPERS),
    ...BUILT_IN_TEMPERS.filter(({ name }) => name === game.temper),
    ...(own ? readOwnTempers(own, findings) : []),
  ]
  return all.filter((temper, index) => all.findIndex(({ name }) => name === temper.name) === index)
}

function readFolderArtwork(
  reader: FolderReader,
  { title, tagline, names }: Settings,
  findings: Findings,
): Artwork {
  const [palette, sprites, png] = [
    reader.text("palette.txt"),
    reader.text("sprites.txt"),
    reader.binary("sprites.png"),
  ]
  const sources = { palette, sprites, title, tagline, ghostNames: Object.values(names) }
  const read = recentArtwork(
    JSON.stringify([sources, png && Buffer.from(png.bytes).toString("base64")]),
    () => {
      const own = new Findings()
      return { artwork: readArtwork({ ...sources, png }, own), findings: own }
    },
  )
  findings.faults.push(...read.findings.faults)
  findings.warnings.push(...read.findings.warnings)
  return read.artwork
}

function firstGameOf({ game }: Settings): Pick<Arcade, "firstGame" | "tourMazes"> {
  const { ghosts, temper, lives, tour, maze = "" } = game
  const tourMazes = Array.isArray(tour) ? tour : undefined
  return {
    tourMazes,
    firstGame: {
      ghosts,
      temper,
      lives,
      maze: tourMazes && !tourMazes.includes(maze) ? tourMazes[0] : maze || ARCADE_GAME.maze,
      speed: CHOICES.speed.words.indexOf(game.speed),
      tour: Number(tour !== false),
      hard: Number(game.hard),
      fast: Number(game.fast),
      coach: Number(game.coach),
    },
  }
}

/** Faults name each file by `originOf`. */
export function readArcade(files: Folder, originOf: Origins = (path) => path): ArcadeReading {
  const findings = new Findings()
  const reader = new FolderReader(files, findings, originOf)
  const mazeFiles = readSubfolder(files, "mazes", reader, findings)
  const brainFiles = readSubfolder(files, "brains", reader, findings)
  const botFiles = readSubfolder(files, "bots", reader, findings)
  const temperFiles = [reader.text("tempers.json"), reader.text("built-in-tempers.json")] as const

  // A file with a fault still gives its name, so that the settings which use it are not blamed too.
  const known: Names = {
    ghosts: [...BUILT_IN_NAMES.brains, ...brainFiles.map(({ name }) => name)],
    maze: [...BUILT_IN_NAMES.mazes, ...mazeFiles.map(({ name }) => name)],
    temper: [
      ...new Set([
        ...BUILT_IN_TEMPERS.map(({ name }) => name),
        ...temperFiles.flatMap((file) => temperNamesIn(file?.text ?? "")),
      ]),
    ],
  }
  const schema = settingsSchema(known, (name) => fileCalled(files, name) !== undefined)
  const { path, text } = reader.text(SETTINGS_FILE) ?? { path: SETTINGS_FILE, text: "{}" }
  const settings = findings.attempt(path, () => parseJson(text, path, schema)) ?? schema.parse({})
  const faultInSetting = (field: string[], message: string): Fault => faultInField(text, path, field, message)

  const fileNamed = (typed: string): TextFile | undefined => reader.textAt(fileCalled(files, typed)!)
  const boardFile = builtInBoardNames().includes(settings.board) ? undefined : fileNamed(settings.board)
  const { style } = settings.cabinet
  const tunesFile = reader.text("tunes.txt")
  const arcade = {
    title: plainTitle(settings.title),
    artwork: readFolderArtwork(reader, settings, findings),
    tunes: tunesFile ? readTunes(tunesFile, findings) : BUILT_IN_TUNES,
    tempers: readTempers(...temperFiles, settings, findings),
    mazes: mazeFiles.flatMap((file) => {
      const compile = (): CompiledMaze => compileMaze(file.name, parseMaze(file.text, file.path))
      return findings.attempt(file.path, () => recentMazes(JSON.stringify(file), compile)) ?? []
    }),
    mazeFiles,
    brainFiles,
    botFiles,
    ...firstGameOf(settings),
    cabinet: {
      ...settings.cabinet,
      file: style && !CABINET_STYLES.includes(style) ? fileNamed(style) : undefined,
    },
    faultInSetting,
  }
  const ownBoard =
    boardFile && findings.attempt(boardFile.path, () => parseBoard(boardFile.text, boardFile.path))
  reader.reportUnused()
  const { warnings } = findings
  const faults = findings.faults.toSorted(
    (a, b) => a.file.localeCompare(b.file) || (a.line ?? 0) - (b.line ?? 0),
  )
  const reading = { faults, warnings, used: reader.used, brainFiles, botFiles }
  return faults.length
    ? reading
    : { ...reading, arcade: { ...arcade, board: ownBoard ?? builtInBoard(settings.board) } }
}

/** Throws all the folder's faults together, if it has any. */
export function checkedArcade(files: Folder): Arcade {
  const { arcade, faults } = readArcade(files)
  if (!arcade) throw new FileError(faults)
  return arcade
}
