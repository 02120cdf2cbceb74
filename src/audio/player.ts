/** One voice. An effect plays once, over a loop that resumes after it; the lower Tune outranks the higher. */
import { Tune, TUNES } from "../generated/tunes"
import { playTone } from "../platform/piezo"

const NOTE_BYTES = 3
const LOUDEST = 4
/** A little over a frame, so that notes join. A tone stops by itself, which is how rests and silence work. */
const MILLISECONDS_PER_FRAME = 17
/** Periods are scaled by this over 16. */
export const AS_WRITTEN = 16

let volume = 0
let playing = Tune.None
let nextNote = 0
let framesLeft = 0
let loop = Tune.None
let loopPitch = AS_WRITTEN

/** From 0, at which nothing at all reaches the piezo, to 4. */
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

/** @inline Once a frame. */
export function advanceTune(): void {
  if (--framesLeft === 0) playNextNote()
}

function playNextNote(): void {
  if (playing !== Tune.None && nextNote === TUNES[playing].length) start(loop)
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
