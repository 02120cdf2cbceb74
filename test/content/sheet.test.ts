import { readFileSync } from "node:fs"
import { deflateSync } from "node:zlib"
import { describe, expect, test } from "vitest"
import { spritesAsPng } from "../../tools/content/art/picture-png"
import { BUILT_IN_SPRITES, SPRITE_NAMES } from "../../tools/content/art/sprites"
import { BUILT_IN_ARTWORK } from "../../tools/content/artwork"
import { decodePng } from "../../tools/support/png"
import { faultsOf, folderOf, readingOf, warningsOf } from "../support/folders"
import { pngFile, repainted } from "../support/png"

const [YELLOW, GREEN, VIOLET] = ["f8e020", "38d058", "a858f8"]
const shown = (bitmaps) => bitmaps.map((bitmap) => bitmap.recoloured("k", ".").rows())
const lookOf = ({ poses, series }) => shown([...poses, ...series.Fruit, ...series.Dying])

function sheetOf(files) {
  const { palette: colours, uses, sprite } = folderOf(files).artwork.sheets
  return spritesAsPng(new Map(SPRITE_NAMES.map((name) => [name, sprite(name)])), { colours, uses })
}

const written = sheetOf({})

describe("a PNG sheet", () => {
  const sheet = decodePng(written)
  const rowsOf = (scale, change) =>
    Array.from({ length: sheet.height * scale }, (_, y) =>
      Array.from({ length: sheet.width * scale }, (_, x) =>
        change(sheet.at(Math.floor(x / scale), Math.floor(y / scale))),
      ),
    )
  const saved = ({ scale = 1, change = (rgba) => rgba, ...format }) => {
    const rows = rowsOf(scale, change).map((row) => row.flat())
    return {
      "sprites.png": pngFile({ width: sheet.width * scale, height: sheet.height * scale, rows, ...format }),
    }
  }
  const colours = [...new Set(rowsOf(1, (rgba) => rgba.slice(0, 3).join()).flat())]

  test.each([
    ["as it was written", { "sprites.png": written }],
    ["with no alpha", saved({ colourType: 2, change: (rgba) => rgba.slice(0, 3) })],
    [
      "with a see-through background",
      saved({ change: (rgba) => (rgba.slice(0, 3).some(Boolean) ? rgba : [255, 255, 255, 0]) }),
    ],
    [
      "with a palette",
      saved({
        colourType: 3,
        chunks: { PLTE: colours.join().split(",").map(Number) },
        change: (rgba) => colours.indexOf(rgba.slice(0, 3).join()),
      }),
    ],
    ["with 16 bits", saved({ depth: 16, change: (rgba) => rgba.flatMap((part) => [part, part]) })],
    ["three times as large", saved({ scale: 3 })],
    ["with its colours a little off", saved({ change: ([red, ...rest]) => [Math.abs(red - 5), ...rest] })],
    ["with bytes after its end", { "sprites.png": Buffer.concat([written, Buffer.from("\r\n")]) }],
  ])("gives the built-in pictures %s", (_, files) => {
    const { arcade: folder, warnings } = readingOf(files)
    expect([lookOf(folder.artwork), folder.artwork.sheets.palette, warnings]).toEqual([
      lookOf(BUILT_IN_ARTWORK),
      BUILT_IN_ARTWORK.sheets.palette,
      [],
    ])
  })

  test("may be interlaced, with four bits to a pixel", () => {
    const { artwork } = folderOf({ "sprites.png": readFileSync("test/fixtures/sheets/interlaced.png") })
    expect(shown(artwork.poses)).toEqual(shown(BUILT_IN_ARTWORK.poses))
  })

  test("may have four bits of grey, with one level see-through", () => {
    const { at } = decodePng(
      pngFile({ width: 2, height: 1, depth: 4, colourType: 0, chunks: { tRNS: [0, 5] }, rows: [[0x5a]] }),
    )
    expect([at(0, 0)[3], at(1, 0)]).toEqual([0, [170, 170, 170, 255]])
  })

  test("is recoloured by the palette just as text is", () => {
    const palette = { "palette.txt": "R 40ff40\nY f080f0\nghosts: V P C R\nfrightened: B W" }
    const [fromText, fromSheet] = [{}, { "sprites.png": written }].map((files) =>
      readingOf({ ...palette, ...files }),
    )
    expect(shown(fromSheet.arcade.artwork.poses)).toEqual(shown(fromText.arcade.artwork.poses))
    expect(fromSheet.warnings).toEqual([])
  })

  test("says when it hides a picture that was redrawn as text", () => {
    expect(warningsOf({ "sprites.png": written, "sprites.txt": "fruit-2\nRR" })).toEqual([
      expect.stringContaining("its fruit-2 is used in place of"),
    ])
  })

  test("names a colour that the palette lacks, and a wrong size", () => {
    const stray = repainted(written, (_, x, y) => x === 4 && y === 8 && "b4ff00")
    expect(warningsOf({ "sprites.png": stray })[0]).toContain(
      "hero-shut has the colour b4ff00, which is not in the palette, so it shows as Y",
    )
    const small = pngFile({ width: 14, height: 14 })
    expect(faultsOf({ "sprites.png": small })[0]).toContain("is 14 by 14 pixels. It must be 160 by 80")
  })

  test.each([0, 1])(
    "is refused before all its data is unpacked if there is too much, with interlace %i",
    (interlace) => {
      // The data breaks off, which would be the fault if it were unpacked to its end.
      const packed = deflateSync(Buffer.alloc(2e7)).subarray(0, -100)
      expect(faultsOf({ "sprites.png": pngFile({ width: 160, height: 64, interlace, packed }) })).toEqual([
        "sprites.png: the picture is damaged: it holds more data than a picture of its size can",
      ])
    },
  )

  test("is refused if it is cut short, has too few rows, or has a changed byte", () => {
    const changed = Buffer.from(written).fill(7, 200, 201)
    const short = pngFile({ width: 160, height: 64, rows: [Array(640).fill(0)] })
    for (const bytes of [written.subarray(0, -20), short, changed])
      expect(faultsOf({ "sprites.png": bytes })).toEqual([expect.stringContaining("the picture is damaged")])
  })
})

describe("a colour that is replaced throughout a sheet, strip included,", () => {
  const replaced = (from, to) => ({ "sprites.png": repainted(written, (hex) => hex === from && to) })

  test.each(
    BUILT_IN_ARTWORK.sheets.palette
      .filter(({ letter }) => "YRdV".includes(letter))
      .map(({ letter, rgb }) => [letter, rgb.toString("hex")]),
  )("is the new %s", (letter, hex) => {
    const { arcade: folder, warnings } = readingOf(replaced(hex, "b4ff90"))
    expect([folder.artwork.sheets.cssColour(letter), lookOf(folder.artwork), warnings]).toEqual([
      "#b4ff90",
      lookOf(BUILT_IN_ARTWORK),
      [],
    ])
  })

  test("may be one that the palette has already", () => {
    const { sprite, cssColour } = folderOf(replaced(YELLOW, VIOLET)).artwork.sheets
    expect(sprite("hero-shut").inks().map(cssColour)).toEqual([`#${VIOLET}`])
  })

  test("gives way to a change in palette.txt, with a warning", () => {
    const files = { ...replaced(YELLOW, "b4ff90"), "palette.txt": "Y 102030" }
    expect([folderOf(files).artwork.sheets.cssColour("Y"), warningsOf(files)]).toEqual([
      "#102030",
      [expect.stringContaining("the strip has b4ff90 for Y, and palette.txt has 102030")],
    ])
  })
})

describe("the dying pictures of a sheet", () => {
  const hero = ["shut", "ajar", "wide"].map((pose) => `hero-${pose}\n${"GGGGGGGG\n".repeat(8)}`).join("\n")
  const green = sheetOf({ "sprites.txt": hero })
  // The tenth is empty for a hero of this size.
  const inksOf = (bytes) =>
    folderOf({ "sprites.png": bytes })
      .artwork.series.Dying.slice(0, 9)
      .map((each) => each.inks().join(""))
  const newHero = (hex, _, y) => y < 16 && [GREEN, YELLOW].includes(hex) && VIOLET

  test.each([
    ["the built-in hero", written],
    ["a hero of the user's", green],
  ])("follow a repainted hero, apart from one that is painted on, when the sheet had %s", (_, sheet) => {
    expect(inksOf(repainted(sheet, newHero))).toEqual(Array(9).fill("V"))
    const alsoThird = (hex, x, y) => (x === 33 && y === 17 ? "f83838" : newHero(hex, x, y))
    expect(inksOf(repainted(sheet, alsoThird))).toEqual(
      Array(9)
        .fill("V")
        .with(2, expect.stringMatching(/^R[GY]$/)),
    )
  })

  test("are kept when only they are recoloured, and through another sheet", () => {
    const once = repainted(green, (hex, _, y) => y >= 16 && y < 32 && hex === GREEN && "f83838")
    expect(inksOf(repainted(sheetOf({ "sprites.png": once }), newHero))).toEqual(Array(9).fill("R"))
  })
})

test("a sheet that was cut down to sixteen colours gets a warning, and does not recolour the game", () => {
  const files = { "sprites.png": readFileSync("test/fixtures/sheets/interlaced.png") }
  expect(folderOf(files).artwork.sheets.palette).toEqual(BUILT_IN_ARTWORK.sheets.palette)
  expect(warningsOf(files)).toContainEqual(expect.stringContaining("saved with too few colours"))
})

test("a sheet whose black has been painted white gets a warning about that", () => {
  const { width, height, at } = decodePng(written)
  const whitened = (rgba) => (rgba.slice(0, 3).some(Boolean) ? rgba : [255, 255, 255, 255])
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => whitened(at(x, y))).flat(),
  )
  expect(warningsOf({ "sprites.png": pngFile({ width, height, rows }) })[0]).toContain("background black")
})

describe("the ghosts' own bodies", () => {
  const text = `pinky-1\n${"ggRRgg\n".repeat(12)}\nclyde-2\n${"gWg\n".repeat(14)}`
  const own = folderOf({ "sprites.txt": text, "palette.txt": "ghosts: R G C V" }).artwork
  const { palette: colours, uses, sprite } = own.sheets
  const sheet = spritesAsPng(new Map([...BUILT_IN_SPRITES.keys()].map((name) => [name, sprite(name)])), {
    colours,
    uses,
  })

  test("come back from a sheet, and still follow the ghosts' colours", () => {
    for (const palette of ["ghosts: R G C V", "ghosts: O Y R P"]) {
      const [fromSheet, fromText] = [{ "sprites.png": sheet }, { "sprites.txt": text }].map(
        (files) => folderOf({ ...files, "palette.txt": palette }).artwork,
      )
      expect(lookOf(fromSheet)).toEqual(lookOf(fromText))
      expect(lookOf(fromSheet)).not.toEqual(lookOf(folderOf({ "palette.txt": palette }).artwork))
    }
  })

  test("can be added as text beside a sheet that has no row for them", () => {
    const shorter = readFileSync("examples/reef/sprites.png")
    const files = { "sprites.png": shorter, "sprites.txt": text }
    expect(folderOf(files).artwork.sheets.sprite("pinky-1").rows()).toEqual(sprite("pinky-1").rows())
  })
})
