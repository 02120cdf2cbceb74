/** What one ghost has most lately worked out, at the moment of the game that is in view. */
import { signal } from "@preact/signals"
import { VNode } from "preact"
import { useMemo } from "preact/hooks"
import { Name } from "../../../../src/engine/ghost"
import { ScreenKind } from "../../../../src/screens/screen"
import { live, simulator, useLive } from "../machine/state"
import { Card, Checkbox, Legend } from "../ui/parts"
import { describeDecision, drawDecision } from "./decision-view"
import { describeSearch, drawSearch } from "./search-view"

const HOW_TO_BEGIN =
  "No search yet. Start a game with GHOSTS set to DIJKSTRA, ASTAR, TEAM or TRACKER, or to a brain of your own."

const SEARCH_TERMS = {
  Start: "The next junction at which the ghost must choose",
  Goal: "The tile that it wants to reach",
  Settled: "A junction whose shortest way from the start is known. Its number is that way's length in tiles.",
  Frontier: "A junction that has been reached, though there may be a shorter way to it",
  Route: "The shortest way to the goal, once it is known",
}

interface View {
  sentence: string
  isSearch?: boolean
  /** The picture is drawn again only when its subject changes. */
  subject?: unknown
  draw?: () => string
}

/** A ghost's number, or "" for each in turn. */
const chosenGhost = signal("0")
const showsRival = signal(false)
const view = live(currentView)

function currentView(): View {
  const machine = simulator.shown
  if (machine?.kind !== ScreenKind.Game) return { sentence: HOW_TO_BEGIN }
  const { mazes, catalogue, brains } = simulator.firmware
  const choice = chosenGhost.value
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
    // A brain that searches is asked for its target as each search begins, but only while its ghost is chasing.
    const isItsGoal = decision && decision.moment.frame >= (searches.before(search)?.moment.frame ?? 0)
    return {
      sentence: `${isItsGoal ? `${describeDecision(decision, moment)} ` : ""}${describeSearch(terrain, search, moment)}`,
      isSearch: true,
      subject: [maze.name, search.ghost, search.trip, search.guided, search.expansions, showsRival.value],
      draw: () => drawSearch(terrain, search, showsRival.value),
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

function Thought(): VNode {
  const { sentence, subject, draw } = view.value ?? {}
  const svg = useMemo(() => draw?.() ?? "", [JSON.stringify(subject)])
  return (
    <>
      <div id="search-picture" dangerouslySetInnerHTML={{ __html: svg }} />
      <p id="search-hint">{sentence}</p>
    </>
  )
}

export function ThinkingCard(): VNode {
  const isSearch = useLive(() => view.value?.isSearch)
  return (
    <Card title="Watch a ghost think">
      <div class="row">
        <select
          id="searcher"
          aria-label="Whose search"
          value={chosenGhost.value}
          onChange={(event) => (chosenGhost.value = event.currentTarget.value)}
        >
          {[Name.Blinky, Name.Pinky, Name.Inky, Name.Clyde].map((ghost) => (
            <option value={ghost}>{Name[ghost]}</option>
          ))}
          <option value="">Each in turn</option>
        </select>
        {isSearch && (
          <Checkbox id="rival" state={showsRival}>
            Dijkstra beside A*
          </Checkbox>
        )}
      </div>
      <Thought />
      {isSearch && <Legend terms={SEARCH_TERMS} />}
    </Card>
  )
}
