// A jig for accordion and banjo. In the middle a flute takes a broad tune to the subdominant.
import { withEnding, type Piece, type Section } from '../score/notation'

const a: Section = {
  lead: 'accordion',
  chords: 'A | D | A | E | A | D | Bm | E',
  tune: `
    E4 A4 B4 C#5 - A4 | D5 - F#5 F#5 E5 D5 | C#5 - E5 E5 C#5 A4 | B4 - G#4 E4 - .
    E4 A4 B4 C#5 - A4 | D5 - F#5 A5 - F#5  | D5 C#5 B4 F#5 - D5 | B4 - - - . .`,
  counter: 'C#4 E4 | F#4 A4 | E4 C#4 | G#3 B3 | C#4 E4 | F#4 | F#4 D4 | E4 - F#4 G#4 - E4',
  harmony: '. . x . . x',
  arpeggio: '1 2 3 4 3 2 | 1 . 3 4 . .',
  bass: '1 - . 5 - . | 1 - . 3 - >',
  rhythm: { kick: 'X .', brush: '. X', woodBlock: '. . x . . x | . . x . x x' },
}

const aClosed = withEnding(a, {
  chords: 'A/C# | D | E7 | A',
  tune: 'E5 C#5 E5 A5 - E5 | F#5 - D5 A4 - D5 | E5 - D5 B4 - G#4 | A4 - - - . .',
  counter: 'A4 E4 | D4 F#4 | G#4 D4 | C#4 - D4 E4 - C#4',
})

const b: Section = {
  lead: 'flute',
  chords: 'D | Bm | A/C# | F#m | G | D | Bm | E',
  tune: `
    F#5 - - - - E5 | D5 F#5 | E5 - - - - D5 | C#5 A4
    B4 - - D5 - G5 | F#5 D5 | D5 F#5        | E5 - - - - .`,
  counter: 'A4 | B4 F#4 | A4 | F#4 | D4 | F#4 A4 | F#4 B4 | G#4 - A4 B4 - -',
  harmony: '1 2 3 4 3 2',
  arpeggio: '4 . | . . . 3 4 5',
  bass: '1 | 1 >',
  rhythm: { kick: 'X | x', shaker: 'X . x X . x' },
}

const bReturning = withEnding(b, {
  chords: 'D | B7 | E7',
  tune: 'A5 F#5 | F#5 - - D#5 - B4 | E5 - - D5 - B4',
  counter: 'F#4 A4 | A4 F#4 | G#4 E4',
})

export const farm: Piece = {
  key: { tonic: 'A', mode: 'major' },
  tempo: 138,
  metre: [3, 3],
  room: 0.35,
  instruments: { harmony: 'banjo', bass: 'pluckedBass', arpeggio: 'guitar', counter: 'strings' },
  balance: { harmony: 2 },
  form: [a, aClosed, b, bReturning, { ...a, lead: 'banjo' }, aClosed],
}
