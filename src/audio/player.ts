/**
 * Plays tunes on the piezo, which has a single voice. A background loop plays until an effect interrupts it,
 * and restarts when the effect ends. When two tunes compete, the one with the lower Tune number wins.
 */
import { Tune, TUNES } from "../generated/tunes"
import { playTone } from "../platform/piezo"

const NOTE_BYTES = 3
const LOUDEST = 4
/**
 * This is slightly more than a frame, so that notes join up. Each tone stops by itself, so a rest needs no
 * command.
 */
const MILLISECONDS_PER_FRAME = 17
/**
 * The pitch at which a tune plays as written. A note's period is multiplied by the pitch and divided by 16.
 */
export const AS_WRITTEN = 16

let volume = 0
let playing = Tune.None
let nextNote = 0
let framesLeft = 0
let loop = Tune.None
let loopPitch = AS_WRITTEN

/** The level is from 0 to 4. At 0, nothing at all is sent to the piezo. */
export function setVolume(level: number): void {
  volume = level
}

function start(tune: Tune): void {
  playing = tune
  nextNote = 0
  framesLeft = 1
}

export function playEffect(tune: Tune): void {
  if (tune <= playing) start(tune)
}

/** @inline */
export function setLoop(tune: Tune, pitch: number): void {
  loopPitch = pitch
  if (tune === loop) return
  if (playing === loop || tune < playing) start(tune)
  loop = tune
}

export function silence(): void {
  loop = playing = Tune.None
}

/** Call this once a frame. @inline */
export function advanceTune(): void {
  if (--framesLeft === 0) playNextNote()
}

function playNextNote(): void {
  if (playing !== Tune.None && TUNES[playing][nextNote] === undefined) start(loop)
  if (playing === Tune.None) {
    framesLeft = 0
    return
  }
  const notes = TUNES[playing]
  framesLeft = notes[nextNote]
  let period = (notes[nextNote + 1] << 8) | notes[nextNote + 2]
  nextNote += NOTE_BYTES
  if (playing === loop) period = (period * loopPitch) >> 4
  if (period && volume)
    playTone(period, period >> (LOUDEST + 1 - volume), framesLeft * MILLISECONDS_PER_FRAME)
}
