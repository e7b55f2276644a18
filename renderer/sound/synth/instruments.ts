/** A sine wave: its frequency as a multiple of the note's, its level, and the seconds in which it falls to 1/e, if it does. */
export type Overtone = [ratio: number, level: number, decay?: number]

/** A burst of noise in a band around `hz`: a breath, a mallet's knock, or all of a shaker. */
export interface Noise {
  hz: number
  level: number
  decay: number
}

export interface Instrument {
  /** Decays are those of the A at 440 Hz. Lower notes ring longer. */
  overtones: Overtone[]
  /** In seconds. */
  attack: number
  /** The seconds for which it rings on after a note's end. */
  release: number
  /** How long a struck note lasts. Without it, a note is held as long as it is written. */
  seconds?: number
  /** How much longer each overtone's attack is than the one's below, as when a filter opens. */
  bloom?: number
  /** The level of two copies, one a little sharp and one a little flat. */
  chorus?: number
  /** In cents. */
  vibrato?: number
  /** The share by which a note begins sharp, as a drum's skin does. */
  bend?: number
  noise?: Noise
  /** In dB, so that all sound about as loud at the same level. */
  trim?: number
}

/** Overtones at 1, 2, 3… times the note's frequency. With a `decay`, the higher ones die sooner, as a string's do. */
const harmonics = (levels: number[], decay?: number): Overtone[] =>
  levels.map((level, index) => [index + 1, level, decay && decay / (1 + 0.55 * index)])

// prettier-ignore
const PITCHED = {
  marimba: {
    overtones: [[1, 1, 0.3], [2, 0.08, 0.15], [3.98, 0.4, 0.07], [9.9, 0.12, 0.02]],
    attack: 0.003, release: 0.5, seconds: 1, noise: { hz: 1200, level: 0.25, decay: 0.008 }, trim: 2,
  },
  vibraphone: {
    overtones: [[1, 1, 0.95], [2, 0.16, 0.5], [3, 0.05, 0.3], [4, 0.32, 0.25], [10, 0.06, 0.04]],
    attack: 0.003, release: 0.45, seconds: 1.8, chorus: 0.14, noise: { hz: 1500, level: 0.12, decay: 0.006 }, trim: 1,
  },
  celesta: {
    overtones: [[1, 1, 0.9], [2, 0.32, 0.55], [3, 0.1, 0.3], [4.07, 0.16, 0.16], [5.43, 0.07, 0.06]],
    attack: 0.003, release: 1, seconds: 1.7, chorus: 0.1, trim: 1,
  },
  kalimba: {
    overtones: [[1, 1, 0.55], [2, 0.2, 0.25], [3, 0.1, 0.12], [5.9, 0.3, 0.035]],
    attack: 0.002, release: 0.7, seconds: 1.3, bend: 0.008, noise: { hz: 700, level: 0.3, decay: 0.012 }, trim: 2,
  },
  steelPan: {
    overtones: [[1, 1, 0.5], [2.003, 0.75, 0.36], [3, 0.3, 0.22], [4.01, 0.17, 0.14], [5.03, 0.06, 0.08]],
    attack: 0.004, release: 0.45, seconds: 1.3, bloom: 2.5, chorus: 0.14, bend: 0.006, trim: 1,
  },
  electricPiano: {
    overtones: [...harmonics([1, 0.5, 0.2, 0.13, 0.06, 0.03], 1), [7.02, 0.09, 0.05]],
    attack: 0.004, release: 0.25, seconds: 1.9, chorus: 0.16, trim: 1,
  },
  harp: {
    overtones: harmonics([1, 0.55, 0.3, 0.16, 0.1, 0.05, 0.03], 0.6),
    attack: 0.004, release: 0.8, seconds: 1.4, noise: { hz: 900, level: 0.1, decay: 0.01 }, trim: 1,
  },
  guitar: {
    overtones: harmonics([1, 0.8, 0.55, 0.3, 0.08, 0.16, 0.14, 0.08, 0.04], 0.5),
    attack: 0.003, release: 0.2, seconds: 1.3, bend: 0.004, noise: { hz: 220, level: 0.3, decay: 0.02 }, trim: 1,
  },
  banjo: {
    overtones: harmonics([0.7, 1, 0.8, 0.6, 0.45, 0.3, 0.14, 0.16, 0.12, 0.08], 0.26),
    attack: 0.002, release: 0.25, seconds: 0.8, bend: 0.01, noise: { hz: 1400, level: 0.3, decay: 0.008 }, trim: -1,
  },
  pluckedBass: {
    overtones: harmonics([1, 0.7, 0.42, 0.24, 0.14, 0.08, 0.05, 0.03], 0.42),
    attack: 0.007, release: 0.14, seconds: 1.6, bend: 0.008, noise: { hz: 300, level: 0.15, decay: 0.015 },
  },
  bowedBass: {
    overtones: harmonics([1, 0.6, 0.36, 0.2, 0.12, 0.07, 0.04]),
    attack: 0.07, release: 0.3, bloom: 0.4, trim: -3,
  },
  flute: {
    overtones: harmonics([1, 0.36, 0.16, 0.06, 0.03]),
    attack: 0.04, release: 0.16, bloom: 0.3, vibrato: 10, noise: { hz: 1800, level: 0.12, decay: 0.07 }, trim: -2,
  },
  clarinet: {
    overtones: harmonics([1, 0.07, 0.5, 0.09, 0.24, 0.05, 0.09, 0.02, 0.03]),
    attack: 0.03, release: 0.14, bloom: 0.2, vibrato: 4, noise: { hz: 1300, level: 0.05, decay: 0.05 }, trim: -2,
  },
  accordion: {
    overtones: harmonics([1, 0.55, 0.55, 0.28, 0.24, 0.12, 0.1, 0.05]),
    attack: 0.022, release: 0.1, bloom: 0.12, chorus: 0.3, trim: -2,
  },
  horn: {
    overtones: harmonics([1, 0.75, 0.48, 0.28, 0.15, 0.08, 0.04]),
    attack: 0.028, release: 0.18, bloom: 0.45, chorus: 0.1, vibrato: 4, bend: -0.012, trim: -2,
  },
  strings: {
    overtones: harmonics([1, 0.55, 0.36, 0.26, 0.18, 0.12, 0.08, 0.05, 0.03]),
    attack: 0.1, release: 0.45, bloom: 0.2, chorus: 0.33, vibrato: 7, trim: -2,
  },
  pad: {
    overtones: harmonics([1, 0.4, 0.2, 0.12, 0.05, 0.03]),
    attack: 0.25, release: 0.8, bloom: 0.2, chorus: 0.3, trim: -2,
  },
} satisfies Record<string, Instrument>

/** Drums are played at the A of 440 Hz, so a ratio of 0.25 is 110 Hz. */
export const DRUM_PITCH = 69

// prettier-ignore
const DRUMS = {
  kick: {
    overtones: [[0.14, 1, 0.075], [0.27, 0.3, 0.04]],
    attack: 0.003, release: 0.3, seconds: 0.35, bend: 1, noise: { hz: 700, level: 0.1, decay: 0.006 },
  },
  tom: {
    overtones: [[0.25, 1, 0.12], [0.39, 0.45, 0.07], [0.55, 0.25, 0.04]],
    attack: 0.003, release: 0.4, seconds: 0.5, bend: 0.35, noise: { hz: 500, level: 0.3, decay: 0.015 }, trim: -1,
  },
  conga: {
    overtones: [[0.5, 1, 0.06], [0.76, 0.4, 0.035], [1.15, 0.25, 0.02]],
    attack: 0.002, release: 0.3, seconds: 0.3, bend: 0.15, noise: { hz: 1500, level: 0.3, decay: 0.007 }, trim: -4,
  },
  woodBlock: {
    overtones: [[1.9, 1, 0.018], [3.1, 0.45, 0.011], [4.7, 0.2, 0.006]],
    attack: 0.001, release: 0.15, seconds: 0.12, noise: { hz: 1800, level: 0.3, decay: 0.004 }, trim: -12,
  },
  drip: {
    overtones: [[2.6, 1, 0.03], [5.2, 0.1, 0.015]],
    attack: 0.002, release: 0.2, seconds: 0.18, bend: -0.5, trim: -13,
  },
  brush: {
    overtones: [[0.43, 0.25, 0.03]],
    attack: 0.004, release: 0.3, seconds: 0.3, noise: { hz: 2300, level: 1, decay: 0.055 }, trim: -10,
  },
  shaker: {
    overtones: [],
    attack: 0.012, release: 0.15, seconds: 0.15, noise: { hz: 4800, level: 1, decay: 0.025 }, trim: -16,
  },
  surf: {
    overtones: [],
    attack: 0.7, release: 1.5, seconds: 2, noise: { hz: 900, level: 1, decay: 0.7 }, trim: -11,
  },
} satisfies Record<string, Instrument>

export type InstrumentName = keyof typeof PITCHED
export type DrumName = keyof typeof DRUMS

export const INSTRUMENTS: Record<InstrumentName | DrumName, Instrument> = { ...PITCHED, ...DRUMS }
