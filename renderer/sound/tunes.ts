import type { Direction } from '../../shared/rules/board'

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
  turn: { wave: 'sine', loudness: 0.15, beatSeconds: 0.03, notes: [-9] },
  eat: { wave: 'triangle', loudness: 0.7, beatSeconds: 0.055, notes: [3, 10] },
  record: { wave: 'triangle', loudness: 0.7, beatSeconds: 0.08, notes: [10, 15, 19, 22] },
  medal: { wave: 'triangle', loudness: 0.7, beatSeconds: 0.09, notes: [15, 15, 19, 27] },
  died: { wave: 'sawtooth', loudness: 0.3, beatSeconds: 0.11, notes: [-12, -15, -19, -26] },
  won: { wave: 'triangle', loudness: 0.8, beatSeconds: 0.12, notes: [3, 7, 10, 15, 10, 15, 19, 22, 27] },
} satisfies Record<string, Tune>

const transposed = (tune: Tune, semitones: number): Tune => ({
  ...tune,
  notes: tune.notes.map((note) => note + semitones),
})

/** The notes of one chord, so that any way of steering makes a tune. */
const TURN_NOTES: Record<Direction, number> = { down: 0, left: 4, right: 7, up: 12 }
/** A pentatonic scale, which quick meals in a row climb. */
const CLIMB = [0, 2, 4, 7, 9, 12, 14, 16, 19]

export const turnTune = (direction: Direction): Tune => transposed(TUNES.turn, TURN_NOTES[direction])
export const mealTune = (quickMeals: number): Tune =>
  transposed(TUNES.eat, CLIMB[Math.min(quickMeals, CLIMB.length - 1)])
