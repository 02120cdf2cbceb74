/** The interface of a screen. The machine shows one at a time, and cabinet.ts switches between them. */
export enum ScreenId {
  Title,
  Cast,
  Demo,
  HighScores,
  GameMenu,
  Play,
  Intermission,
  NameEntry,
  Service,
  TestCard,
  SwitchTest,
  ClearScores,
  Retry,
  Versus,
  VersusResult,
  /** update() returns this to stay on the same screen. */
  Stay,
}

export enum ScreenKind {
  /**
   * Nobody is playing. START begins a game, the stick opens the game menu, and holding both buttons opens the
   * service menu.
   */
  Attract,
  Menu,
  /** A game is in progress. It ends if nobody touches the controls for ten minutes. */
  Game,
  /** COIN adds no credit on these screens. */
  Service,
}

export interface Screen {
  id: ScreenId
  kind: ScreenKind
  /** The screens that can follow this one, as a bit mask made with anyOf(). The monkey test checks it. */
  leadsTo: number
  enter: (from: ScreenId) => void
  /**
   * Called once a frame, and returns the next screen. `age` counts frames from 0 since the screen was entered.
   * `idle` counts frames since a switch last changed.
   */
  update: (age: number, idle: number) => ScreenId
  leave?: () => void
}

export function anyOf(...screens: ScreenId[]): number {
  let set = 0
  for (const screen of screens) set |= 1 << screen
  return set
}

/** The screens that the switches can lead to from any attract screen. */
export const FROM_ATTRACT = anyOf(ScreenId.Title, ScreenId.GameMenu, ScreenId.Play, ScreenId.Service)

/** The arcade runs at 60.606 frames a second. */
export const FRAME_MILLISECONDS = 16.5
/** The frames in a second, as in `8 * SECONDS`. */
export const SECONDS = 60
/** A game counts as abandoned if no switch changes for this many frames, which is ten minutes. */
export const ABANDONED_AFTER = 36364
export const INTERMISSION_FRAMES = 6 * SECONDS + 30

/** Returns the intermission that follows a level, from 0 to 2, or -1 if there is none. */
export function intermissionAfter(level: number): number {
  return level === 2 ? 0 : level === 5 ? 1 : level === 9 || level === 13 || level === 17 ? 2 : -1
}
