// A calypso for steel pan, whose bars divide as 3 + 3 + 2. In the middle the drums give way to surf, under a slow flute.
import { withEnding, type Piece, type Section } from '../score/notation'

const a: Section = {
  lead: 'steelPan',
  chords: 'D | C | G | D | Bm7 | C | Em7 | Asus',
  tune: `
    F#5 - - A5 - - F#5 D5 | E5 - - G5 - - E5 C5 | D5 - - B4 - D5 - E5 | F#5 - D5 A4 - - . .
    F#5 - - A5 - - B5 A5  | G5 - - E5 - - C5 D5 | E5 - - G5 - E5 - D5 | E5 - - - - - . .`,
  counter: 'A4 | G4 | G4 | A4 - F#4 D4 | D4 | E4 | G4 B4 | A4 G4 E4 D4',
  harmony: '. x . x . . x . | . x . x . x x .',
  arpeggio: '1 . 2 . . 3 . 2 | . . 3 . 2 . 1 .',
  bass: '1 - - 1 - . 3 . | 1 - - 1 - . 5 >',
  rhythm: { kick: 'X . x .', conga: '. . . X . . x x | . . . X . x X .', shaker: 'X x x X x x X x' },
}

const aClosed = withEnding(a, {
  chords: 'G | C | D',
  tune: 'B5 - - G5 - - D5 E5 | G5 - - E5 - C5 - E5 | D5 - - - - - . .',
  counter: 'D4 G4 | E4 G4 | F#4 - A4 F#4',
})

const b: Section = {
  lead: 'flute',
  chords: 'Em7 | Bm7 | Cmaj7 | G | Em7 | Bm7 | C | Asus A',
  tune: `
    G4 - B4 D5 | F#5 - D5 .  | E5 - - G5   | B5 - G5 .
    G5 - E5 G5 | F#5 - D5 B4 | E5 - G5 E5  | D5 - C#5 .`,
  counter: 'B3 | D4 F#4 | E4 | D4 G4 | B4 | A4 F#4 | E4 | E4 A4',
  harmony: '1 2 3 4 - 3 2 -',
  arpeggio: '. | . . . . 3 4 5 4',
  bass: '1 - - - - - 5 - | 1 - - - 5 - > -',
  rhythm: { surf: 'X | .', conga: '. . . x . . x .', shaker: '. x . x' },
}

export const shore: Piece = {
  key: { tonic: 'D', mode: 'mixolydian' },
  tempo: 108,
  metre: [3, 3, 2],
  room: 0.45,
  instruments: { harmony: 'guitar', bass: 'pluckedBass', arpeggio: 'marimba', counter: 'clarinet' },
  form: [a, aClosed, b, aClosed],
}
