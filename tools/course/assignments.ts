/**
 * The course's assignments, for the docs, the page and the command. Assignment N's text is
 * assets/course/N/task.md, and its starter is beside that. After a change to either, or to this list, run
 * `npm run course-doc`.
 */
import { assetText } from "../content/assets"

export interface Assignment {
  number: number
  title: string
  /** Whether the answer is a ghost brain or a Pac-Man bot. */
  side: "brain" | "bot"
  /** The built-in brain or bot that an answer must beat. */
  rival: string
  /** The built-in bot that plays against a brain, or the built-in brain that plays against a bot. */
  opponent: string
  game: { maze: string; level: number; temper: string }
  /** On seeds 1 to 20, rounded: seconds for a brain, and points for a bot. A test measures them again. */
  figures: { starter: number; rival: number; sample: number }
  /** The name of the sample solution in test/fixtures/course. The file itself is never published. */
  sampleFile: string
}

const ARCADE = { maze: "arcade", level: 1, temper: "arcade" }

export const ASSIGNMENTS: Assignment[] = [
  {
    number: 1,
    title: "A target",
    side: "brain",
    rival: "arcade",
    opponent: "plain",
    game: ARCADE,
    figures: { starter: 400, rival: 254, sample: 154 },
    sampleFile: "target-answer.ts",
  },
  {
    number: 2,
    title: "A search",
    side: "brain",
    rival: "team",
    opponent: "plain",
    game: ARCADE,
    figures: { starter: 342, rival: 157, sample: 99 },
    sampleFile: "search-answer.ts",
  },
  {
    number: 3,
    title: "A team",
    side: "brain",
    rival: "pack",
    opponent: "plain",
    game: ARCADE,
    figures: { starter: 379, rival: 104, sample: 92 },
    sampleFile: "team-answer.ts",
  },
  {
    number: 4,
    title: "A Pac-Man that survives",
    side: "bot",
    rival: "plain",
    opponent: "arcade",
    game: ARCADE,
    figures: { starter: 11_331, rival: 15_178, sample: 23_172 },
    sampleFile: "pacman-answer.ts",
  },
  {
    number: 5,
    title: "A ghost as a state machine",
    side: "brain",
    rival: "team",
    opponent: "plain",
    game: ARCADE,
    figures: { starter: 228, rival: 157, sample: 101 },
    sampleFile: "state-machine-answer.ts",
  },
  {
    number: 6,
    title: "A bot that looks ahead",
    side: "bot",
    rival: "plain",
    opponent: "pack",
    game: ARCADE,
    figures: { starter: 5296, rival: 6992, sample: 19_648 },
    sampleFile: "look-ahead-answer.ts",
  },
  {
    number: 7,
    title: "A bot that learns",
    side: "bot",
    rival: "plain",
    opponent: "arcade",
    game: ARCADE,
    figures: { starter: 70, rival: 15_178, sample: 17_830 },
    sampleFile: "learning-answer.ts",
  },
]

/** Markdown with no title. Its links are relative to the docs folder. */
export function taskOf({ number }: Assignment): string {
  return assetText(`assets/course/${number}/task.md`)
}

export function starterOf({ number }: Assignment): string {
  return assetText(`assets/course/${number}/starter.ts`)
}

/** A figure with its unit, such as "254 s" or "15,178 points". */
export function describeFigure({ side }: Pick<Assignment, "side">, figure: number): string {
  return `${Math.round(figure).toLocaleString("en")} ${side === "brain" ? "s" : "points"}`
}
