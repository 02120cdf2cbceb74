/** The format of dotcade.json. docs/folder.md describes it. */
import * as z from "zod"
import { CHOICES } from "../../../src/engine/choices"
import { LIVES } from "../../../src/storage/setting"
import { quoted } from "../../support/errors"
import { nameMeant } from "../../support/names"
import { charactersOf } from "../art/font"
import { BUILT_IN_TITLE, faultInTitle, missingLetters } from "../art/logo"
import { builtInBoardNames } from "../boards/read"
import { ARCADE_GAME, Names } from "../choices"
import {
  accentedLettersIn,
  BUILT_IN_GHOST_NAMES,
  BUILT_IN_TAGLINE,
  LONGEST_GHOST_NAME,
  LONGEST_TAGLINE,
  MAX_ACCENTED_LETTERS,
} from "../art/names"
import { manifest } from "../manifest"

const FOLDER_VERSION = 1
export const CABINET_STYLES = ["bartop", "mini", "card", "case"]

/** A schema for text that a function checks. The function returns what is wrong, if anything is. */
function checkedText(faultIn: (text: string) => string | undefined): z.ZodString {
  return z.string().superRefine((text, context) => {
    const message = faultIn(text)
    if (message) context.addIssue({ code: "custom", message })
  })
}

/** A schema for one of these names. It also accepts capitals, as the menu shows, and the file's own name. */
function oneOf(kind: string, names: string[]): z.ZodString {
  const meant = (typed: string): string => nameMeant(typed, names)
  return checkedText((typed) =>
    names.includes(meant(typed))
      ? undefined
      : `there is no ${kind} called ${quoted(typed)}. Choose from ${names.join(", ")}`,
  )
    .overwrite(meant)
    .meta({ examples: names })
}

/** A schema for a built-in name, or the name of a file in the folder. */
function nameOrFile(builtIn: string[], hasFile: (name: string) => boolean): z.ZodString {
  return checkedText((typed) =>
    builtIn.includes(typed.toLowerCase()) || hasFile(typed)
      ? undefined
      : `${quoted(typed)} is neither a file in this folder nor one of ${builtIn.join(", ")}`,
  )
    .overwrite((typed) => (builtIn.includes(typed.toLowerCase()) ? typed.toLowerCase() : typed))
    .meta({ examples: builtIn })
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
    (all) => hasRoomForAccents(Object.values(all)),
    `the names may have at most ${MAX_ACCENTED_LETTERS} different accented letters between them`,
  )

const tagline = checkedText((text) =>
  charactersOf(text.trim()).length <= LONGEST_TAGLINE
    ? missingLetters(text)
    : `this line has room for ${LONGEST_TAGLINE} characters`,
).trim()

function hasRoomForAccents(texts: string[]): boolean {
  return accentedLettersIn(texts).length <= MAX_ACCENTED_LETTERS
}

const length = z.union(
  [z.number(), z.string()],
  'this must be a number of millimetres, or a length in quotes such as "1/8in"',
)
const pair = z.string('this must be two lengths in quotes, such as "50x86"')
const screenSizes = z
  .strictObject({ board: pair, holes: pair, holesFromTop: length, picture: pair, pictureFromTop: length })
  .partial()
const controlSizes = z.strictObject({ stickHoles: pair, buttonHole: length }).partial()
/** Each part has its own sizes, so that they are never taken for another part's when the cabinet changes. */
const measured = z
  .strictObject({
    "adafruit-1743": screenSizes,
    "red-2.8": screenSizes,
    "red-3.2": screenSizes,
    "bartop-controls": controlSizes,
    "mini-controls": controlSizes,
    "pico-lcd-1.3": z.strictObject({ board: pair, height: length }).partial(),
  })
  .partial()
export type Measured = z.output<typeof measured>

const cabinet = z
  .strictObject({
    thickness: length.describe("The sheet's measured thickness"),
    kerf: length.describe("The width of the laser's cut"),
    bed: z
      .string()
      .describe('The size of the cutter\'s bed or of your sheet, such as "300x200" or "12x20in"'),
    screen: z.string().describe("The screen module"),
    clearance: length.describe("The gap between printed parts that fit together"),
    paper: z.string().describe("The card cabinet's paper: a4, letter or either"),
    measured: measured.describe("The sizes of your own parts, as the guide's table names them"),
  })
  .partial()

/** `known` holds the built-in names and the folder's own. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- Zod works the type out.
export function settingsSchema(known: Names, hasFile: (name: string) => boolean = () => false) {
  const maze = oneOf("maze", known.maze)
  const style = nameOrFile(CABINET_STYLES, hasFile).describe(
    "bartop, mini, card, case, or the name of a cabinet file in this folder",
  )
  const game = z.strictObject({
    ghosts: oneOf("brain", known.ghosts).default(ARCADE_GAME.ghosts).describe("The ghosts' brain"),
    temper: oneOf("temper", known.temper).default(ARCADE_GAME.temper).describe("The ghosts' temper"),
    maze: maze.optional().describe("The maze. If the tour includes this maze, it starts there."),
    tour: z
      .union(
        [
          z.boolean(),
          z
            .array(maze)
            .min(2)
            .refine((list) => new Set(list).size === list.length, "a tour can have each maze only once"),
        ],
        "this must be true, false, or a list of two or more mazes' names",
      )
      .default(false)
      .describe("Whether the maze changes every two levels: through all the mazes, or through a list"),
    speed: z
      .preprocess(
        (word) => (typeof word === "string" ? word.toLowerCase() : word),
        z.enum(CHOICES.speed.words),
      )
      .default(CHOICES.speed.words[0]),
    hard: z.boolean().default(false).describe("The arcade's hard setting"),
    fast: z.boolean().default(false).describe("The hero at twice his speed"),
    coach: z.boolean().default(false).describe("Show what the ghosts are thinking"),
    lives: z.literal(LIVES).default(ARCADE_GAME.lives).describe("The default of LIVES in the service menu"),
  })
  return z
    .strictObject({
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
      tagline: tagline.default(BUILT_IN_TAGLINE).describe("The line under the title, such as a dedication"),
      names: names.prefault({}).describe("What the screen calls the ghosts"),
      game: game.prefault({}).describe("The game that START plays"),
      board: nameOrFile(builtInBoardNames(), hasFile)
        .default(manifest.defaultBoard)
        .describe("A built-in board, or the name of a board file in this folder"),
      cabinet: z.strictObject({ style: style.optional(), ...cabinet.shape }).default({}),
    })
    .refine(
      ({ names, tagline }) =>
        !hasRoomForAccents(Object.values(names)) || hasRoomForAccents([...Object.values(names), tagline]),
      {
        path: ["tagline"],
        message: `this line and the ghosts' names may have at most ${MAX_ACCENTED_LETTERS} different accented letters between them`,
      },
    )
}

export type Settings = z.output<ReturnType<typeof settingsSchema>>

/** A setting's name, such as "title" or "game.lives". The page's editors can use no others. */
export type SettingName = {
  [Key in keyof Settings]-?: Settings[Key] extends object ? `${Key}.${keyof Settings[Key] & string}` : Key
}[keyof Settings]

export type SettingValue<Name extends SettingName> =
  Name extends `${infer Group extends keyof Settings}.${infer Key}`
    ? Settings[Group][Key & keyof Settings[Group]]
    : Settings[Name & keyof Settings]

/** The settings of a folder that has none of its own. */
export const DEFAULT_SETTINGS = settingsSchema({ ghosts: [], maze: [], temper: [] }).parse({})
