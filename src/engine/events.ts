/** Events tell the video and the audio what happened in a frame. The rules themselves never read them. */
export enum GameEvent {
  PhaseChanged = 0x1,
  AteDot = 0x2,
  AteEnergizer = 0x4,
  AteGhost = 0x8,
  AteFruit = 0x10,
  Scored = 0x20,
  ExtraLife = 0x40,
  /** A ghost changed its place or its mode, or flashed. */
  GhostChanged = 0x80,
  FruitChanged = 0x100,
}

/** The events since the last takeEvents(), as one bit each. */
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
