import type { Tune } from './tunes'

/** A running AudioContext costs CPU even when silent, so it is suspended this long after the last tune ends. */
const REST_AFTER_MS = 500

let context: AudioContext | undefined
let restTimer: number | undefined
let busyUntil = 0

/** `volume` runs from 0 to 1. */
export function playTune({ wave, loudness, beatSeconds, notes }: Tune, volume: number): void {
  const audio = (context ??= new AudioContext({ latencyHint: 'balanced' }))
  void audio.resume()
  notes.forEach((note, index) => {
    const start = audio.currentTime + index * beatSeconds
    const end = start + 2 * beatSeconds
    const voice = new OscillatorNode(audio, { type: wave, frequency: 440 * 2 ** (note / 12) })
    const envelope = new GainNode(audio, { gain: 0 })
    envelope.gain.setValueAtTime(0, start)
    // Squared, because the ear hears loudness on a roughly logarithmic scale.
    envelope.gain.linearRampToValueAtTime(0.5 * loudness * volume ** 2, start + 0.004)
    envelope.gain.exponentialRampToValueAtTime(0.0001, end)
    voice.connect(envelope).connect(audio.destination)
    voice.start(start)
    voice.stop(end)
    busyUntil = Math.max(busyUntil, end)
  })
  clearTimeout(restTimer)
  restTimer = setTimeout(() => void audio.suspend(), (busyUntil - audio.currentTime) * 1000 + REST_AFTER_MS)
}
