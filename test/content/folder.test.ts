import { describe, expect, test } from "vitest"
import { drawLogo } from "../../tools/content/art/logo"
import { BUILT_IN_ARTWORK } from "../../tools/content/artwork"
import { readArcade } from "../../tools/content/folder/read"
import { newFolder } from "../../tools/content/folder/template"
import { BUILT_IN_TUNES } from "../../tools/content/tunes/read"
import { contentTables } from "../../tools/firmware/linker/content"
import { contentOf } from "../../tools/firmware/recipe"
import { faultsOf, folderOf, readingOf, warningsOf } from "../support/folders"

const TEMPLATE = Object.fromEntries(newFolder())
const tablesOf = (folder) => contentTables(contentOf(folder), { square: false, hasLanes: false })
const settings = (fields) => ({ "dotcade.json": JSON.stringify(fields) })

test("a new folder has no fault or warning, and its look, tunes and game are the built-in ones", () => {
  const { arcade: folder, faults, warnings } = readArcade(newFolder())
  expect([faults, warnings]).toEqual([[], []])
  expect(folder.artwork.poses.map((pose) => pose.rows())).toEqual(
    BUILT_IN_ARTWORK.poses.map((pose) => pose.rows()),
  )
  expect(folder.tunes).toEqual(BUILT_IN_TUNES)
  expect(folder.firstGame).toEqual(folderOf({}).firstGame)
  expect([folder.mazes[0].name, folder.tempers.at(-1).name]).toEqual(["home", "sleepy"])
})

test("an empty folder gives the same tables as no folder", () => {
  const folder = folderOf({})
  expect(tablesOf(folder)).toEqual(tablesOf({ board: folder.board }))
})

test("the schema for editors names every field of a new folder's settings", () => {
  const { properties } = JSON.parse(TEMPLATE["dotcade.schema.json"])
  const written = JSON.parse(TEMPLATE["dotcade.json"].toString().replace(/^\s*\/\/.*$/gm, ""))
  expect(Object.keys(properties)).toEqual(Object.keys(written))
  expect(Object.keys(properties.game.properties)).toEqual(Object.keys(written.game))
})

describe("a folder reads the same when it is saved", () => {
  const texts = Object.entries(TEMPLATE).map(([path, bytes]) => [
    path,
    bytes.toString().replace("My Arcade", "Zoë’s Café"),
  ])
  const clean = tablesOf(folderOf(Object.fromEntries(texts)))
  test.each([
    ["with Windows line ends and a byte order mark", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["with old Mac line ends", (text) => text.replaceAll("\n", "\r")],
    ["as UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["as Windows-1252", (text) => Buffer.from(text.replace("’", "\x92"), "latin1")],
    ["with accents as separate marks", (text) => text.normalize("NFD")],
    [
      "with spaces at the ends of lines, and no last line end",
      (text) => text.trimEnd().replaceAll("\n", "  \n"),
    ],
    ["with curly quotes", (text) => text.replace(/"([^"\n]*)"/g, "“$1”")],
  ])("%s", (_, save) => {
    expect(tablesOf(folderOf(Object.fromEntries(texts.map(([path, text]) => [path, save(text)]))))).toEqual(
      clean,
    )
  })

  test("with capitals in its names, and an editor's files beside it", () => {
    const files = Object.fromEntries(texts.map(([path, text]) => [path.toUpperCase(), text]))
    const reading = readingOf({ ...files, "mazes/._home.txt": "\0", "mazes/home.txt~": "", ".DS_Store": "" })
    expect([tablesOf(reading.arcade), reading.warnings]).toEqual([clean, []])
  })
})

test("the faults of every file come together, each with its line", () => {
  const faults = faultsOf({
    "dotcade.json":
      '{\n"title": "Ж",\n"game": {\n"lives": 4,\n"temper": "own",\n"maze": "typo"\n},\n"board": "pico"\n}',
    "palette.txt": "// mine\nR red\nwalls: k",
    "sprites.txt": "hero-wide\nYYY\nYY\nYYY\n\nfruit-1\nRR\nRz",
    "tunes.txt": "start: C5/8\n  X5/8\nfanfare: C5/8",
    "tempers.json": '{\n"own": { "inky": { "speed": 3 } }\n}',
    "mazes/odd.txt": TEMPLATE["mazes/home.txt"].toString().replace(".", "?"),
  })
  expect(faults).toEqual(
    [
      'dotcade.json: line 2: title: "Ж" cannot be drawn',
      "dotcade.json: line 4: game.lives: this must be 1 or 2 or 3 or 5",
      'dotcade.json: line 6: game.maze: there is no maze called "typo"',
      'dotcade.json: line 8: board: "pico" is neither a file',
      "mazes/odd.txt: line 2, column",
      'palette.txt: line 2: "R red" is not a colour',
      "palette.txt: line 3: walls cannot be black",
      'sprites.txt: line 3: this row of "hero-wide" has 2 pixels, and the others have 3',
      'sprites.txt: line 8: fruit-1 has "z", which is not a colour',
      "tempers.json: line 2: own.inky.speed: this goes in steps of 5",
      'tunes.txt: line 2: "X5/8" is not a note',
      'tunes.txt: line 3: there is no tune called "fanfare"',
    ].map((start) => expect.stringContaining(start)),
  )
})

test.each([
  [settings({ version: 2 }), "needs a newer Dotcade"],
  [settings({ title: " " }), "the title is empty"],
  [settings({ title: "Supercalifragilistic" }), "the title is too long"],
  [settings({ titel: "Ada" }), 'there is no field "titel"'],
  [settings({ names: { inky: "Bartholomew" } }), "names.inky: a name has from 1 to 10"],
  [settings({ names: { inky: "A|B" } }), '"|" cannot be drawn'],
  [settings({ names: { inky: "ÀÁÂÃÄÅÈ", pinky: "ÉÊËÌÍÎÏ" } }), "at most 12 different accented letters"],
  [settings({ game: { tour: ["arcade", "lost"] } }), 'game.tour.1: there is no maze called "lost"'],
  [settings({ board: "mine.json" }), '"mine.json" is neither a file in this folder nor one of cyd'],
  [{ ...settings({ board: "mine.json" }), "mine.json": "{\n}" }, "mine.json: line 1: "],
  [settings({ temper: "junior" }), 'it belongs inside "game"'],
  [settings({ game: { tour: ["arcade", "ARCADE"] } }), "each maze only once"],
  [{ "dotcade.json": '{ "title": Ada }' }, "needs quotes"],
  [{ "dotcade.json.txt": "{}" }, "rename this file to dotcade.json"],
  [{ "tunes.txt": "start:\ndeath: T:d=4,o=5,b=90:c" }, 'line 1: "start" has no notes'],
  [{ "tunes.txt": "start: T:d=5,o=5,b=90:c" }, "length, d, must be one of"],
  [{ "palette.txt": "Q Quartz 102030" }, 'there is no colour "Q"'],
  [{ "palette.txt": "k Black 101010" }, "must stay black"],
  [{ "palette.txt": "R 102030\nR 405060" }, 'line 2: "R" was given already, on line 1'],
  [{ "palette.txt": "ghosts: R P" }, "ghosts takes 4"],
  [{ "palette.txt": "{\\rtf1\\ansi" }, "Save it as plain text"],
  [{ "palette.txt": "/".repeat(2 ** 20 + 1) }, "the limit is 1 MB"],
  [{ "sprites.txt": `hero-wide\n${"Y".repeat(15)}` }, "is 15 by 1, and the limit is 14 by 14"],
  [{ "sprites.txt": "hero-wide\n.." }, "is empty"],
  [{ "sprites.txt": "hero-wide\ngg" }, 'has "g", which is not a colour'],
  [{ "sprites.txt": "pacman\nYY" }, 'there is no picture called "pacman"'],
  [{ "sprites.txt": "hero-wide\nY Y" }, "Write . for a see-through pixel"],
  [{ "sprites.png": "GIF89a" }, "not a PNG picture"],
  [{ "tunes.txt": "siren:" }, "has no notes"],
  [{ "tunes.txt": "siren: A4/2" }, "must last from 3 to 255 frames"],
  [{ "tunes.txt": "Song:d=4,o=5,b=100:c,d" }, 'there is no tune called "song"'],
  [{ "tunes.txt": "start: Song:d=4,o=5,b=100:c,5d" }, '"5d" is not a ringtone\'s note'],
  [{ "tempers.json": '{ "junior": {} }' }, "a built-in temper cannot be changed"],
  [
    { "mazes/a b.txt": TEMPLATE["mazes/home.txt"], "mazes/a-b.txt": TEMPLATE["mazes/home.txt"] },
    'both be called "a-b"',
  ],
])("fault %# is named by its cause", (files, cause) => expect(faultsOf(files)[0]).toContain(cause))

test("a file that is not read gets a warning", () => {
  const files = {
    "colours.txt": "",
    "mazes/home.rtf": "",
    "notes.txt": "",
    "z.txt": TEMPLATE["mazes/home.txt"],
  }
  expect(warningsOf(files)).toEqual([
    "colours.txt: this file is not read; to be used, its name must be palette.txt",
    "mazes/home.rtf: this file is not read; files in mazes must end in .txt",
    "notes.txt: this file is not read; it is not one of an arcade's files",
    "z.txt: this file is not read; a maze goes in the folder called mazes",
  ])
})

test.each(["NFC", "NFD"])(
  "names may be typed as the menu or the file has them, with accents in %s",
  (form) => {
    const maze = TEMPLATE["mazes/home.txt"]
    const { firstGame, mazes, tourMazes, board } = folderOf({
      ["mazes/Zoë.txt".normalize(form)]: maze,
      "mazes/home.txt.txt": maze.toString().replace("--", "—"),
      "tempers.json": "",
      ...settings({ board: "CYD", game: { maze: "arcade", tour: ["Zoë", "home.txt"], speed: "HALF" } }),
    })
    expect([mazes.map(({ name }) => name), tourMazes, firstGame.maze, firstGame.speed, board.name]).toEqual([
      ["home", "zoe"],
      ["zoe", "home"],
      "zoe",
      2,
      "cyd",
    ])
  },
)

test.each(["Ørjan & Łucja", "Grandpa Joe's Arcade", "Țară Ğüneş Đorđe", "ÅÇÅÇÅÇÅÇ ÅÇÅÇÅÇÅÇÅ", "W"])(
  "the title %s fits the screen",
  (title) => {
    const [{ width, height }] = folderOf(settings({ title })).artwork.series.Logo
    expect([width <= 224, height <= 54, height >= 14]).toEqual([true, true, true])
  },
)

test("each accent is drawn in a way of its own", () => {
  const letters = [..."EÈÉÊËĒĔĖĘĚẸẼ"]
  expect(new Set(letters.map((letter) => drawLogo(letter, ["Y"]).rows().join())).size).toBe(letters.length)
})

test("a new hero dies as himself, and a picture that costs speed says so", () => {
  const { arcade: folder, warnings } = readingOf({
    "sprites.txt": `hero-shut\n${"RRRGGGGVVVVTTT\n".repeat(14)}`,
  })
  expect(folder.artwork.series.Dying[3].inks().sort()).toEqual(["G", "R", "T", "V"])
  expect(warnings.map(({ cause }) => cause)).toEqual([
    expect.stringContaining("you have not redrawn hero-ajar or hero-wide"),
    expect.stringContaining("the hero has 4 colours, counting black. This is harmless"),
    expect.stringContaining("reaches into the corners"),
  ])
})

test("a small picture is centred in its square", () => {
  const fruit = folderOf({ "sprites.txt": "fruit-1\nRRRR\nRRRR" }).artwork.series.Fruit[0]
  expect(fruit.inkedBounds("R")).toEqual({ left: 5, top: 6, width: 4, height: 2 })
})

test("the title's words take the colours in turn", () => {
  const [logo] = folderOf({ ...settings({ title: "I I I" }), "palette.txt": "title: R G" }).artwork.series
    .Logo
  expect(logo.rows()[0].replaceAll(".", "")).toMatch(/^R+G+R+$/)
})

test.each([
  [{ fast: true }, [1, 0]],
  [{ hard: true }, [0, 1]],
  [{}, [0, 0]],
])("the game %j is the one that START plays", (game, expected) => {
  const { fast, hard } = folderOf(settings({ game })).firstGame
  expect([fast, hard]).toEqual(expected)
})

test.each([
  ["mazes/#1 Sam.txt", "must not start with #"],
  ["brains/~old.ts", "must not start with #"],
  ["mazes/Readme.txt", "or readme"],
  ["IMG_1.jpg", "not one of an arcade's files"],
  ["sprites.jpg", "saved as a PNG picture called sprites.png"],
  ["palette.rtf", "saved as plain text called palette.txt"],
  ["dotcade-cyd-scores.zip", "not one of an arcade's files"],
])("%s is named, with advice that is true", (path, advice) => {
  expect(warningsOf({ [path]: "", "dotcade-cyd-update.bin": "" })).toEqual([expect.stringContaining(advice)])
})

test.each([
  ["Y 255", 1],
  ["Y #255", 0],
  ["k 000", 0],
])("the colour %j, which may be hex or a lone number, gets %i warnings", (line, count) => {
  expect(warningsOf({ "palette.txt": line })).toHaveLength(count)
})
