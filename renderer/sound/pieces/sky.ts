// A flute soars in 9/8 over a harp and a held bass, lifted by the mode's raised fourth. In the middle a celesta tumbles.
import { withEnding, type Piece, type Section } from '../score/notation'

const a: Section = {
  lead: 'flute',
  chords: 'C | D/C | C | D/C | Em7 | Bm7 | Am7 | D',
  tune: `
    G4 - C5 E5 - - G5 - - | F#5 - - A5 - - - - . | G5 - E5 C5 - - E5 - G5 | F#5 - - D5 - - - - .
    B4 - E5 G5 - - B5 - - | A5 F#5 D5            | E5 - D5 C5 - - E5 - G5 | F#5 - .`,
  counter: 'E4 | D4 F#4 A4 | G4 | A4 F#4 D4 | G4 | F#4 A4 B4 | C5 A4 G4 | A4 F#4 D4',
  harmony: '1 2 3 4 3 2 3 2 1 | 1 2 3 4 5 4 3 2 1',
  arpeggio: '. 3 4 | . . . . . . 3 4 5',
  bass: '1 - 5 | 1 | 1 - 5 | 1 5 >',
  rhythm: { kick: 'X . . . . x x . .', shaker: 'X . x X . x X x x', brush: '. . x' },
}

const aClosed = withEnding(a, {
  chords: 'G/B | D | C',
  tune: 'D6 B5 G5 | A5 - G5 F#5 - - D5 - F#5 | E5 - .',
  counter: 'G4 | F#4 A4 - | G4 E4 C4',
})

const b: Section = {
  lead: 'celesta',
  chords: 'Am7 | Bm7 | Cmaj7 | G | Am7 | Bm7 | Em7 | Dsus',
  tune: `
    C5 A4 C5 E5 C5 E5 G5 - - | D5 B4 D5 F#5 D5 F#5 A5 - -  | E5 C5 E5 G5 E5 G5 B5 - A5 | G5 D5 .
    C6 B5 A5 E5 - A5 G5 - A5 | B5 A5 F#5 D5 - F#5 A5 - F#5 | G5 F#5 E5 B4 - E5 G5 - B4 | A4 D5 .`,
  counter: 'E4 | D4 | E4 | D4 G4 B4 | C5 | B4 | G4 | A4',
  harmony: 'x - x',
  arpeggio: '. | . | . | . . . 1 2 3 4 5 6',
  bass: '1 - 5',
  rhythm: { surf: 'X | .', conga: 'X . . . . x . . x', shaker: '. x x' },
}

export const sky: Piece = {
  key: { tonic: 'C', mode: 'lydian' },
  tempo: 112,
  metre: [3, 3, 3],
  room: 0.75,
  instruments: { harmony: 'harp', bass: 'bowedBass', arpeggio: 'vibraphone', counter: 'strings' },
  balance: { tune: -1, arpeggio: 1.5 },
  form: [a, aClosed, b, { ...aClosed, lead: 'celesta' }],
}
