/** Beside the picture: what one ghost has most lately worked out, at the moment of the game that is in view. */
import { Name } from "../../../src/engine/ghost"
import { ScreenKind } from "../../../src/screens/screen"
import { Machine } from "../../machine/machine"
import { BoardCartridge, PageStation } from "./cartridges"
import { element, setText } from "./dom"
import { describeSearch, drawSearch } from "./search-view"

const HOW_TO_BEGIN =
  "No search yet. Start a game with GHOSTS set to DIJKSTRA, ASTAR, TEAM or TRACKER, or to a brain of your own."

interface View {
  sentence: string
  isSearch?: boolean
  /** The picture is drawn again only when its subject changes. */
  subject?: unknown
  draw?: () => string
}

let drawn: string | undefined

function viewOf(machine: Machine | undefined, { mazes }: BoardCartridge): View {
  if (machine?.kind !== ScreenKind.Game) return { sentence: HOW_TO_BEGIN }
  const choice = element<HTMLSelectElement>("searcher").value
  const ghost = choice ? Number(choice) : undefined
  const { moment, options, searches } = machine
  const maze = mazes[options.maze]
  const terrain = { grid: maze.layout.grid, graph: maze.graph }
  const search = searches.latest(moment, ghost)
  if (search) {
    const withRival = element<HTMLInputElement>("rival").checked
    return {
      sentence: describeSearch(terrain, search, moment),
      isSearch: true,
      subject: [maze.name, search.ghost, search.trip, search.guided, search.expansions, withRival],
      draw: () => drawSearch(terrain, search, withRival),
    }
  }
  return {
    sentence: searches.latest(moment) ? `${Name[ghost!]} has not searched in this round.` : HOW_TO_BEGIN,
  }
}

export function showThinking({ shown, cartridge }: PageStation): void {
  if (!element<HTMLDetailsElement>("search").open) return
  const { sentence, isSearch, subject, draw } = viewOf(shown, cartridge)
  setText("search-hint", sentence)
  element("search-legend").hidden = !isSearch
  if (JSON.stringify(subject) === drawn) return
  drawn = JSON.stringify(subject)
  element("search-picture").innerHTML = draw?.() ?? ""
}
