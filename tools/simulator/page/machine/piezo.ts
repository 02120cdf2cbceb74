/** The piezo as a square wave. Like the real one it has one voice, and each tone stops by itself. */
import { Tone } from "../../../../src/platform/link-protocol"

const LOUDEST = 0.07

let voice: { audio: AudioContext; wave: OscillatorNode; volume: GainNode } | undefined

/** Browsers allow sound only after the user has done something. */
export function connectPiezo(): void {
  const wake = (): void => {
    if (!voice) {
      const audio = new AudioContext()
      voice = {
        audio,
        wave: new OscillatorNode(audio, { type: "square" }),
        volume: new GainNode(audio, { gain: 0 }),
      }
      voice.wave.connect(voice.volume).connect(audio.destination)
      voice.wave.start()
    }
    void voice.audio.resume()
  }
  for (const gesture of ["keydown", "pointerup", "gamepadconnected"]) addEventListener(gesture, wake)
}

export function playTone({ period, duty, milliseconds }: Tone): void {
  if (!voice) return
  const now = voice.audio.currentTime
  voice.wave.frequency.setValueAtTime(1e6 / period, now)
  voice.volume.gain
    .cancelScheduledValues(now)
    .setValueAtTime(LOUDEST * Math.sin((Math.PI * duty) / period), now)
    .setValueAtTime(0, now + milliseconds / 1000)
}
