/** Draws a comparison's charts. Each chart has one row for each entrant, best first, and then those that failed. */
import { drawing, tag, text } from "../support/svg"
import { BACKGROUND, INK } from "../lab/search-picture"
import { Contest } from "./contest"
import { Entrant } from "./entrants"
import { MEASURES, Ranking } from "./ranking"
import { survivalByMaze, formatInteger } from "./tables"

const MAZE_COLOURS = ["#5a78ff", "#22c0b8", "#b878ff", "#f09838", "#58d870"]
const [OWN_COLOUR, BUILT_IN_COLOUR, GRID_COLOUR] = ["#f8e020", "#30e0f0", "#2a2e4a"]
const [TOP, SPAN, RIGHT_MARGIN] = [74, 560, 60]
const LINE_HEIGHT = 22
const SMALL = { ...INK, "font-size": 11 }
const MAX_LABEL_LENGTH = 32
/** If an entrant has more games than this, only an evenly spaced sample of them is drawn. */
const MAX_DOTS = 100

/** Shortens a long name by cutting out its middle, since names often differ only at one end. */
function labelOf(name: string): string {
  const letters = [...name]
  const half = MAX_LABEL_LENGTH / 2
  return letters.length > MAX_LABEL_LENGTH
    ? [...letters.slice(0, half), "…", ...letters.slice(1 - half)].join("")
    : name
}

/** Returns the width that the names need. Characters of East Asian scripts count double. */
function leftMarginOf({ standings, failed }: Ranking): number {
  const widthOf = (label: string): number => 7.5 * label.replace(/[\u2e80-\u{10ffff}]/gu, "ww").length
  return Math.max(110, ...[...standings, ...failed].map(({ entrant }) => 24 + widthOf(labelOf(entrant.name))))
}

function chart(ranking: Ranking, title: string, rowHeight: number, marks: string[]): string {
  const left = leftMarginOf(ranking)
  const { standings, failed } = ranking
  const rowsEnd = standings.length * rowHeight
  const nameAt = (y: number, { name }: Entrant): string =>
    text(-10, y + 4, labelOf(name), { ...INK, "text-anchor": "end" })
  const names = standings.map(({ entrant }, row) => nameAt((row + 0.5) * rowHeight, entrant))
  const failures = failed.flatMap(({ entrant }, row) => {
    const y = rowsEnd + (row + 0.5) * LINE_HEIGHT
    return [nameAt(y, entrant), text(0, y + 4, "failed", SMALL)]
  })
  return drawing(
    left + SPAN + RIGHT_MARGIN,
    TOP + rowsEnd + failed.length * LINE_HEIGHT + 12,
    BACKGROUND,
    text(16, 28, title, { ...INK, "font-size": 16 }),
    tag("g", { transform: `translate(${left} ${TOP})` }, ...marks, ...names, ...failures),
  )
}

/** Draws each game as a dot, and each mean with its confidence interval, on a logarithmic scale. */
export function rankingChart(ranking: Ranking): string {
  const rowHeight = LINE_HEIGHT
  const { key } = MEASURES[ranking.side]
  const valuesOf = ranking.standings.map(({ games }) =>
    games.map((game) => Math.max(game[key], 1)).sort((a, b) => a - b),
  )
  const least = Math.min(...valuesOf.map((values) => values[0])) / 1.3
  const most = Math.max(...valuesOf.map((values) => values.at(-1)!)) * 1.3
  const xOf = (value: number): number =>
    SPAN * Math.min(Math.max(Math.log(value / least) / Math.log(most / least), 0), 1)

  const ticks = [0, 1, 2, 3, 4, 5, 6].flatMap((power) => [1, 2, 5].map((digit) => digit * 10 ** power))
  const axis = ticks
    .filter((tick) => tick >= least && tick <= most)
    .flatMap((tick) => [
      tag("rect", {
        x: xOf(tick),
        y: -6,
        width: 1,
        height: valuesOf.length * rowHeight + 6,
        fill: GRID_COLOUR,
      }),
      text(xOf(tick), -12, formatInteger(tick), { ...SMALL, "text-anchor": "middle" }),
    ])
  const rows = ranking.standings.flatMap(({ entrant, estimate: { mean, low, high } }, row) => {
    const [cy, fill] = [(row + 0.5) * rowHeight, entrant.path ? OWN_COLOUR : BUILT_IN_COLOUR]
    const dots = valuesOf[row].filter((_, index, all) => index % Math.ceil(all.length / MAX_DOTS) === 0)
    return [
      ...dots.map((value) => tag("circle", { cx: xOf(value), cy: cy + 6, r: 1.6, ...INK, opacity: 0.5 })),
      tag("rect", { x: xOf(low), y: cy - 1.5, width: xOf(high) - xOf(low), height: 3, fill }),
      ...(low < least ? [tag("path", { d: `M-6 ${cy}l9 -5v10z`, fill })] : []),
      ...(high > most ? [tag("path", { d: `M${SPAN + 6} ${cy}l-9 -5v10z`, fill })] : []),
      tag("circle", { cx: xOf(mean), cy, r: 4.5, fill }),
      text(SPAN + RIGHT_MARGIN - 10, cy + 4, formatInteger(mean), { ...INK, "text-anchor": "end" }),
    ]
  })
  const title = `Mean ${key === "score" ? "score" : "survival in seconds"}, with its 95% interval. Small dots are games, and blue is built in.`
  const isCut = ranking.standings.some(({ estimate: { low, high } }) => low < least || high > most)
  const note = isCut ? [text(0, -29, "An arrow means that the interval goes on past the edge.", SMALL)] : []
  return chart(ranking, title, rowHeight, [...note, ...axis, ...rows])
}

export function survivalChart(ranking: Ranking, contest: Contest): string {
  const barHeight = 13
  const rowHeight = contest.mazes.length * barHeight + 12
  const survivals = ranking.standings.map((standing) => survivalByMaze(standing, contest))
  const scale = SPAN / Math.max(...survivals.flat().map(({ upper }) => upper))
  const colourOf = (maze: number): string => MAZE_COLOURS[maze % MAZE_COLOURS.length]
  const key = contest.mazes.flatMap(({ name }, maze) => [
    tag("rect", { x: maze * 115, y: -30, width: 12, height: 12, fill: colourOf(maze) }),
    text(maze * 115 + 18, -19, name, INK),
  ])
  const bars = survivals.flatMap((byMaze, row) =>
    byMaze.flatMap(({ lower, median, upper }, maze) => {
      const y = row * rowHeight + 7 + maze * barHeight
      return [
        tag("rect", { y, width: median * scale, height: barHeight - 2, fill: colourOf(maze) }),
        tag("rect", { x: lower * scale, y: y + 4.75, width: (upper - lower) * scale, height: 1.5, ...INK }),
        text(upper * scale + 5, y + 10, formatInteger(median), SMALL),
      ]
    }),
  )
  const title = "Seconds that Pac-Man survives: the median, and a line over the middle half of the games"
  return chart(ranking, title, rowHeight, [...key, ...bars])
}
