/**
 * Makes the HTML report that a teacher shows to a class. It is one file with no script, and every name in it
 * is escaped.
 */
import { sha256 } from "@noble/hashes/sha2"
import { bytesToHex } from "@noble/hashes/utils"
import escapeHtml from "escape-html"
import { relative } from "pathe"
import { assetText } from "../content/assets"
import { optionWords } from "../support/option-words"
import { tag } from "../support/svg"
import { Contest, SavedGame } from "./contest"
import { Entrant } from "./entrants"
import { Ranking } from "./ranking"
import type { Side } from "./referee"
import { causeOf, describeContest, describeRanking, rankingHeadings, rankingRow } from "./tables"

export const GAMES_FOLDER = "games"
/** This counts characters. File systems allow 255 bytes in a name, and a character can take four. */
const MAX_FILE_NAME_LENGTH = 50

export function savedGamePath(side: Side, { name }: Entrant): string {
  const letters = [...name.replaceAll("/", ".")]
  const ending = letters.length > MAX_FILE_NAME_LENGTH ? `.${bytesToHex(sha256(name)).slice(0, 8)}` : ""
  return `${GAMES_FOLDER}/${side}.${letters.slice(0, MAX_FILE_NAME_LENGTH).join("")}${ending}.stick`
}

export function element(
  name: string,
  words: string | number,
  attributes: Record<string, string | number> = {},
): string {
  return tag(name, attributes, escapeHtml(String(words)))
}

/**
 * Returns the command for watching a saved game. The simulator needs the same files that the game was played
 * with.
 */
function playCommand({ playOptions }: Contest, { zip, path }: Entrant): string {
  return `dotcade play ${optionWords({ brain: zip ? relative(zip, path!) : path, ...playOptions })}`.trim()
}

function savedGameCell(contest: Contest, side: Side, entrant: Entrant, saved?: SavedGame): string {
  if (!saved) return element("td", "")
  const path = savedGamePath(side, entrant)
  const link = element("a", path, { href: path.split("/").map(encodeURIComponent).join("/"), download: "" })
  const command = element("code", playCommand(contest, saved.brain))
  const { zip } = saved.brain
  const steps = tag(
    "p",
    {},
    zip ? `Unpack ${element("code", zip)}, and in that folder run ` : "Run ",
    command,
    ", open <b>Review</b>, and press <b>Open a saved game</b>. Then choose ",
    link,
  )
  return tag("td", {}, tag("details", {}, element("summary", "Watch"), steps))
}

function rankingTable(ranking: Ranking, contest: Contest): string {
  const { side, standings, failed } = ranking
  const heads = [...rankingHeadings(ranking), "saved game"]
  const nameCell = ({ name, path }: Entrant): string =>
    element("th", name, { scope: "row", title: path ?? "built in" })
  const ranked = standings.map((standing) => {
    const { entrant, savedGame } = standing
    const cells = rankingRow(ranking, standing)
      .slice(1)
      .map((cell) => element("td", cell))
    const kind = { class: entrant.path ? "own" : "built-in" }
    return tag("tr", kind, nameCell(entrant), ...cells, savedGameCell(contest, side, entrant, savedGame))
  })
  const failures = failed.map((failure) => {
    const { entrant, savedGame } = failure
    const cause = element("td", `failed: ${causeOf(failure)}`, { colspan: heads.length - 2 })
    return tag(
      "tr",
      { class: "failed" },
      nameCell(entrant),
      cause,
      savedGameCell(contest, side, entrant, savedGame),
    )
  })
  const head = tag(
    "thead",
    {},
    tag("tr", {}, ...heads.map((words) => element("th", words, { scope: "col" }))),
  )
  return tag(
    "div",
    { class: "scrolls" },
    tag("table", {}, head, tag("tbody", {}, "", ...ranked, ...failures)),
  )
}

/** `charts` holds the SVG charts of each ranking, and `opening` is any HTML that goes before the rankings. */
export function reportPage(
  contest: Contest,
  rankings: Ranking[],
  charts: string[][],
  opening: string,
): string {
  const sections = rankings.flatMap((ranking, index) => [
    element("h2", ranking.side === "brain" ? "Ghost brains" : "Pac-Man bots"),
    element("p", describeRanking(ranking)),
    rankingTable(ranking, contest),
    ...charts[index],
  ])
  const results = [element("p", describeContest(contest, rankings)), opening, ...sections].join("")
  return assetText("tools/comparison/report.html").replace("{{results}}", () => results)
}
