// Music to think by: an electric piano asks short questions and leaves room after each. In the middle a marimba ticks like a clock.
import { withEnding, type Piece, type Section } from '../score/notation'

const a: Section = {
  lead: 'electricPiano',
  chords: 'Bbmaj7 | Gm7 | Ebmaj7 | Fsus F | Dm7 | Gm7 | Cm7 | Fsus F',
  tune: `
    . F4 Bb4 C5 D5 - F5 - | D5 - - .     | . G4 Bb4 C5 D5 - G5 - | C5 - - .
    . A4 C5 D5 F5 - A5 F5 | G5 F5 D5 Bb4 | Eb5 - - D5 C5 - - -   | Bb4 - A4 .`,
  counter: 'D4 | . F4 G4 Bb4 | G4 | . Bb4 A4 G4 | F4 | Bb4 | G4 Eb4 | C4',
  harmony: 'x x',
  arpeggio: '. | . . 1 2 3 2 4 .',
  bass: '1 - - - - - 5 - | 1 - - - 5 - - >',
  rhythm: { kick: 'X . . . . x . .', brush: '. . x .', shaker: '. x . x' },
}

const aClosed = withEnding(a, {
  chords: 'Ebmaj7 | Cm7 F7 | Bb',
  tune: 'Bb5 - G5 - D5 - Eb5 F5 | G5 Eb5 C5 A4 | Bb4 - - .',
  counter: 'G4 Bb4 | Bb4 Eb4 | D4 - F4 D4',
})

const b: Section = {
  lead: 'marimba',
  chords: 'Gm | Dm/F | Eb | Bb/D | Cm7 | Gm | C7 | Fsus F',
  tune: `
    Bb5 . G5 . D5 G5 . Bb5 | A5 . F5 . D5 . . .    | G5 . Eb5 . Bb4 Eb5 . G5 | F5 . D5 . Bb4 . . .
    Eb5 . C5 . G4 C5 . Eb5 | D5 . G5 . Bb5 G5 . D5 | E5 . G5 . Bb5 G5 . E5   | F5 . C5 . A4 . . .`,
  counter: 'D4 | D4 F4 | G4 | Bb4 F4 | Eb4 G4 | Bb4 | G4 E4 | C4 F4',
  harmony: '. x . x',
  arpeggio: '. 1 . 2 . . 3 .',
  bass: '1 . 8 . | 1 . 1 >',
  rhythm: { woodBlock: 'X x X x', kick: 'X .' },
}

export const puzzles: Piece = {
  key: { tonic: 'Bb', mode: 'major' },
  tempo: 80,
  metre: [4, 4],
  room: 0.6,
  instruments: { harmony: 'vibraphone', bass: 'pluckedBass', arpeggio: 'kalimba', counter: 'clarinet' },
  balance: { bass: 1.5, arpeggio: 1 },
  form: [a, aClosed, b, aClosed],
}
