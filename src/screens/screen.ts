/** What a screen is. The order of the numbers means nothing. */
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
  /** What update() returns to remain where it is. */
  Stay,
}

export enum ScreenKind {
  /** START plays, the stick opens the game menu, and holding both buttons opens the service menu. */
  Attract,
  Menu,
  /** A game is in progress. It ends if it is left alone for long. */
  Game,
  /** COIN adds no credit here. */
  Service,
}

export interface Screen {
  id: ScreenId
  kind: ScreenKind
  /** The set of screens that it may give way to. */
  leadsTo: number
  enter: (from: ScreenId) => void
  /** Once a frame, with the frames since it was entered and since any switch changed. */
  update: (age: number, idle: number) => ScreenId
  leave?: () => void
}

export function anyOf(...screens: ScreenId[]): number {
  let set = 0
  for (const screen of screens) set |= 1 << screen
  return set
}

/** The screens to which the switches can lead from any attract screen. */
export const FROM_ATTRACT = anyOf(ScreenId.Title, ScreenId.GameMenu, ScreenId.Play, ScreenId.Service)

/** The arcade's 60.606 frames a second. */
export const FRAME_MILLISECONDS = 16.5
export const SECONDS = 60
/** Ten minutes. A game in which no switch changes for this many frames has been abandoned. */
export const ABANDONED_AFTER = 36364
export const INTERMISSION_FRAMES = 6 * SECONDS + 30

/** 0 to 2 for the scene that follows a level, or -1 for none. */
export function intermissionAfter(level: number): number {
  return level === 2 ? 0 : level === 5 ? 1 : level === 9 || level === 13 || level === 17 ? 2 : -1
}
