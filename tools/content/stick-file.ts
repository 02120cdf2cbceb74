/** The `.stick` format: a game's settings, then one line of moves for each round. docs/replays.md describes it. */
import { CENTRED, Direction } from "../../src/engine/geometry"
import { quoted, UserError } from "../support/errors"

export interface GameChoices {
  level: number
  ghosts: string
  maze: string
  temper: string
  seed: number
  players: number
  lives: number
  bonus: number
}

export const ARCADE_GAME: GameChoices = {
  level: 1,
  ghosts: "arcade",
  maze: "arcade",
  temper: "arcade",
  seed: 0,
  players: 1,
  lives: 3,
  bonus: 10000,
}

export const LARGEST_SEED = 0x7fffffff
const RANGES: Record<string, [number, number]> = {
  level: [1, 1_000_000],
  seed: [0, LARGEST_SEED],
  players: [1, 2],
  lives: [1, 5],
  bonus: [0, 1_000_000],
}

/** A day of play. */
export const MOST_FRAMES = 5_236_364

export interface Move {
  stick: number
  frames: number
}

export interface StickFile {
  choices: GameChoices
  rounds: Move[][]
}

const STICKS: Record<string, number> = {
  U: Direction.Up,
  L: Direction.Left,
  D: Direction.Down,
  R: Direction.Right,
  "-": CENTRED,
}
const LETTERS = new Map(Object.entries(STICKS).map(([letter, stick]) => [stick, letter]))

export function parseStickFile(text: string, source: string): StickFile {
  const file: StickFile = { choices: { ...ARCADE_GAME }, rounds: [] }
  const given = new Set<string>()
  let totalFrames = 0
  text.split(/\r\n|\r|\n/).forEach((line, index) => {
    const fail = (cause: string): never => {
      throw new UserError(`${source}: line ${index + 1}: ${cause}`)
    }
    const words = line
      .replace(/#.*/, "")
      .split(/[\s,]+/)
      .filter(Boolean)
    if (!words.length) return

    const key = words[0].toLowerCase().replace(/:$/, "")
    if (Object.hasOwn(ARCADE_GAME, key)) {
      if (file.rounds.length) fail(`"${key}" must come before the first round`)
      if (given.has(key)) fail(`"${key}" is given twice`)
      if (words.length !== 2) fail(`"${key}" takes one value`)
      given.add(key)
      const [least, most] = RANGES[key] ?? []
      const value = least === undefined ? words[1].toLowerCase() : Number(words[1])
      if (typeof value === "number" && !(/^\d+$/.test(words[1]) && value >= least && value <= most)) {
        fail(`"${key}" must be a whole number from ${least} to ${most}, not ${quoted(words[1])}`)
      }
      Object.assign(file.choices, { [key]: value })
      return
    }

    file.rounds.push(
      words.map((word) => {
        const [, letter, count] =
          /^([ULDR-])(\d+)$/i.exec(word) ??
          fail(`${quoted(word)} is not a move: use U, L, D, R or - and a number of frames, like L12`)
        totalFrames += Number(count)
        if (totalFrames > MOST_FRAMES) fail(`too long: the limit is ${MOST_FRAMES} frames, a day of play`)
        return { stick: STICKS[letter.toUpperCase()], frames: Number(count) }
      }),
    )
  })
  if (!file.rounds.length)
    throw new UserError(`${source}: line 1: no moves; a round is a line like "L12 U20 -5"`)
  return file
}

export function formatStickFile({ choices, rounds }: StickFile): string {
  const settings = Object.entries(choices).map(([key, value]) => `${key} ${value}`)
  const lines = rounds.map((moves) =>
    moves.map((move) => `${LETTERS.get(move.stick)}${move.frames}`).join(" "),
  )
  return `${[...settings, ...lines].join("\n")}\n`
}

/** Adds one frame to a round, which counts from 1. */
export function recordFrame({ rounds }: StickFile, round: number, stick: number): void {
  const moves = (rounds[round - 1] ??= [])
  const last = moves.at(-1)
  if (last?.stick === stick) last.frames++
  else moves.push({ stick, frames: 1 })
}

/** Reads a file's moves back, a frame at a time. */
export class StickReader {
  private round = 0
  private move = 0
  private framesUsed = 0

  constructor(private readonly file: StickFile) {}

  /** A round whose line has run out goes on centred. Past the last line there is nothing. */
  next(round: number): number | undefined {
    if (round !== this.round) [this.round, this.move, this.framesUsed] = [round, 0, 0]
    const moves = this.file.rounds[round - 1] ?? []
    for (; this.move < moves.length; this.move++, this.framesUsed = 0) {
      if (this.framesUsed++ < moves[this.move].frames) return moves[this.move].stick
    }
    return round < this.file.rounds.length ? CENTRED : undefined
  }
}
