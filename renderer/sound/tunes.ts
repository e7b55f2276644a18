import type { Direction } from '../../shared/rules/board'
import type { CueName } from '../../shared/rules/game'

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
  cleared: { wave: 'triangle', loudness: 0.6, beatSeconds: 0.05, notes: [3, 7, 10, 15, 19, 22] },
  gaveUp: { wave: 'sine', loudness: 0.5, beatSeconds: 0.14, notes: [3, -2] },
  beaten: { wave: 'triangle', loudness: 0.6, beatSeconds: 0.16, notes: [-2, -5, -9] },
  bumped: { wave: 'square', loudness: 0.15, beatSeconds: 0.05, notes: [-24] },
} satisfies Record<string, Tune>

const tune = (wave: OscillatorType, loudness: number, beatSeconds: number, ...notes: number[]): Tune => ({
  wave,
  loudness,
  beatSeconds,
  notes,
})

/** Effects that can sound at every step are short and quiet. The first five twists have only their meals' sounds. */
export const EFFECT_TUNES: Partial<Record<CueName, Tune>> = {
  exit: tune('triangle', 0.6, 0.07, 10, 14, 17, 22),
  gem: tune('sine', 0.6, 0.05, 27, 31, 34, 39),
  poison: tune('square', 0.22, 0.07, -5, -6, -11),
  keys: tune('sine', 0.6, 0.045, 22, 27, 31),
  crates: tune('square', 0.2, 0.04, -26, -29),
  shells: tune('square', 0.14, 0.018, 20, 8, 14),
  order: tune('sine', 0.4, 0.09, 15, 17),
  mice: tune('sine', 0.25, 0.025, 34, 38, 34),
  lasso: tune('triangle', 0.5, 0.03, -9, -2, 3, 15),
  prowlers: tune('sawtooth', 0.12, 0.02, -20, -17),
  arrows: tune('triangle', 0.4, 0.03, 5, 17),
  ice: tune('sine', 0.1, 0.04, 29),
  dark: tune('sine', 0.35, 0.1, -9, -2, 7),
  moult: tune('sawtooth', 0.1, 0.02, 1, -3, 2, -5, -1),
  reverse: tune('triangle', 0.5, 0.06, 15, 3, 3, 15),
  mirror: tune('sine', 0.4, 0.11, 10, 3),
  lace: tune('sine', 0.4, 0.03, 19, 24),
  echo: tune('sine', 0.18, 0.16, 10, 10, 10),
  trail: tune('triangle', 0.35, 0.05, -2, 5),
  'power-ups': tune('square', 0.18, 0.045, 7, 12, 16, 19),
}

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
