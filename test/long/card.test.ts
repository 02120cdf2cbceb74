import { describe, expect, test } from "vitest"
import { loadBody } from "../../tools/hardware/bodies"
import { areaOf, boundsOf, centreOf, inFrame, inSpace, rectangle } from "../../tools/hardware/cabinet/part"
import { manifold } from "../../tools/hardware/cabinet/regions"
import { cardSolid, cornersInSpace, faceNamed } from "../../tools/hardware/card/solid"
import { makeKit } from "../../tools/hardware/kit"
import { prism } from "../../tools/hardware/printing/solids"
import { foldings, piecesOn, regionOf } from "../support/folding"
import { box, overlaps, titled } from "../support/meshes"
import { readPdf } from "../support/pdf"

const solid = cardSolid()
const faces = solid.faces.filter(({ tab }) => !tab)
const screen = faceNamed(solid, "screen")
const pagesFor = (paper, artwork?) =>
  readPdf(makeKit(loadBody("card", { paper }), { artwork }).files["card/cabinet.pdf"])
const near = (numbers) => numbers.map((number) => expect.closeTo(number, 0.7))

test("the outer faces enclose a space, and only the doorway's edges and the base's beside it are open", () => {
  const outer = faces.filter(({ name }) => !/seat|leg/.test(name))
  const edges = outer.flatMap((face) => {
    const corners = cornersInSpace(face).map((corner) =>
      String(corner.map((value) => Math.round(value * 100))),
    )
    return corners.map((corner, index) => [face.name, String([corner, corners.at(index - 1)].sort())])
  })
  const open = edges.filter(([, edge]) => edges.filter(([, other]) => other === edge).length !== 2)
  expect(open.map(([name]) => name)).toEqual([...Array(5).fill("back"), "base"])
})

describe.each([
  [undefined, [210, 279.4]],
  ["a4", [210, 297]],
  ["letter", [215.9, 279.4]],
])("the PDF for the paper %s", (paper, size) => {
  const pages = pagesFor(paper)
  const pieces = pages.flatMap(piecesOn)
  const ways = pieces.map((piece) => foldings(piece, faces))
  const folded = ways.flatMap(([first]) => first ?? [])

  test("has two pages of that size, with nothing within 12 mm of an edge", () => {
    expect(pages.map((page) => page.size)).toEqual([near(size), near(size)])
    for (const { paths, words } of pages) {
      const [low, high] = boundsOf([
        ...paths.flatMap(({ rings }) => rings.flat()),
        ...words.map(({ at }) => at),
      ])
      expect(Math.min(...low, size[0] - high[0], size[1] - high[1])).toBeGreaterThanOrEqual(12)
    }
  })

  test("has a true ruler and a key on each page, clear of pieces that are 3 mm apart", () => {
    for (const page of pages) {
      const ruler = page.paths.find(({ stroke, rings }) => stroke && rings.length > 10).rings
      const marks = [...Array(11).keys()].map((step) => 10 * step).concat(0, 25.4, 50.8, 76.2)
      expect(ruler.slice(1).map(([[x]]) => x - ruler[0][0][0])).toEqual(
        marks.map((at) => expect.closeTo(at, 2)),
      )
      expect(page.words.map(({ text }) => text).join("")).toMatch(
        /Print at 100%.*Cut.*Fold back.*Fold forward/,
      )
      const key = page.paths
        .filter(({ isClosed, stroke }) => stroke && !isClosed)
        .slice(1, 4)
        .flatMap(({ rings }) => rings[0])
      const [[left, bottom], [, top]] = boundsOf(key)
      const keyArea = rectangle([left + 38, (bottom + top) / 2 - 2], [76, top - bottom + 7])
      const regions = [
        ...piecesOn(page).map(({ outline }) => regionOf(outline).offset(1.5)),
        regionOf(keyArea),
        manifold.CrossSection.hull([regionOf(rectangle([ruler[0][0][0] + 50, ruler[0][0][1]], [100, 8]))]),
      ]
      const total = regions.reduce((sum, region) => sum + region.area(), 0)
      expect(manifold.CrossSection.union(regions).area()).toBeCloseTo(total, 1)
    }
  })

  test("has four pieces, each of which folds onto the solid in just one way", () =>
    expect(ways.map((found) => found.length)).toEqual([1, 1, 1, 1]))

  test("covers each face once and wholly, so that no two overlapped on the sheet", () => {
    const covered = folded
      .filter(({ number }) => !number)
      .map(({ face, ring }) => [face.name, areaOf(ring) / Math.abs(areaOf(face.outline))])
    expect(covered.sort()).toEqual(faces.map(({ name }) => [name, expect.closeTo(1, 1.7)]).sort())
  })

  test("has tabs 1 to 21, each of which lands on the face that it names, clear of the others from its piece", () => {
    const tabs = folded.filter(({ number }) => number).sort((a, b) => a.number - b.number)
    expect(tabs.map(({ number }) => number)).toEqual(Array.from({ length: 21 }, (_, index) => index + 1))
    for (const { text, number, face } of tabs)
      expect([`${number}`, `${number} ${face.name}`, `${number} tuck in, no glue`]).toContain(text)
    for (const [piece] of ways)
      for (const face of faces) {
        const landed = piece
          .filter((area) => area.number && area.face === face)
          .map(({ ring, inSpaceAt }) =>
            regionOf(ring.map((corner) => inFrame(face.frame, inSpaceAt(corner)).slice(0, 2))),
          )
        expect(manifold.CrossSection.union(landed).area()).toBeCloseTo(
          landed.reduce((sum, tab) => sum + tab.area(), 0),
          0,
        )
      }
  })

  test("joins every edge of the outer faces by a fold or a tab, except the base's at the back", () => {
    const joins = pieces.flatMap(({ folds }, index) =>
      folds.filter(() => !ways[index][0].some(({ face }) => face.name === "seat")),
    )
    // An eight-sided prism has 24 edges.
    expect(joins).toHaveLength(23)
  })

  /** In the coordinates of the screen's face, with the board's middle at the origin. */
  const fromBoard =
    ({ inSpaceAt }) =>
    (corner) => {
      const [x, y, depth] = inFrame(screen.frame, inSpaceAt(corner))
      return [x, y - boundsOf(screen.outline)[1][1] / 2, depth]
    }

  test("shows the whole picture in its window, even if the board or the scissors are a millimetre out", () => {
    const [hole, ...others] = pieces.flatMap(({ holes }) => holes)
    const [low, high] = boundsOf(
      hole.map(fromBoard(folded.find(({ face, number }) => face === screen && !number))),
    )
    expect([others, low, high]).toEqual([[], near([-22.85, -27.3]), near([22.85, 32.8])])
  })

  test("has a seat that stops the board in every direction, and leaves its plugs and the way out clear", () => {
    const { across, up, inwards } = screen.frame
    const middle = inSpace(screen.frame, centreOf(screen.outline))
    const inCabinet = (shape) => shape.transform([...across, 0, ...up, 0, ...inwards, 0, ...middle, 1])
    const card = manifold.Manifold.union(
      folded
        .filter(({ face }) => face !== screen)
        .map(({ face: { frame }, ring, inSpaceAt }) =>
          prism(
            frame,
            ring.map((corner) => inFrame(frame, inSpaceAt(corner)).slice(0, 2)),
            [0, 0.05],
          ),
        ),
    )
    const hitsCard = (shape, by) => overlaps(inCabinet(shape.translate(by)), card)
    const board = box([-25, -43, 0.5], [25, 43, 10.5])
    const shifts = (distance) =>
      [
        [1, 0, 0],
        [-1, 0, 0],
        [0, 1, 0],
        [0, -1, 0],
        [0, 0, 0.6],
      ].map((way) => way.map((value) => value * distance))
    expect(shifts(1).map((by) => hitsCard(board, by))).toEqual(Array(5).fill(false))
    expect(shifts(1.6).map((by) => hitsCard(board, by))).toEqual(Array(5).fill(true))
    const plugs = {
      microUsb: box([-15.5, -83, 3], [-3.5, -43, 11]),
      usbC: box([-5.5, -83, 3], [7.5, -43, 11]),
      cn1: box([-32, 7, 5.6], [-25, 17, 10]),
      p3: box([-32, 23, 5.6], [-25, 33, 10]),
      speaker: box([25, -20, 5.6], [32, -12, 10]),
    }
    for (const [name, plug] of Object.entries(plugs))
      for (const by of shifts(1)) expect(hitsCard(plug, by), name).toBe(false)
    const back = folded.find(({ face }) => face.name === "back")
    const doorway = regionOf(rectangle([0, 10], [30, 20]))
    const backOutline = back.ring.map((corner) =>
      inFrame(back.face.frame, back.inSpaceAt(corner)).slice(0, 2),
    )
    expect(regionOf(backOutline).intersect(doorway).area()).toBe(0)
  })
})

test("a net with one fold marked the wrong way, or one side a millimetre out, does not fold", () => {
  const [piece] = piecesOn(pagesFor("a4")[0])
  const [fold, ...others] = piece.folds
  expect(foldings(piece, faces)).toHaveLength(1)
  expect(foldings({ ...piece, folds: [{ ...fold, isValley: !fold.isValley }, ...others] }, faces)).toEqual([])
  const side = faceNamed(solid, "right side")
  const moved = { ...side, frame: { ...side.frame, origin: inSpace(side.frame, [0, 1]) } }
  expect(
    foldings(
      piece,
      faces.map((face) => (face === side ? moved : face)),
    ),
  ).toEqual([])
})

test("the sheets have the user's title, names and colours", () => {
  const usual = titled("DOTCADE")
  const sheets = {
    ...usual.sheets,
    cssColour: (letter) => (letter === "Y" ? "#00ff00" : usual.sheets.cssColour(letter)),
  }
  const looks = [usual, titled("Zoë"), { ...usual, ghostNames: ["A", "B", "C", "D"] }, { ...usual, sheets }]
  const printed = looks.map((look) => pagesFor("a4", look)[1].paths)
  expect(new Set(printed.map((paths) => JSON.stringify(paths))).size).toBe(4)
  expect(printed.map((paths) => paths.some(({ fill }) => String(fill) === "0,1,0"))).toEqual([
    false,
    false,
    false,
    true,
  ])
})
