/** A sketch of each of the coach's marks, in the built-in colours, beside what it means. */
import { VNode } from "preact"
import { ghostNames } from "../folder/ghost-names"

const [RED, PINK, CYAN, ORANGE, YELLOW, CREAM] = [
  "#f83838",
  "#f8a0e0",
  "#30e0f0",
  "#f8a040",
  "#f8e020",
  "#f8d8b0",
]
const PACMAN = "M25 13l-5 3 5 3a6 6 0 1 1 0-6z"

/** Each picture is a list of paths on a grid of 40 by 32, with their colours. A path that is closed is filled. */
const marksOf = ([blinky, , inky, clyde]: string[]): [
  name: string,
  meaning: string,
  paths: Record<string, string>,
][] => [
  [
    "Brackets",
    "The tile that the ghost of that colour aims at",
    { [PINK]: "M13 13V9h4M23 9h4v4M27 19v4h-4M17 23h-4v-4" },
  ],
  [
    "Corners",
    "Round Pac-Man: the ghosts that aim right at him",
    { [YELLOW]: PACMAN, [RED]: "M25 5h6v6", [ORANGE]: "M9 21v6h6" },
  ],
  ["Arrow", "A ghost's next turn, or in white a pattern's", { [RED]: "M12 15h8v-4l7 5-7 5v-4h-8z" }],
  ["Line", "The route that a searching ghost has found", { [PINK]: "M5 25h14V8h16" }],
  [
    "Cyan dots",
    `From ${blinky}, past Pac-Man, to ${inky}'s target`,
    { [CYAN]: "M6 22h2v2H6zM15 17h2v2h-2zM24 12h2v2h-2zM33 7h2v2h-2z" },
  ],
  [
    "Ring",
    `Inside it, ${clyde} gives up the chase`,
    { [YELLOW]: PACMAN, [ORANGE]: "M7 16a13 13 0 0 0 26 0a13 13 0 0 0-26 0" },
  ],
  ["Red bar", "Arcade ghosts never turn upwards here", { [RED]: "M6 15h28v2H6z" }],
  [
    "Timeline",
    "Red for a catch, cream for an energizer, a number for a level",
    { [RED]: "M9 10h1v12H9z", [CREAM]: "M18 20a2 2 0 0 0 4 0a2 2 0 0 0-4 0z", [CYAN]: "M28 12h5v5h-5v5h6" },
  ],
]

export function CoachLegend(): VNode {
  return (
    <dl id="coach-legend">
      {marksOf(ghostNames.value).map(([name, meaning, paths]) => (
        <>
          <dt>
            <svg viewBox="0 0 40 32" aria-hidden="true">
              {Object.entries(paths).map(([colour, path]) => (
                <path d={path} stroke={colour} fill={path.endsWith("z") ? colour : "none"} />
              ))}
            </svg>
            {name}
          </dt>
          <dd>{meaning}</dd>
        </>
      ))}
    </dl>
  )
}
