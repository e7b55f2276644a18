export interface Tune {
  wave: OscillatorType
  /** From 0 to 1. */
  loudness: number
  /** From one note's start to the next. */
  beatSeconds: number
  /** In semitones from the A of 440 Hz. */
  notes: number[]
}

export const TUNES = {
  turn: { wave: 'sine', loudness: 0.15, beatSeconds: 0.02, notes: [-7] },
  eat: { wave: 'triangle', loudness: 0.7, beatSeconds: 0.055, notes: [3, 10] },
  record: { wave: 'triangle', loudness: 0.7, beatSeconds: 0.08, notes: [10, 15, 19, 22] },
  death: { wave: 'sawtooth', loudness: 0.3, beatSeconds: 0.11, notes: [-12, -15, -19, -26] },
  win: { wave: 'triangle', loudness: 0.8, beatSeconds: 0.12, notes: [3, 7, 10, 15, 10, 15, 19, 22, 27] },
} satisfies Record<string, Tune>
