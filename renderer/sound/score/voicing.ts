// Turns the tokens of an accompaniment into pitches.
import { inOctaveFrom, pitchClassOf, type Chord, type Pitch } from './pitch'

/**
 * The pitches of a token of `harmony` or `arpeggio`. Every chord is voiced within the same octave, so common tones stay and the other
 * voices move by small steps. A seventh chord leaves its root to the bass.
 */
export function chordPitches(token: string, { tones }: Chord, lowest: Pitch): Pitch[] {
  const voices = tones
    .slice(-3)
    .map((tone) => inOctaveFrom(lowest, tone))
    .sort((a, b) => a - b)
  if (token === 'x') return voices
  if (!/^[1-6]$/.test(token)) throw new Error(`"${token}" is not a note of a chord.`)
  const index = Number(token) - 1
  return [voices[index % 3] + 12 * Math.floor(index / 3)]
}

/** E2. A small loudspeaker gives little of anything lower. */
const LOWEST_BASS = 40

/** The pitch of a token of `bass`. `scale` is the key's pitch classes. */
export function bassPitch(token: string, chord: Chord, next: Chord, scale: number[]): Pitch {
  const bass = inOctaveFrom(LOWEST_BASS, chord.bass)
  switch (token) {
    case '1':
      return bass
    case '3':
      return inOctaveFrom(bass, chord.tones[1])
    case '5':
      return inOctaveFrom(LOWEST_BASS, chord.tones[2])
    case '8':
      return bass + 12
    case '>': {
      const target = inOctaveFrom(LOWEST_BASS, next.bass)
      const side = Math.sign(bass - target) || -1
      // A tone of the chord comes first, since the chord may have altered the scale's.
      const neighbourOn = (side: number) =>
        [chord.tones, scale].flatMap((tones) =>
          [target + side, target + 2 * side].filter((pitch) => tones.includes(pitchClassOf(pitch))),
        )
      return [...neighbourOn(side), ...neighbourOn(-side)][0]
    }
    default:
      throw new Error(`"${token}" is not a note of the bass.`)
  }
}
