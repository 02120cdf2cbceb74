/** Finds a pattern by a beam search over turns. It plays on the engine itself, and goes back by its snapshots. */
import { game, Phase } from "../../../src/engine/game"
import { player } from "../../../src/engine/player"
import { restoreGame, saveGame, snapshotBytes } from "../../../src/engine/snapshot"
import { HostSetup } from "../../content/game-setup"
import { startRound, Turn } from "../../content/pattern"
import { GoalName, GOALS } from "./goals"
import { EMPTY_ROUTE, extended, Route, turnsAhead, turnsOf } from "./routes"
import { WorkEstimator } from "./work-left"

/** The search goes through time in slices, and a route competes with the others that end in its slice. */
const FRAMES_PER_SLICE = 12
const SLICES = 1500
/** A pass gives up after this many slices in which no route has eaten more than the best before it. */
const PATIENCE = 120
/** A pass goes on for this many slices after its first route clears the level, in case a slower one is better. */
const SLICES_AFTER_CLEARING = 50
/** What an empty lap or a tight turn adds to a route's cost. As a last resort, nearly any route will do. */
const [FLAW_COST, LAST_RESORT_FLAW_COST] = [600, 50]
/** In a maze with more junctions than this, passes are narrower in proportion, since it has more turns and each costs more. */
const USUAL_JUNCTIONS = 60
/** Few routes bring all four ghosts to an energizer, so a search for points keeps more of them. */
const WIDER_FOR_SCORE = 3

export interface Pass {
  /** How many routes are taken further in each slice. */
  width: number
  /** Allows reversals at junctions, which always have to be timed to a frame or two. */
  isLastResort?: boolean
}

const PASSES: Pass[] = [{ width: 40 }, { width: 120 }, { width: 50, isLastResort: true }]
/** For ghosts whose every decision runs in the sandbox, which is far slower than the engine. */
export const NARROW_PASSES: Pass[] = [{ width: 5 }, { width: 15 }, { width: 10, isLastResort: true }]

export interface PatternRequest {
  /** One pattern must clear them all. They may differ only in their level. */
  setups: HostSetup[]
  goal?: GoalName
  /** The pause for an eaten ghost depends on what came before the round, so a pattern for any game must eat none. */
  sparesGhosts?: boolean
  /** The frames of slack that each turn should have. */
  slack?: number
  passes?: Pass[]
  onProgress?: (text: string) => void
}

interface Candidate {
  route: Route
  cost: number
  /** The game at the route's end, for each setup. All but the first are worked out only if the route is taken further. */
  snapshots: Buffer[]
  parent?: Candidate
}

function flawsOf({ emptyLaps, tightTurns }: Route): number {
  return emptyLaps + tightTurns
}

class Search {
  private readonly work: WorkEstimator
  private snapshotSize?: number

  constructor(private readonly request: PatternRequest) {
    this.work = new WorkEstimator(request.setups[0].maze.layout.grid)
  }

  /** Returns the cheapest route that it finds to clear the level. */
  run({ width: usualWidth, isLastResort = false }: Pass): Candidate | undefined {
    const { setups, goal = "time", onProgress } = this.request
    const forMaze = Math.min(USUAL_JUNCTIONS / setups[0].maze.graph.junctions, 1)
    const width = Math.ceil(usualWidth * forMaze * (goal === "score" ? WIDER_FOR_SCORE : 1))
    const flawCost = isLastResort ? LAST_RESORT_FLAW_COST : FLAW_COST
    const snapshots = setups.map((setup) => (startRound(setup), this.snapshot()))
    const slices = Array.from({ length: SLICES }, (): Candidate[] => [])
    slices[0].push({ route: EMPTY_ROUTE, cost: 0, snapshots })
    let best: Candidate | undefined
    let [mostEaten, lastSlice] = [0, PATIENCE]
    for (let slice = 0; slice <= Math.min(lastSlice, SLICES - 1); slice++) {
      for (const parent of this.cheapest(slices[slice].splice(0), width)) {
        restoreGame(parent.snapshots[0])
        for (const turn of turnsAhead(isLastResort)) {
          const next = this.taken(parent, turn, flawCost)
          if (!next) continue
          if (player.dotsEaten > mostEaten && !best)
            [mostEaten, lastSlice] = [player.dotsEaten, slice + PATIENCE]
          const { frames, pausedFrames } = next.route
          if (game.phase === Phase.Playing)
            slices[Math.max(Math.floor((frames - pausedFrames) / FRAMES_PER_SLICE), slice + 1)]?.push(next)
          else if ((!best || next.cost < best.cost) && this.holdsInOtherSetups(next)) {
            if (!best) lastSlice = slice + SLICES_AFTER_CLEARING
            best = next
          }
        }
      }
      const reversals = isLastResort ? ", with reversals" : ""
      onProgress?.(
        `Trying ${width} routes at a time${reversals}: ${mostEaten} of ${setups[0].maze.foodCount} dots`,
      )
    }
    return best
  }

  private snapshot(): Buffer {
    const copy = Buffer.allocUnsafe((this.snapshotSize ??= snapshotBytes()))
    saveGame(copy)
    return copy
  }

  private played(from: Buffer, route: Route, turn: Turn): Route | undefined {
    restoreGame(from)
    const next = extended(route, turn, this.request.slack)
    return this.request.sparesGhosts && next?.pausedFrames ? undefined : next
  }

  /** Leaves the engine at the end of the new route. */
  private taken(parent: Candidate, turn: Turn, flawCost: number): Candidate | undefined {
    const route = this.played(parent.snapshots[0], parent.route, turn)
    if (!route) return undefined
    const cost = GOALS[this.request.goal ?? "time"](route, this.work) + flawCost * flawsOf(route)
    return { route, cost, snapshots: [this.snapshot()], ...(parent.snapshots.length > 1 && { parent }) }
  }

  /** Whether the route's last turn is as safe, and as easy, in every other setup. */
  private holdsInOtherSetups({ route, snapshots, parent }: Candidate): boolean {
    return (parent?.snapshots.slice(1) ?? []).every((from) => {
      const there = this.played(from, route.before!, route.turn!)
      return there && there.tightTurns <= route.tightTurns && snapshots.push(this.snapshot())
    })
  }

  /** Takes only a few routes with the same last turn, since the ghosts would catch all such routes alike. */
  private cheapest(candidates: Candidate[], width: number): Candidate[] {
    const chosen: Candidate[] = []
    const endings = new Map<number, number>()
    for (const candidate of candidates.sort((a, b) => a.cost - b.cost)) {
      const { tile = 0, direction = 0 } = candidate.route.turn ?? {}
      const alike = endings.get(tile * 4 + direction) ?? 0
      if (alike > width / 8 || !this.holdsInOtherSetups(candidate)) continue
      endings.set(tile * 4 + direction, alike + 1)
      candidate.parent = undefined
      if (chosen.push(candidate) === width) break
    }
    return chosen
  }
}

/** Tries wider passes until one finds a route with no empty lap and no tight turn. Otherwise it returns the best so far. */
export function findPattern(request: PatternRequest): { turns: Turn[]; emptyLaps: number } | undefined {
  const search = new Search(request)
  let best: Candidate | undefined
  for (const pass of request.passes ?? PASSES) {
    if (pass.isLastResort && best) break
    const found = search.run(pass)
    if (found && (!best || found.cost < best.cost)) best = found
    if (best && !flawsOf(best.route)) break
  }
  return best && { turns: turnsOf(best.route), emptyLaps: best.route.emptyLaps }
}
