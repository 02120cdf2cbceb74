/** The format of dotcade.json. docs/folder.md describes it. */
import { z } from "zod"
import { CHOICES } from "../../../src/engine/choices"
import { LIVES } from "../../../src/storage/setting"
import { quoted } from "../../support/errors"
import { charactersOf } from "../art/font"
import { BUILT_IN_TITLE, faultInTitle, missingLetters } from "../art/logo"
import { BUILT_IN_GHOST_NAMES } from "../art/read"
import { ARCADE_GAME, Names } from "../choices"
import { LONGEST_GHOST_NAME, MAX_ACCENTED_LETTERS, accentedLettersIn } from "../art/names"
import { manifest } from "../manifest"

export const FOLDER_VERSION = 1

/** Text that is checked by a function, which returns what is wrong with it. */
function checkedText(faultIn: (text: string) => string | undefined): z.ZodString {
  return z.string().superRefine((text, context) => {
    const message = faultIn(text)
    if (message) context.addIssue({ code: "custom", message })
  })
}

/** The menu shows names in capitals, so people type them that way too. */
function oneOf(kind: string, names: string[]): z.ZodString {
  return checkedText((name) =>
    names.includes(name.toLowerCase())
      ? undefined
      : `there is no ${kind} called ${quoted(name)}. Choose from ${names.join(", ")}`,
  )
    .toLowerCase()
    .meta({ examples: names })
}

function ghostName(builtIn: string): z.ZodDefault<z.ZodString> {
  return checkedText((name) => {
    const { length } = charactersOf(name.trim())
    return length && length <= LONGEST_GHOST_NAME
      ? missingLetters(name)
      : `a name has from 1 to ${LONGEST_GHOST_NAME} characters`
  })
    .trim()
    .default(builtIn)
}

const [blinky, pinky, inky, clyde] = BUILT_IN_GHOST_NAMES.map(ghostName)
const names = z
  .strictObject({ blinky, pinky, inky, clyde })
  .refine(
    (all) => accentedLettersIn(Object.values(all)).length <= MAX_ACCENTED_LETTERS,
    `the names may have at most ${MAX_ACCENTED_LETTERS} different accented letters between them`,
  )

const length = z.union(
  [z.number(), z.string()],
  'this must be a number of millimetres, or a length in quotes such as "1/8in"',
)
const cabinet = z
  .strictObject({
    style: z.string().describe("bartop, mini, or the name of a cabinet file in this folder"),
    thickness: length.describe("The sheet's measured thickness"),
    kerf: length.describe("The width of the laser's cut"),
    bed: z
      .string()
      .describe('The size of the cutter\'s bed or of your sheet, such as "300x200" or "12x20in"'),
    screen: z.string().describe("The screen module"),
    clearance: length.describe("The gap between printed parts that fit together"),
  })
  .partial()

/** `known` holds the names that the folder's own files add to the built-in ones. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- Zod works the type out.
export function settingsSchema(known: Names) {
  const maze = oneOf("maze", known.maze)
  const game = z.strictObject({
    ghosts: oneOf("brain", known.ghosts).default(ARCADE_GAME.ghosts).describe("The ghosts' brain"),
    temper: oneOf("temper", known.temper).default(ARCADE_GAME.temper).describe("The ghosts' temper"),
    maze: maze.optional().describe("The maze, or the first one of a tour"),
    tour: z
      .union(
        [z.boolean(), z.array(maze).min(2).max(32)],
        "this must be true, false, or a list of two or more mazes' names",
      )
      .default(false)
      .describe("Whether the maze changes every two levels: through all the mazes, or through a list"),
    speed: z.enum(CHOICES.speed.words).default(CHOICES.speed.words[0]),
    hard: z.boolean().default(false).describe("The arcade's hard setting"),
    fast: z.boolean().default(false).describe("The hero at twice his speed"),
    coach: z.boolean().default(false).describe("Show what the ghosts are thinking"),
    lives: z.literal(LIVES).default(ARCADE_GAME.lives).describe("The default of LIVES in the service menu"),
  })
  return z.strictObject({
    $schema: z.string().optional(),
    version: z
      .literal(
        FOLDER_VERSION,
        `this Dotcade reads version ${FOLDER_VERSION} of the folder. A later version needs a newer Dotcade`,
      )
      .default(FOLDER_VERSION),
    title: checkedText(faultInTitle)
      .default(BUILT_IN_TITLE)
      .describe("On the title screen, the marquee and the site"),
    names: names.prefault({}).describe("What the screen calls the ghosts"),
    game: game.prefault({}).describe("The game that START plays"),
    board: z
      .string()
      .default(manifest.defaultBoard)
      .describe("A built-in board, or the name of a board file in this folder"),
    cabinet: cabinet.default({}),
  })
}

export type Settings = z.output<ReturnType<typeof settingsSchema>>
