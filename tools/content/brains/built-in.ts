import { BRAINS } from "../../../src/engine/brains/catalogue"

/** The names in the engine's list before any brain of the user's joins it. */
export const BUILT_IN_BRAINS = BRAINS.map(({ name }) => name)
