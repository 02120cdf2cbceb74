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
  /** What update() may also return: to start the chosen game if it is paid for, or to remain where it is. */
  NewGame,
  Stay,
}

export const LAST_ATTRACT_SCREEN = ScreenId.HighScores

export interface Screen {
  enter: (from: ScreenId) => void
  /** Once a frame, with the frames since it was entered and since anything was pressed. */
  update: (age: number, idle: number) => ScreenId
}

/** The arcade's 60.606 frames a second. */
export const FRAME_MILLISECONDS = 16.5
export const SECONDS = 60
export const INTERMISSION_FRAMES = 6 * SECONDS + 30

/** 0 to 2 for the scene that follows a level, or -1 for none. */
export function intermissionAfter(level: number): number {
  return level === 2 ? 0 : level === 5 ? 1 : level === 9 || level === 13 || level === 17 ? 2 : -1
}
