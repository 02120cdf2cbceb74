/** What one ghost has most lately worked out, at the moment of the game that is in view. */
import { signal } from "@preact/signals"
import { VNode } from "preact"
import { useEffect } from "preact/hooks"
import { ghostNames } from "../folder/ghost-names"
import { thinking, useLive } from "../machine/state"
import { Card, Checkbox, Legend } from "../ui/parts"

const HOW_TO_BEGIN =
  "No search yet. Start a game with GHOSTS set to DIJKSTRA, ASTAR, TEAM or TRACKER, or to a brain of your own."

const SEARCH_TERMS = {
  Start: "The next junction at which the ghost must choose",
  Goal: "The tile that it wants to reach",
  Settled: "A junction whose shortest way from the start is known. Its number is that way's length in tiles.",
  Frontier: "A junction that has been reached, though there may be a shorter way to it",
  Route: "The shortest way to the goal, once it is known",
}

/** A ghost's number, or "" for each in turn. */
const chosenGhost = signal("0")
const showsRival = signal(false)

function Thought(): VNode {
  const sentence = useLive(({ thought }) => thought?.sentence ?? HOW_TO_BEGIN)
  const svg = useLive(({ thought }) => thought?.svg ?? "")
  return (
    <>
      <div id="search-picture" dangerouslySetInnerHTML={{ __html: svg }} />
      <p id="search-hint">{sentence}</p>
    </>
  )
}

export function ThinkingCard(): VNode {
  const isSearch = useLive(({ thought }) => thought?.isSearch)
  useEffect(() => {
    thinking.value = {
      ghost: chosenGhost.value ? Number(chosenGhost.value) : undefined,
      showsRival: showsRival.value,
      names: ghostNames.value,
    }
    return () => void (thinking.value = undefined)
  }, [chosenGhost.value, showsRival.value, ghostNames.value])
  return (
    <Card title="Watch a ghost think">
      <div class="row">
        <select
          id="searcher"
          aria-label="Whose search"
          value={chosenGhost.value}
          onChange={(event) => (chosenGhost.value = event.currentTarget.value)}
        >
          {ghostNames.value.map((name, ghost) => (
            <option value={ghost}>{name}</option>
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
