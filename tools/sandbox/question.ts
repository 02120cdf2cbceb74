/** Assembles the question that is put to a user's brain or bot. */
import {
  Asker,
  GamePart,
  gamePart,
  GhostPart,
  ghostPart,
  positionPart,
  Question,
} from "../../src/engine/brains/user/hosted"
import { ghosts, Mode } from "../../src/engine/ghost"
import { setup } from "../../src/engine/setup"
import { FullQuestion, snapshotInParts } from "./look-ahead/position"

export function questionFrom(game: GamePart, ghostParts: GhostPart[]): Question {
  const { mode, frightLeft, ...rest } = game
  return {
    ...rest,
    ghosts: ghostParts.map(({ view }) => view),
    modes: [...ghostParts.map((part) => part.mode), mode],
    frightLeft: [...ghostParts.map((part) => part.frightLeft), frightLeft],
  }
}

/** Returns a question about the game that the engine in this process is playing. */
export function questionFor(asker: Asker, exits = 0, decides = Mode.Chase): Question {
  return questionFrom(
    gamePart(asker, exits, decides),
    ghosts.map(({ name }) => ghostPart(name)),
  )
}

/** Adds the position of the game that the engine in this process is playing. */
export function withPosition(question: Question): FullQuestion {
  const { mazeOnTour } = setup
  return {
    ...question,
    position: { ...positionPart(question.asker), snapshot: snapshotInParts(), mazeOnTour },
  }
}
