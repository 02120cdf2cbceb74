/** The words for a brain's failure. This module also runs in the browser. */
import { Fault, MOST_EFFORT } from "../../../src/engine/brains/own/guards"
import { Name } from "../../../src/engine/ghost"
import { quoted, UserError } from "../../support/errors"

const CAUSES: Record<Fault, string> = {
  [Fault.Threw]: "threw an error",
  [Fault.NeverReturned]: `did not return within ${MOST_EFFORT} steps of work`,
  [Fault.IllegalTurn]: "chose a turn that is not among the ghost's exits",
  [Fault.DividedByZero]: "divided by zero",
  [Fault.TooLarge]: "divided with a number of more than 32 bits",
  [Fault.NoSuchItem]: "read past the end of a list",
}

export class BrainFailure extends UserError {
  constructor(brain: string, ghost: Name, fault: Fault, round: number, frame: number, detail?: string) {
    const cause = CAUSES[fault] + (detail ? `, ${quoted(detail)},` : "")
    super(`the brain ${quoted(brain)} ${cause} for ${Name[ghost]} on frame ${frame} of round ${round}`)
  }
}
