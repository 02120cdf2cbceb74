/**
 * Reads and writes saved games. A `.stick` file has a game's settings, and then one line of moves for each
 * round. docs/replays.md describes the format.
 */
import { Choice, CHOICES } from "../../src/engine/choices"
import { CENTRED, Direction } from "../../src/engine/geometry"
import { ghostStickIn, moveOf, pacmanStickIn } from "../../src/engine/versus"
import { quoted, UserError } from "../support/errors"
import { sum } from "../support/sum"
import { ARCADE_GAME, Checksums, GameChoices, NAMED_CHOICES, NamedChoice } from "./choices"

/** This is one day of play. */
export const MAX_FRAMES = 5_236_364
export const LONGEST_TOUR = 64

export interface Move {
  /** In versus this holds both sticks, as moveOf() packs them. */
  stick: number
  frames: number
}

export interface StickFile {
  choices: GameChoices
  /** The checksums of the maze, the temper and the brain that the game was played with. */
  checksums?: Partial<Record<NamedChoice, string>>
  /** The checksums of the mazes in `choices.tour`, in the same order. */
  tourChecksums?: string[]
  /** Each player's score at the end of the recording. */
  scores?: number[]
  rounds: Move[][]
}

/** `what` names the maze, temper or brain that is no longer the one that a game was played with. */
export class ChangedSinceSaved extends UserError {
  constructor(
    readonly what: string,
    message: string,
  ) {
    super(message)
  }
}

const STICKS: Record<string, number> = {
  U: Direction.Up,
  L: Direction.Left,
  D: Direction.Down,
  R: Direction.Right,
  "-": CENTRED,
}
const LETTERS = new Map(Object.entries(STICKS).map(([letter, stick]) => [stick, letter]))
/** In versus, a line that starts with this word has the ghost's moves for the round above it. */
const GHOST = "blinky"
const CHECKSUM = "-checksum"
const TOUR_CHECKSUM = `tour${CHECKSUM}`
const SETTINGS = [
  ...Object.keys(CHOICES),
  "score",
  TOUR_CHECKSUM,
  ...NAMED_CHOICES.map((key) => key + CHECKSUM),
]

/**
 * Matches directions without frame counts, such as "LULD" or "left", which is how players often write
 * patterns down.
 */
const TURNS_ALONE = /^([ULDR]|up|left|down|right|[->])+$/i

type Fail = (cause: string) => never

function notAMove(word: string): string {
  if (TURNS_ALONE.test(word))
    return `${quoted(word)} has directions but no frames; each move is U, L, D, R or - and the number of frames to hold it, like L12 U20`
  if (/^([ULDR-]\d+)+$/i.test(word))
    return `${quoted(word)} is several moves; put a space between them, like L12 U20`
  return `${quoted(word)} is not a move: use U, L, D, R or - and a number of frames, like L12`
}

function readTour(file: StickFile, key: string, words: string[], fail: Fail): void {
  if (!words.length || words.length > LONGEST_TOUR)
    fail(`"${key}" takes a list of 1 to ${LONGEST_TOUR} mazes`)
  const list = words.map((word) => word.toLowerCase())
  if (key === TOUR_CHECKSUM) file.tourChecksums = list
  else file.choices.tour = list
}

function readSetting(file: StickFile, key: string, words: string[], fail: Fail): void {
  const whole = (word: string, least: number, most: number): number =>
    /^\d+$/.test(word) && +word >= least && +word <= most
      ? +word
      : fail(`"${key}" must be a whole number from ${least} to ${most}, not ${quoted(word)}`)
  if (key === "tour" || key === TOUR_CHECKSUM) return readTour(file, key, words, fail)
  if (words.length !== 1 && !(key === "score" && words.length === 2)) fail(`"${key}" takes one value`)
  const [word] = words
  if (key === "score") file.scores = words.map((each) => whole(each, 0, Number.MAX_SAFE_INTEGER))
  else if (key.endsWith(CHECKSUM))
    file.checksums = { ...file.checksums, [key.replace(CHECKSUM, "")]: word.toLowerCase() }
  else {
    const choice = CHOICES[key as Choice]
    let value: string | number = word.toLowerCase()
    if ("least" in choice) value = whole(word, choice.least, choice.most)
    else if ("words" in choice) {
      value = choice.words.indexOf(value)
      if (value < 0) fail(`"${key}" must be one of ${choice.words.join(", ")}, not ${quoted(word)}`)
    }
    Object.assign(file.choices, { [key]: value })
  }
}

function framesIn(moves: Move[]): number {
  return sum(moves.map(({ frames }) => frames))
}

function addMove(moves: Move[], stick: number, frames: number): void {
  const last = moves.at(-1)
  if (last?.stick === stick) last.frames += frames
  else moves.push({ stick, frames })
}

/** Joins the two sticks' moves for a round. The stick whose moves run out first is centred for the rest. */
function bothSticks(pacman: Move[], ghost: Move[]): Move[] {
  const lines = [pacman, ghost].map((moves) => moves.filter(({ frames }) => frames).reverse())
  const joined: Move[] = []
  while (lines.some((line) => line.length)) {
    const held = lines.map((line) => line.at(-1) ?? { stick: CENTRED, frames: Infinity })
    const frames = Math.min(held[0].frames, held[1].frames)
    addMove(joined, moveOf(held[0].stick, held[1].stick), frames)
    for (const [index, move] of held.entries()) if (!(move.frames -= frames)) lines[index].pop()
  }
  return joined.length ? joined : pacman
}

function readMoves(words: string[], fail: Fail): Move[] {
  return words.map((word) => {
    const [, letter, count] = /^([ULDR-])(\d+)$/i.exec(word) ?? fail(notAMove(word))
    return { stick: STICKS[letter.toUpperCase()], frames: Number(count) }
  })
}

export function parseStickFile(text: string, source: string): StickFile {
  const file: StickFile = { choices: { ...ARCADE_GAME }, rounds: [] }
  const given = new Set<string>()
  let totalFrames = 0
  let lastRoundWithGhost = 0
  text.split(/\r\n|\r|\n/).forEach((line, index) => {
    const fail: Fail = (cause) => {
      throw new UserError(`${source}: line ${index + 1}: ${cause}`)
    }
    const words = line
      .split("#", 1)[0]
      .split(/[\s,]+/)
      .filter(Boolean)
    if (!words.length) return

    const key = words[0].toLowerCase().replace(/:$/, "")
    if (SETTINGS.includes(key)) {
      if (file.rounds.length) fail(`"${key}" must come before the first round`)
      if (given.has(key)) fail(`"${key}" is given twice`)
      given.add(key)
      return readSetting(file, key, words.slice(1), fail)
    }
    const count = (frames: number): void => {
      totalFrames += frames
      if (totalFrames > MAX_FRAMES) fail(`too long: the limit is ${MAX_FRAMES} frames, a day of play`)
    }
    if (key === GHOST) {
      if (!file.choices.versus)
        fail(`"${GHOST}" gives the ghost's moves, so it needs the setting "versus on"`)
      if (file.rounds.length === lastRoundWithGhost)
        fail(`"${GHOST}" must come straight after a line of Pac-Man's moves, and only once for each round`)
      if (words.length === 1) fail(`"${GHOST}" takes a list of moves, like L12 U20`)
      const [pacman, ghost] = [file.rounds.pop()!, readMoves(words.slice(1), fail)]
      count(Math.max(framesIn(ghost) - framesIn(pacman), 0))
      lastRoundWithGhost = file.rounds.push(bothSticks(pacman, ghost))
      return
    }
    if (key.startsWith("{")) fail("this is JSON, such as a backup of scores, and not a saved game")
    if (TURNS_ALONE.test(key)) fail(notAMove(words[0]))
    if (/^[a-z][a-z-]+$/.test(key))
      fail(
        `there is no setting ${quoted(words[0])}; use ${Object.keys(CHOICES).join(", ")}, or start a comment with #`,
      )

    file.rounds.push(readMoves(words, fail))
    count(framesIn(file.rounds.at(-1)!))
  })
  if (!file.rounds.length)
    throw new UserError(`${source}: line 1: no moves; a round is a line like "L12 U20 -5"`)
  return file
}

/** Returns the line for one choice. The optional rules, such as `hard`, get no line when they are off. */
function linesOfChoice(key: Choice, value: GameChoices[Choice]): (string | number)[][] {
  const choice = CHOICES[key]
  if (Array.isArray(value)) return value.length ? [[key, ...value]] : []
  if ("words" in choice) return value ? [[key, choice.words[Number(value)]]] : []
  return [[key, value]]
}

function wordsOf(moves: Move[]): string[] {
  return moves.map(({ stick, frames }) => `${LETTERS.get(stick)}${frames}`)
}

function linesOfVersusRound(moves: Move[]): string[][] {
  const [pacman, ghost] = [pacmanStickIn, ghostStickIn].map((stickIn) => {
    const own: Move[] = []
    for (const { stick, frames } of moves) addMove(own, stickIn(stick), frames)
    return wordsOf(own)
  })
  return [pacman, [GHOST, ...ghost]]
}

export function formatStickFile({
  choices,
  checksums = {},
  tourChecksums,
  scores,
  rounds,
}: StickFile): string {
  const settings = [
    ...(Object.keys(CHOICES) as Choice[]).flatMap((key) => linesOfChoice(key, choices[key])),
    ...Object.entries(checksums).map(([key, checksum]) => [key + CHECKSUM, checksum]),
    ...(tourChecksums ? [[TOUR_CHECKSUM, ...tourChecksums]] : []),
    ...(scores ? [["score", ...scores]] : []),
  ]
  const lines = choices.versus ? rounds.flatMap(linesOfVersusRound) : rounds.map(wordsOf)
  return `${[...settings, ...lines].map((words) => words.join(" ")).join("\n")}\n`
}

/** Returns a game with no moves yet. */
export function newStickFile(choices: GameChoices, known: Checksums): StickFile {
  const checksums = NAMED_CHOICES.map((key) => [key, known[key][choices[key]]]).filter(
    ([, checksum]) => checksum,
  )
  return {
    choices,
    checksums: Object.fromEntries(checksums) as StickFile["checksums"],
    ...(choices.tour.length > 0 && { tourChecksums: choices.tour.map((name) => known.maze[name]) }),
    rounds: [],
  }
}

/**
 * Finds a game's brain and mazes by their checksums, and returns the game with their current names. Each is
 * named after its file, which may have been renamed since.
 */
export function withKnownNames(file: StickFile, known: Checksums): StickFile {
  const current = (key: NamedChoice, name: string, saved?: string): string =>
    known[key][name] === saved
      ? name
      : (Object.keys(known[key]).find((each) => known[key][each] === saved) ?? name)
  const { choices, checksums, tourChecksums } = file
  return {
    ...file,
    choices: {
      ...choices,
      ghosts: current("ghosts", choices.ghosts, checksums?.ghosts),
      maze: current("maze", choices.maze, checksums?.maze),
      tour: choices.tour.map((name, index) => current("maze", name, tourChecksums?.[index])),
    },
  }
}

/** Throws if a game's maze, temper or brain has changed since the game was saved. */
export function checkUnchanged(
  { choices, checksums = {}, tourChecksums = [] }: StickFile,
  known: Checksums,
  source: string,
): void {
  const check = (key: NamedChoice, name: string, saved: string | undefined, line: string): void => {
    if (!saved || !Object.hasOwn(known[key], name) || known[key][name] === saved) return
    const what = `the ${key === "ghosts" ? "brain" : key} ${quoted(name)}`
    throw new ChangedSinceSaved(
      what,
      `${source}: ${what} has changed since this game was saved, so it would play differently; ` +
        `use the earlier one, or delete the "${line}" line to play it anyway`,
    )
  }
  for (const key of NAMED_CHOICES) check(key, choices[key], checksums[key], key + CHECKSUM)
  choices.tour.forEach((name, index) => check("maze", name, tourChecksums[index], TOUR_CHECKSUM))
}

/** Adds one frame to a round. Rounds are numbered from 1. */
export function recordFrame({ rounds }: StickFile, round: number, stick: number): void {
  addMove((rounds[round - 1] ??= []), stick, 1)
}

/** Reads a file's moves. It can jump to any frame, but is fastest when the frames are read in order. */
export class StickReader {
  private round = 0
  private move = 0
  private moveStart = 0

  constructor(readonly file: StickFile) {}

  /** How far the last frame that was read is beyond the end of its round's moves. */
  overrun = 0

  /**
   * Returns the stick's direction on a frame of a round. When a round's moves run out, the stick is centred.
   * When the last round's run out, this returns undefined.
   */
  at(round: number, frame: number): number | undefined {
    if (round !== this.round || frame < this.moveStart)
      [this.round, this.move, this.moveStart] = [round, 0, 0]
    const moves = this.file.rounds[round - 1] ?? []
    while (this.move < moves.length && frame >= this.moveStart + moves[this.move].frames)
      this.moveStart += moves[this.move++].frames
    this.overrun = this.move < moves.length ? 0 : frame - this.moveStart
    return moves[this.move]?.stick ?? (round < this.file.rounds.length ? CENTRED : undefined)
  }
}
