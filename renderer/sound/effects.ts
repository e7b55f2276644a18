// Every sound effect, in degrees of the scale, so that it is in the key of whichever piece is playing.
import type { SignName } from '../../shared/rules/game'
import { pentatonicDegree, pitchOfDegree, type Key } from './score/pitch'
import { DRUM_PITCH, type DrumName, type InstrumentName } from './synth/instruments'
import type { Note } from './synth/sampler'

/** One instrument's share of an effect. */
type Voice = (key: Key, climb: number) => Note[]

/** G3. Degree 1 is the tonic in the octave from here up, 8 is the next tonic, and −6 the one below. */
const LOWEST_TONIC = 55

/** `level` is in dB. Each note lasts one `step`, in seconds, and the last is left to ring for another. A null is a rest. */
function notesOf(instrument: Note['instrument'], level: number, step: number, pitches: (number | null)[]): Note[] {
  return pitches.flatMap((pitch, index) => {
    const seconds = index === pitches.length - 1 ? 2 * step : step
    return pitch === null ? [] : [{ instrument, pitch, time: index * step, seconds, level: 10 ** (level / 20) }]
  })
}

const melody =
  (instrument: InstrumentName, level: number, step: number, ...degrees: (number | null)[]): Voice =>
  (key) =>
    notesOf(
      instrument,
      level,
      step,
      degrees.map((degree) => (degree === null ? null : pitchOfDegree(key, LOWEST_TONIC, degree))),
    )

const strokes =
  (drum: DrumName, level: number, step = 0.1, count = 1): Voice =>
  () =>
    notesOf(drum, level, step, Array<number>(count).fill(DRUM_PITCH))

/** The steps of the pentatonic scale that quick meals in a row can climb. */
export const MOST_CLIMB = 7

const bite: Voice = (key, climb) => {
  const from = 3 + Math.min(climb, MOST_CLIMB)
  return melody('marimba', -23.5, 0.06, pentatonicDegree(key, from), pentatonicDegree(key, from + 2))(key, climb)
}

const turn = (degree: number): Voice[] => [melody('marimba', -35, 0.03, degree)]
const star = (degree: number): Voice[] => [melody('celesta', -23, 0.2, degree), melody('harp', -28, 0.2, degree - 7)]

/** Those that can sound at every step are short and quiet. The first five twists have only their meals' sounds. */
const CUES = {
  exit: [melody('harp', -27, 0.06, 5, 8, 10, 12), melody('celesta', -27, 0.12, null, null, 15)],
  gem: [melody('celesta', -28, 0.05, 12, 15, 17, 19)],
  poison: [melody('clarinet', -23, 0.08, 4, 3, 0), strokes('drip', -24)],
  keys: [melody('vibraphone', -27, 0.05, 8, 12, 15), strokes('woodBlock', -28)],
  crates: [melody('pluckedBass', -25, 0.05, -6), strokes('brush', -25)],
  shells: [strokes('woodBlock', -22, 0.035, 3), melody('kalimba', -29, 0.05, 12)],
  order: [melody('vibraphone', -27, 0.09, 8, 9)],
  mice: [melody('flute', -32, 0.04, 17, 19, 17)],
  lasso: [melody('harp', -26, 0.03, 1, 3, 5, 8, 12, 15)],
  prowlers: [melody('pluckedBass', -31, 0.05, -6, -4)],
  arrows: [melody('kalimba', -28, 0.035, 5, 12), strokes('shaker', -24)],
  ice: [melody('celesta', -39, 0.03, 19)],
  dark: [melody('vibraphone', -27, 0.1, 1, 5, 9)],
  moult: [strokes('brush', -27, 0.05, 3), melody('guitar', -30, 0.05, 5, 3, 1)],
  reverse: [melody('kalimba', -26, 0.06, 12, 5, 5, 12)],
  mirror: [melody('vibraphone', -27, 0.11, 12, 8)],
  lace: [melody('harp', -28, 0.035, 10, 12)],
  echo: [melody('vibraphone', -31, 0.16, 12), melody('vibraphone', -37, 0.16, null, 12, 12)],
  trail: [melody('guitar', -28, 0.05, 1, 5)],
  'power-ups': [melody('steelPan', -26, 0.05, 5, 8, 10, 12, 15)],
  gravity: [strokes('kick', -27), melody('pluckedBass', -28, 0.045, -2, -6), strokes('brush', -29)],
  // In a fight, a warning is left hanging on the second degree, a hit leaps up, and a lost life falls but stops short of the tonic.
  threat: [melody('horn', -25, 0.07, 2, null, 2), strokes('woodBlock', -23, 0.14, 2)],
  hit: [strokes('kick', -25), melody('steelPan', -26, 0.055, 8, 12, 15), melody('horn', -28, 0.11, 5, 8)],
  hurt: [strokes('tom', -24, 0.09, 2), melody('guitar', -24, 0.09, 6, 4, 2)],
  perk: [melody('steelPan', -27, 0.045, 8, 12), strokes('woodBlock', -28)],
  tongue: [melody('kalimba', -29, 0.03, 5, 12)],
  bramble: [strokes('brush', -29, 0.04, 2), melody('pluckedBass', -31, 0.05, -6)],
  danger: [strokes('tom', -25, 0.12, 3), melody('horn', -26, 0.12, 1, 2, 2)],
} satisfies Partial<Record<SignName, Voice[]>>

// prettier-ignore
const EFFECTS = {
  ...CUES,

  // The notes of the tonic chord, so that any way of steering makes a tune.
  down: turn(1),
  left: turn(3),
  right: turn(5),
  up: turn(8),
  ate: [bite, strokes('conga', -31)],
  bumped: [melody('pluckedBass', -27, 0.04, -6), strokes('tom', -30)],
  died: [strokes('tom', -22), melody('guitar', -23, 0.13, 5, 3, 2, 1), melody('pluckedBass', -23, 0.195, null, null, -6)],
  beaten: [melody('clarinet', -23, 0.17, 5, 4, 3, 1), melody('pluckedBass', -24, 0.17, -2, null, null, -6)],
  leftRoom: [melody('marimba', -26, 0.08, 5, 8, 10, 12), melody('horn', -28, 0.16, 1, 5)],
  bought: [melody('celesta', -26, 0.06, 12, 15), strokes('woodBlock', -27, 0.05, 2)],
  gaveUp: [melody('vibraphone', -24, 0.15, 8, 5)],
  cleared: [melody('harp', -26, 0.045, 1, 3, 5, 8, 10, 12, 15)],
  record: [melody('vibraphone', -24, 0.085, 5, 8, 10, 12), melody('celesta', -27, 0.17, null, null, 15)],
  medal: [melody('celesta', -25, 0.09, 12, 12, 15, 19), melody('horn', -26, 0.135, 5, null, 8)],
  won: [
    melody('marimba', -27, 0.1, 5, 8, 10, 12, null, 10, 15),
    melody('horn', -27, 0.2, 1, 3, 5, 8),
    melody('pluckedBass', -27, 0.3, -6, -2, -6),
  ],
  'star-1': star(12),
  'star-2': star(15),
  'star-3': [...star(17), melody('celesta', -29, 0.07, null, null, 15, 19)],

  focus: [melody('marimba', -38, 0.02, 12)],
  press: [melody('marimba', -33, 0.03, 8), strokes('woodBlock', -34)],
  open: [melody('harp', -34, 0.045, 5, 8, 12)],
  close: [melody('harp', -35, 0.045, 8, 5, 1)],
  refused: [melody('marimba', -30, 0.09, 2, 1), strokes('conga', -35, 0.09, 2)],
} satisfies Record<string, Voice[]>

export type EffectName = keyof typeof EFFECTS

export const EFFECT_NAMES = Object.keys(EFFECTS) as EffectName[]

export const hasEffect = (cue: SignName): cue is keyof typeof CUES => cue in CUES

/** An effect that is to be played. */
export interface Effect {
  name: EffectName
  /** From -1 for left to 1 for right. */
  pan?: number
  /** For a meal: the quick meals in a row before it. */
  climb?: number
  /** It waits so long, for a fall on the board. */
  delayMs?: number
}

export const notesOfEffect = ({ name, climb = 0 }: Effect, key: Key): Note[] =>
  EFFECTS[name].flatMap((voice) => voice(key, climb))
