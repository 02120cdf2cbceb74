/** Finds a pattern: a beam search over turns, on the engine itself, which goes back by its snapshots. */
import { feast } from "../../src/engine/collisions"
import { game, Phase } from "../../src/engine/game"
import { FIELD_COLUMNS, FIELD_TILES, has, opposite, tileAhead } from "../../src/engine/geometry"
import { pacman } from "../../src/engine/pacman"
import { food, player } from "../../src/engine/player"
import { round } from "../../src/engine/round"
import { maze, tileFlags } from "../../src/engine/setup"
import { restoreGame, saveGame, snapshotBytes } from "../../src/engine/snapshot"
import { HostSetup } from "../content/game-setup"
import { DIRECTIONS } from "../content/maze/grid"
import { driveTo, startRound, Turn } from "../content/pattern"

/** Routes compete with those that have taken about as long. */
const FRAMES_PER_SLICE = 40
const SLICES = 300
/** A pass gives up once this many slices in a row have eaten no more than the best before them. */
const PATIENCE = 45
/** In dots: what each stray patch of them, each tile to the nearest, and each turn counts for. */
const [PATCH_COST, TILE_COST, TURN_COST] = [7, 0.7, 0.15]

export interface Pass {
  width: number
  mayReverse: boolean
}

const PASSES: Pass[] = [
  ...[10, 30, 100, 300].map((width) => ({ width, mayReverse: false })),
  ...[30, 120].map((width) => ({ width, mayReverse: true })),
]

export interface Quest {
  /** One pattern must clear them all. They may differ only in their level. */
  setups: HostSetup[]
  /** The pause for an eaten ghost depends on what came before the round, so a pattern for any game must eat none. */
  sparesGhosts?: boolean
  passes?: Pass[]
  onProgress?: (text: string) => void
}

interface Route {
  turn?: Turn
  before?: Route
  turns: number
  cost: number
  /** By setup, just after the turn. All but the first are worked out only if the route is taken further. */
  snapshots: Buffer[]
}

const seen = new Uint8Array(FIELD_TILES)
const queue = new Uint16Array(FIELD_TILES)
const depths = new Uint16Array(FIELD_TILES)

/** Roughly what is left to do: the dots, the patches that they lie in, and the way to the nearest. */
function workLeft(): number {
  let [end, patches, nearest] = [1, 0, 0]
  seen.fill(0)
  queue[0] = pacman.tile
  depths[0] = 0
  seen[pacman.tile] = 1
  for (let at = 0; at < end; at++) {
    const tile = queue[at]
    let joinsPatch = false
    for (const direction of DIRECTIONS) {
      if (!has(tileFlags[tile], direction)) continue
      const next = tileAhead(tile, direction)
      if (seen[next] === 2) joinsPatch = true
      if (seen[next]) continue
      seen[next] = 1
      depths[end] = depths[at] + 1
      queue[end++] = next
    }
    if (!food[tile]) continue
    seen[tile] = 2
    if (!joinsPatch) patches++
    nearest ||= depths[at]
  }
  return maze.foodCount - player.dotsEaten + patches * PATCH_COST + nearest * TILE_COST
}

/** Every turn off the straight that he is on. A dead end, and the start, allow going back in any case. */
function turnsAhead(mayReverse: boolean): Turn[] {
  const { heading } = pacman
  const back = opposite(heading)
  const turns =
    round.frame || !has(tileFlags[pacman.tile], back) ? [] : [{ tile: pacman.tile, direction: back }]
  let tile = pacman.tile
  for (let steps = 0; steps < FIELD_COLUMNS; steps++) {
    const sides = DIRECTIONS.filter(
      (direction) => direction !== heading && direction !== back && has(tileFlags[tile], direction),
    )
    const goesOn = has(tileFlags[tile], heading)
    if (steps || !round.frame) turns.push(...sides.map((direction) => ({ tile, direction })))
    if (steps && (sides.length ? mayReverse : !goesOn || steps === FIELD_COLUMNS - 1))
      turns.push({ tile, direction: back })
    if (!goesOn) break
    tile = tileAhead(tile, heading)
  }
  return turns
}

function turnsOf(route: Route): Turn[] {
  return route.before ? [...turnsOf(route.before), route.turn!] : []
}

function searchOnce(
  { setups, sparesGhosts, onProgress }: Quest,
  { width, mayReverse }: Pass,
): Turn[] | undefined {
  let bytes = 0
  const snapshot = (): Buffer => {
    const copy = Buffer.allocUnsafe((bytes ||= snapshotBytes()))
    saveGame(copy)
    return copy
  }
  const survives = (from: Buffer, turn: Turn): boolean => {
    let feasted = false
    restoreGame(from)
    driveTo(turn, sparesGhosts ? () => (feasted ||= feast.isOn) : undefined)
    return game.phase !== Phase.Caught && !feasted
  }
  const survivesEverywhere = ({ before, turn, snapshots }: Route): boolean =>
    !before || before.snapshots.slice(1).every((from) => survives(from, turn!) && snapshots.push(snapshot()))

  const slices = Array.from({ length: SLICES }, (): Route[] => [])
  slices[0].push({ turns: 0, cost: 0, snapshots: setups.map((setup) => (startRound(setup), snapshot())) })
  let [mostEaten, bestSlice] = [0, 0]
  for (const [slice, routes] of slices.entries()) {
    if (slice - bestSlice > PATIENCE) break
    const endings = new Map<number, number>()
    let taken = 0
    // A short turn may add to the slice in hand.
    while (taken < width && routes.sort((a, b) => a.cost - b.cost).length) {
      const route = routes.shift()!
      // Routes that end alike would all be caught alike.
      const ending = (route.turn?.tile ?? 0) * 4 + (route.turn?.direction ?? 0)
      const alike = endings.get(ending) ?? 0
      if (alike > width / 8 || !survivesEverywhere(route)) continue
      endings.set(ending, alike + 1)
      taken++
      restoreGame(route.snapshots[0])
      for (const turn of turnsAhead(mayReverse)) {
        if (!survives(route.snapshots[0], turn)) continue
        const isCleared = game.phase === Phase.Cleared
        const turns = route.turns + 1
        const next: Route = {
          turn,
          before: route,
          turns,
          cost: workLeft() + turns * TURN_COST,
          snapshots: [snapshot()],
        }
        if (player.dotsEaten > mostEaten) [mostEaten, bestSlice] = [player.dotsEaten, slice]
        if (!isCleared) slices[Math.floor(round.frame / FRAMES_PER_SLICE)]?.push(next)
        else if (survivesEverywhere(next)) return turnsOf(next)
      }
    }
    routes.length = 0
    onProgress?.(
      `Trying ${width} routes at a time${mayReverse ? ", with reversals" : ""}: ${mostEaten} of ${maze.foodCount} dots`,
    )
  }
  return undefined
}

export function findPattern(quest: Quest): Turn[] | undefined {
  for (const pass of quest.passes ?? PASSES) {
    const turns = searchOnce(quest, pass)
    if (turns) return turns
  }
  return undefined
}
