/** A MIDI note number: 60 is middle C, and one more is a semitone higher. */
export type Pitch = number

/** Semitones above the tonic. */
const MODES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  minor: [0, 2, 3, 5, 7, 8, 10],
}

export interface Key {
  /** A letter with any accidental, such as `Bb`. */
  tonic: string
  mode: keyof typeof MODES
}

/** Semitones above the root. The second is the third or what stands for it, and the next is the fifth. */
const CHORD_KINDS: Record<string, number[] | undefined> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  sus: [0, 5, 7],
  '7': [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
}

/** In pitch classes, from 0 for C. */
export interface Chord {
  /** Root first. */
  tones: number[]
  bass: number
}

export const pitchClassOf = (pitch: Pitch): number => ((pitch % 12) + 12) % 12

/** The one pitch of that class in the octave from `lowest` up. */
export const inOctaveFrom = (lowest: Pitch, pitchClass: number): Pitch => lowest + pitchClassOf(pitchClass - lowest)

const semitonesAboveC = ([letter, accidental]: string): number =>
  MODES.major['CDEFGAB'.indexOf(letter)] + Number(accidental === '#') - Number(accidental === 'b')

/** Reads a name such as `F#5`. */
export function parsePitch(name: string): Pitch {
  if (!/^[A-G][#b]?\d$/.test(name)) throw new Error(`"${name}" is not a note.`)
  return 12 * (Number(name.at(-1)) + 1) + semitonesAboveC(name)
}

/** Reads a symbol such as `Gm7` or `C/E`. */
export function parseChord(symbol: string): Chord {
  const [, root, kind, bass = root] = /^([A-G][#b]?)(\w*)(?:\/([A-G][#b]?))?$/.exec(symbol) ?? []
  const intervals = CHORD_KINDS[kind]
  if (!intervals) throw new Error(`"${symbol}" is not a chord.`)
  return {
    tones: intervals.map((interval) => pitchClassOf(semitonesAboveC(root) + interval)),
    bass: pitchClassOf(semitonesAboveC(bass)),
  }
}

/** The key's pitch classes, tonic first. */
export const scaleOf = ({ tonic, mode }: Key): number[] =>
  MODES[mode].map((interval) => pitchClassOf(semitonesAboveC(tonic) + interval))

/** Degree 1 is the tonic in the octave from `lowest` up, and 8 the next tonic. */
export function pitchOfDegree({ tonic, mode }: Key, lowest: Pitch, degree: number): Pitch {
  const octaves = Math.floor((degree - 1) / 7)
  return inOctaveFrom(lowest, semitonesAboveC(tonic)) + 12 * octaves + MODES[mode][degree - 1 - 7 * octaves]
}

/** The degree that is `steps` up the key's pentatonic scale, which has no semitones and so suits any of its chords. */
export function pentatonicDegree({ mode }: Key, steps: number): number {
  const degrees = MODES[mode][2] === 4 ? [1, 2, 3, 5, 6] : [1, 3, 4, 5, 7]
  return 7 * Math.floor(steps / 5) + degrees[steps % 5]
}
