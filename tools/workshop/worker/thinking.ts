/** What one ghost has most lately worked out, at the moment of the game that is in view. */
import { ScreenKind } from "../../../src/screens/screen"
import type { Machine } from "../../machine/machine"
import { recentResults } from "../../support/remember"
import { describeDecision, drawDecision } from "./decision-view"
import type { PageFirmware } from "./open-firmware"
import type { Input, Thought } from "./protocol"
import { describeSearch, drawSearch } from "./search-view"

/** A picture is drawn again only when its subject changes. */
const lastPicture = recentResults<string>(1)

/** It is undefined until some ghost has searched, or has a brain of the user's. */
export function thoughtOf(
  { kind, moment, options, searches, userCode, maze: mazeNumber }: Machine,
  { mazes, catalogue, brains }: PageFirmware,
  { ghost: chosen, showsRival, names }: NonNullable<Input["thinking"]>,
): Thought | undefined {
  if (kind !== ScreenKind.Game) return undefined
  const maze = mazes[mazeNumber]
  const terrain = { grid: maze.layout.grid, graph: maze.graph }
  const pictureOf = (subject: unknown[], draw: () => string): string =>
    lastPicture(JSON.stringify([catalogue.checksums.maze[maze.name], ...subject]), draw)
  const search = searches.latest(moment, chosen)
  const ghost = chosen ?? search?.ghost
  const decision = userCode.outcomes.decisions.latest(
    moment,
    ({ question }) => (ghost ?? question.asker) === question.asker,
  )
  if (search) {
    // A brain that searches is asked for its target as each search begins, but only while its ghost is chasing.
    const isItsGoal = decision && decision.moment.frame >= (searches.before(search)?.moment.frame ?? 0)
    return {
      sentence: `${isItsGoal ? `${describeDecision(decision, moment, names)} ` : ""}${describeSearch(terrain, search, moment, names)}`,
      isSearch: true,
      svg: pictureOf([search.ghost, search.trip, search.guided, search.expansions, showsRival, names], () =>
        drawSearch(terrain, search, showsRival, names),
      ),
    }
  }
  if (decision)
    return {
      sentence: describeDecision(decision, moment, names),
      svg: pictureOf([decision.question, decision.target, decision.turn], () =>
        drawDecision(terrain.grid, decision),
      ),
    }
  if (brains.some(({ name }) => name === catalogue.ghosts[options.ghosts]))
    return {
      sentence: `Your brain has not been asked${chosen === undefined ? "" : ` about ${names[chosen]}`} in this round. Unless it uses ALL_MODES, it is asked only while a ghost is chasing.`,
    }
  return searches.latest(moment) && { sentence: `${names[ghost!]} has not searched in this round.` }
}
