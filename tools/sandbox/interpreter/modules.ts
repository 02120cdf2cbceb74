/** The two modules that a user's file can import in the sandbox, and what each takes from guest.ts. */
import type * as guest from "./guest"

export const INTERFACE = "dotcade/brain"
/** These are variables, which the game sets before each decision. */
export const API_VARIABLES: string[] = ["score", "lives", "level"] satisfies (keyof typeof guest)[]
const API_CONSTANTS: string[] = [
  "ALL_MODES",
  "Direction",
  "Mode",
  "Name",
  "pacman",
  "ghost",
  "ahead",
  "isWall",
  "neighbours",
  "exits",
  "distance",
  "route",
  "dots",
  "energizers",
  "hasDot",
  "hasEnergizer",
  "mode",
  "frightLeft",
  "frame",
  "fruit",
  "random",
  "clone",
] satisfies (keyof typeof guest)[]
export const API_NAMES = [...API_CONSTANTS, ...API_VARIABLES]

/** Only the code that with-guards.ts inserts may import this one. */
export const GUARDS_MODULE = "dotcade/guards"
export const GUARDS = ["spend", "item", "quotient", "remainder"] satisfies (keyof typeof guest)[]
