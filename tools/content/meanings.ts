/** What each built-in brain, temper, maze and row of the game menu means, in a line for someone who is new to them. */
import type { NamedChoice } from "./choices"

/** By the name that the menu shows, in the menu's order. */
export const MEANINGS: Record<NamedChoice, Record<string, string>> = {
  ghosts: {
    arcade: "As in 1980: each ghost hunts in its own way.",
    random: "They take any turn at a junction. This is the easiest.",
    dijkstra: "They all take the shortest way to you, found by Dijkstra's algorithm.",
    astar: "They all take the shortest way to you, found with less work by A* search.",
    team: "One chases you, while the others cut you off.",
    tracker: "Each has its 1980 target, but never gets lost on the way. It suits your own mazes.",
    "random-each": "Each ghost gets a different brain by chance, so you must work out which.",
    pack: "They close off your ways of escape together. This is the hardest.",
  },
  temper: {
    arcade: "As in 1980.",
    wary: "As in 1980, but frightened ghosts run from you.",
    gentle: "Easier: slower ghosts, who leave you alone for longer.",
    moody: "Less regular: each ghost has its own speed and timing.",
    fierce: "Harder: faster ghosts, who are frightened for less time and run from you.",
    junior: "For a small child: very slow ghosts, who come out one by one and stay frightened for longer.",
  },
  maze: {
    arcade: "The layout of 1980.",
    lattice: "It has the most junctions, so there are many ways to escape.",
    orchard: "It has two tunnels, and winding corridors.",
    seedling: "It was drawn by the maze generator, and has long corridors.",
  },
}

/** By the keys of MENU_ROWS. */
export const ROW_MEANINGS: Record<string, string> = {
  players: "One player, two who take turns, or versus, in which a friend steers a ghost.",
  ghosts: "The ghosts' brain, which decides how they hunt you.",
  temper: "How fast and how bold the ghosts are.",
  maze: "The maze that you play in.",
  tour: "The maze changes every two levels.",
  hard: "Skips some of the easier levels, so the game gets hard sooner.",
  fast: "You move at twice your usual speed.",
  speed: "Slows the whole game down, to give you time to think.",
  coach: "Shows where each ghost is heading.",
  practice: "Starts at the level that you pick, and lets you retry when you are caught.",
  pattern: "In practice, shows a route that clears the level.",
}

/** By the number that the row of players shows, from 1. */
export const PLAYERS_MEANINGS = [
  "One player.",
  "Two players take turns.",
  "Versus: a friend steers a ghost, and then you swap.",
  "You steer a ghost, and a bot plays against you.",
]

/** The same meanings, cut to a line of the machine's own screen. `own` is for any name that is not built in. */
export const SHORT_MEANINGS: Record<NamedChoice, { builtIn: Record<string, string>; own: string }> = {
  ghosts: {
    builtIn: {
      arcade: "Each hunts in its own way",
      random: "They wander: the easiest",
      dijkstra: "They take the shortest way",
      astar: "Shortest way, found sooner",
      team: "One chases, 3 cut you off",
      tracker: "As arcade, but never lost",
      "random-each": "Each has a surprise brain",
      pack: "They trap you: the hardest",
    },
    own: "This arcade's own brain",
  },
  temper: {
    builtIn: {
      arcade: "Ghosts as fast as in 1980",
      wary: "Scared ghosts run from you",
      gentle: "Easier: slower ghosts",
      moody: "Each ghost has its own pace",
      fierce: "Harder: faster ghosts",
      junior: "Very slow, for a small child",
    },
    own: "This arcade's own temper",
  },
  maze: {
    builtIn: {
      arcade: "The maze of 1980",
      lattice: "Many ways to escape",
      orchard: "Two tunnels, winding paths",
      seedling: "Long corridors",
    },
    own: "This arcade's own maze",
  },
}

/** For each of the other rows, a line for each value from 0. The last line serves for all later values. */
export const SHORT_ROW_MEANINGS: Record<string, string[]> = {
  players: ["", "One player", "Two players take turns", "A friend steers a ghost", "You steer a ghost"],
  tour: ["A new maze every two levels"],
  hard: ["Skips some easier levels"],
  fast: ["You move twice as fast"],
  speed: ["Slows the whole game down"],
  coach: ["Shows where the ghosts aim"],
  practice: ["Retry when you are caught"],
  pattern: ["Shows a route that wins"],
}

const OWN: Record<NamedChoice, string> = {
  ghosts: "A brain that was written for this arcade.",
  temper: "A temper that was made for this arcade.",
  maze: "A maze that was drawn for this arcade.",
}

/** A new folder comes with these. The user may have changed them since. */
const EXAMPLES = new Map([
  [
    "temper sleepy",
    "An example for you to change. It starts with slightly slower ghosts, who come out later.",
  ],
  ["maze home", "The maze that a new arcade comes with, for you to change."],
])

/** Any other name than a built-in one or an example's is the arcade's own. */
export function meaningOf(choice: NamedChoice, name: string): string {
  if (Object.hasOwn(MEANINGS[choice], name)) return MEANINGS[choice][name]
  return EXAMPLES.get(`${choice} ${name}`) ?? OWN[choice]
}

const BOARD_LABELS = new Map(
  Object.entries({
    cyd: "Yellow Display with one USB socket",
    "cyd-2usb": "Yellow Display with two USB sockets",
    "esp32-bartop": "ESP32 bartop",
    "esp32s3-bartop": "ESP32-S3 bartop",
    "pico-bartop": "Pico bartop",
    "pico-handheld": "Pico handheld",
    "pico-mini": "Pico mini",
    "pico-versus": "Pico bartop with two sticks",
    picosystem: "PicoSystem",
  }),
)

/** What the page calls a board. A user's own goes by the name of its file. */
export function labelOfBoard(name: string): string {
  return BOARD_LABELS.get(name) ?? name
}
