// A slow sarabande for celesta, high over still chords. In the middle a horn climbs through the relative major.
import { withEnding, type Piece, type Section } from '../score/notation'

const a: Section = {
  lead: 'celesta',
  chords: 'Bm | Gmaj7 | D | A | Em7 | Bm | Gmaj7 | F#m',
  tune: `
    F#5 - B5 - - A5 | F#5 - - - D5 E5 | F#5 - A5 - - F#5 | E5 - - - . .
    E5 - G5 - - F#5 | D5 - - - B4 C#5 | B4 - D5 - - B4  | C#5 - - - . .`,
  counter: 'D4 | D4 B4 - | A4 | C#4 E4 A4 | G4 | F#4 | D4 | A4 F#4 E4',
  harmony: 'x',
  arpeggio: '. 1 2 3 . . | . 1 2 3 4 3',
  bass: '1 - - | 1 - 5',
  rhythm: { kick: 'X . . | x . .', shaker: '. . X x . x', brush: '. | . x .' },
}

const aClosed = withEnding(a, {
  chords: 'Em7 | Gmaj7 | F#m7 | Bm',
  tune: 'G5 - B5 - - C#6 | D6 - B5 - F#5 - | A5 - E5 - C#5 - | B4 - - - . .',
  counter: 'B4 | B4 | C#5 A4 - | F#4 E4 D4',
})

const b: Section = {
  lead: 'horn',
  chords: 'G | A | F#m7 | Bm | Em7 | A | D | F#',
  tune: `
    D4 G4 B4 | C#5 - A4 | C#4 F#4 A4 | B4 - A4
    G4 B4 D5 | E5 - C#5 | A4 D5 B4   | A#4 - .`,
  counter: 'B4 - D5 | E5 | E5 - C#5 | D5 | E5 - G5 | A5 - E5 | F#5 | F#5 E5 C#5',
  harmony: 'x',
  arpeggio: '1 2 3 4 3 2',
  bass: '1 - 5 | 1 - >',
  rhythm: { tom: 'X . . . . x | x . . . . .', shaker: '. x x' },
}

export const glacier: Piece = {
  key: { tonic: 'B', mode: 'minor' },
  tempo: 74,
  metre: [6],
  room: 0.8,
  instruments: { harmony: 'pad', bass: 'bowedBass', arpeggio: 'harp', counter: 'strings' },
  balance: { harmony: -1 },
  form: [a, aClosed, b, aClosed],
}
