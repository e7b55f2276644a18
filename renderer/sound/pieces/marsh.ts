// A barcarolle for clarinet, among frogs and crickets. A celesta flickers wherever the tune rests, and in the middle a flute
// brings out the moon, in the relative major.
import { withEnding, type Piece, type Section } from '../score/notation'

const a: Section = {
  lead: 'clarinet',
  chords: 'Gm | Ebmaj7 | Cm7 | D7 | Gm | Bb/F | Cm7 | D7',
  tune: `
    D4 - G4 Bb4 - A4 G4 - - D5 - -   | D5 - C5 Bb4 - - G4 - - . . .
    Eb4 - G4 C5 - Bb4 G4 - - Eb5 - - | D5 - C5 A4 - - F#4 - - . . .
    D4 - G4 Bb4 - C5 D5 - - G5 - -   | F5 - Eb5 D5 - - Bb4 - - . . D5
    Eb5 - D5 C5 - - Bb4 - - G4 - Bb4 | A4 - - - - - . . . . . .`,
  counter: `
    G5 . . .   | . . . . . . G5 F5 Eb5 Bb4 - - | G5 . . .   | . . . . . . A5 G5 F#5 D5 - -
    G5 - Bb4 . | . . . . . . F5 G5 F5 Bb4 - -  | G5 - Eb5 . | . . . F#5 G5 A5 F#5 - D5 C5 - A4`,
  harmony: 'x',
  arpeggio: '. 1 2 3 - 2 . 1 2 3 - .',
  bass: '1 - - . . 1 5 - - . . . | 1 - - . . 1 5 - - 3 - >',
  rhythm: {
    kick: 'X . x .',
    woodBlock: '. . . X x . . . . . . . | . . . X x . . . . x X .',
    shaker: '. . . . . . X x x . . . | . . . . . . X x x X x x',
  },
}

const aClosed = withEnding(a, {
  chords: 'Cm7 | D7 | Gm',
  tune: 'G5 - F5 Eb5 - - C5 - - . . Eb5 | D5 - C5 A4 - - F#4 - - A4 - - | G4 - - - - - . . . . . .',
  counter: 'Bb4 - G4 . | F#5 - D5 C5 | Bb4 - - D5 G5 A5 G5 - D5 G4 - -',
})

const b: Section = {
  lead: 'flute',
  chords: 'Ebmaj7 | F | Dm7 | Gm7 | Cm7 | F7 | Bbmaj7 | D7',
  tune: `
    Bb4 Eb5 G5 -  | A5 - F5 .    | A4 D5 F5 -  | Bb5 - F5 .
    G5 Bb5 C6 Bb5 | A5 G5 F5 Eb5 | D5 F5 A5 G5 | F#5 - - .`,
  counter: 'G4 - Bb4 D5 | C5 - A4 - | F4 - A4 C5 | D5 - Bb4 D5 | Eb5 - - G5 | C5 - A4 - | F4 - Bb4 D5 | C5 A4 D5 C5',
  harmony: 'x x',
  arpeggio: '1 2 3 4 3 2',
  bass: '1 - 5 - | 1 - 3 >',
  rhythm: { conga: 'X . x . . x', brush: '. X . x', drip: '. | . . . . . . . . . X . x' },
}

export const marsh: Piece = {
  key: { tonic: 'G', mode: 'minor' },
  tempo: 120,
  metre: [6, 6],
  room: 0.85,
  instruments: { harmony: 'strings', bass: 'pluckedBass', arpeggio: 'guitar', counter: 'celesta' },
  balance: { harmony: -1, bass: 1 },
  form: [a, aClosed, b, { ...aClosed, lead: 'accordion' }],
}
