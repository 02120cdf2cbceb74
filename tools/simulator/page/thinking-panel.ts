/** Beside the picture: what one ghost has most lately worked out, at the moment of the game that is in view. */
import { Name } from "../../../src/engine/ghost"
import { ScreenKind } from "../../../src/screens/screen"
import { Machine } from "../../machine/machine"
import { BoardCartridge, PageStation } from "./cartridges"
import { describeDecision, drawDecision } from "./decision-view"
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

function viewOf(machine: Machine | undefined, { mazes, catalogue, brains }: BoardCartridge): View {
  if (machine?.kind !== ScreenKind.Game) return { sentence: HOW_TO_BEGIN }
  const choice = element<HTMLSelectElement>("searcher").value
  const { moment, options, searches, userCode } = machine
  const maze = mazes[machine.maze]
  const terrain = { grid: maze.layout.grid, graph: maze.graph }
  const search = searches.latest(moment, choice ? Number(choice) : undefined)
  const ghost = choice ? Number(choice) : search?.ghost
  const decision = userCode.outcomes.decisions.latest(
    moment,
    ({ question }) => (ghost ?? question.asker) === question.asker,
  )
  if (search) {
    const withRival = element<HTMLInputElement>("rival").checked
    // A brain that searches is asked for its target as each search begins, but only while its ghost is chasing.
    const isItsGoal = decision && decision.moment.frame >= (searches.before(search)?.moment.frame ?? 0)
    return {
      sentence: `${isItsGoal ? `${describeDecision(decision, moment)} ` : ""}${describeSearch(terrain, search, moment)}`,
      isSearch: true,
      subject: [maze.name, search.ghost, search.trip, search.guided, search.expansions, withRival],
      draw: () => drawSearch(terrain, search, withRival),
    }
  }
  if (decision) {
    const { question, target, turn } = decision
    return {
      sentence: describeDecision(decision, moment),
      subject: [maze.name, question, target, turn],
      draw: () => drawDecision(terrain.grid, decision),
    }
  }
  if (brains.some(({ name }) => name === catalogue.ghosts[options.ghosts]))
    return {
      sentence: `Your brain has not been asked${choice ? ` about ${Name[ghost!]}` : ""} in this round. It is asked only while a ghost is chasing.`,
    }
  return {
    sentence: searches.latest(moment) ? `${Name[ghost!]} has not searched in this round.` : HOW_TO_BEGIN,
  }
}

export function showThinking({ shown, cartridge }: PageStation): void {
  if (!element<HTMLDetailsElement>("search").open) return
  const { sentence, isSearch, subject, draw } = viewOf(shown, cartridge)
  setText("search-hint", sentence)
  element("rival").parentElement!.hidden = !isSearch
  element("search-legend").hidden = !isSearch
  if (JSON.stringify(subject) === drawn) return
  drawn = JSON.stringify(subject)
  element("search-picture").innerHTML = draw?.() ?? ""
}
