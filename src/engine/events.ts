/** What happened, for the picture and the sound to follow. The rules never read these. */
export enum GameEvent {
  PhaseChanged = 0x1,
  AteDot = 0x2,
  AteEnergizer = 0x4,
  AteGhost = 0x8,
  AteFruit = 0x10,
  Scored = 0x20,
  ExtraLife = 0x40,
  /** A ghost changed its place, its mood or its flash. */
  GhostChanged = 0x80,
  FruitChanged = 0x100,
}

/** Events since the last takeEvents(), one bit each. */
export let pendingEvents = 0

/** @inline */
export function emit(events: number): void {
  pendingEvents |= events
}

/** @inline */
export function takeEvents(): number {
  const events = pendingEvents
  pendingEvents = 0
  return events
}
