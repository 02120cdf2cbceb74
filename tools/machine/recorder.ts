/** Records the moves of a game. Practice is recorded as its latest try, without the moves that were rewound. */
import { CENTRED } from "../../src/engine/geometry"
import { Move, recordFrame, StickFile } from "../content/stick-file"

/** The stick is centred for any frames that the moves do not reach. */
function firstFrames(moves: Move[], frames: number): Move[] {
  const kept: Move[] = []
  for (const move of [...moves, { stick: CENTRED, frames }]) {
    if (!frames) break
    kept.push({ stick: move.stick, frames: Math.min(move.frames, frames) })
    frames -= kept.at(-1)!.frames
  }
  return kept
}

export class Recorder {
  /** Whether the file has the player's own moves yet. One that was taken over starts with a replay's. */
  hasMoves = false
  private next = { round: 0, frame: 0 }
  private isScoreDue = false

  /** `scoreAtStart` is what the player already had, which a replay of the file will lack. */
  constructor(
    readonly file: StickFile,
    readonly isPractice: boolean,
    private readonly scoreAtStart = 0,
  ) {}

  addMove(round: number, frame: number, stick: number): void {
    const { rounds } = this.file
    if (this.isPractice && (round !== this.next.round || frame !== this.next.frame))
      rounds.splice(round - 1, Infinity, firstFrames(rounds[round - 1] ?? [], frame))
    recordFrame(this.file, round, stick)
    this.next = { round, frame: frame + 1 }
    this.hasMoves = this.isScoreDue = true
  }

  /** A rewind lowers the score before any move is taken back, so practice notes it only after a move. */
  endFrame(scores: number[]): void {
    if (this.isPractice && !this.isScoreDue) return
    this.isScoreDue = false
    this.file.scores = scores.slice(0, this.file.choices.players).map((score) => score - this.scoreAtStart)
  }

  /** Returns the recorder for a practice that has begun its level again. That is a new game, unless it was the first round. */
  afterRestart(level: number, score: number): Recorder {
    const { choices, rounds } = this.file
    if (rounds.length <= 1 && choices.level === level && score === this.scoreAtStart) return this
    return new Recorder({ ...this.file, choices: { ...choices, level, players: 1 }, rounds: [] }, true, score)
  }
}
