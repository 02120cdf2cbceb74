import { ahead, ALL_MODES, Direction, distance, exits, Ghost, Mode, mode, pacman, Tile } from "dotcade/brain"

// With this line, the game also calls `scatter` and `flee`.
export const modes = ALL_MODES

type State = "rest" | "ambush" | "chase" | "hide"

// Each ghost's state, by its name. Every round starts with these.
const states: State[] = ["rest", "rest", "rest", "rest"]

// The transitions: which state follows this one.
function nextState(me: Ghost, state: State): State {
  if (mode(me.name) === Mode.Frightened) return "hide"
  if (mode(me.name) === Mode.Scatter) return "rest"
  const steps = distance(me, pacman())
  if (state === "chase") return steps > 10 ? "ambush" : "chase"
  return steps < 5 ? "chase" : "ambush"
}

function update(me: Ghost): State {
  const state = nextState(me, states[me.name])
  if (state !== states[me.name]) console.log(states[me.name], "->", state)
  states[me.name] = state
  return state
}

// The actions: where a ghost goes in each state.
export function target(me: Ghost): Tile {
  const state = update(me)
  if (state === "chase") return pacman()
  if (state === "ambush") return ahead(pacman(), pacman().heading, 2 * me.name)
  return me.corner
}

// The game calls this in place of `target` while the ghosts scatter.
export function scatter(me: Ghost): Tile {
  return target(me)
}

// The game calls this at each junction while the ghost is blue.
export function flee(me: Ghost): Direction {
  update(me)
  return exits(me)[0]
}
