// A kalimba feels its way in five beats, among drips. In the middle a low clarinet darkens the mode's bright sixth.
import { withEnding, type Piece, type Section } from '../score/notation'

const a: Section = {
  lead: 'kalimba',
  chords: 'Dm | G/B | Dm | Am7 | F | G | Em7 | Am',
  tune: `
    D5 - A4 - D5 E5 F5 - E5 - | D5 - B4 - - - G4 - . .  | D5 - A4 - D5 E5 F5 - G5 - | E5 - C5 - - - A4 - . .
    A5 - F5 - C5 D5 F5 - A5 - | G5 - D5 - - - B4 - D5 - | E5 - B4 - D5 E5 G5 - D5 - | E5 - - - - - . . . .`,
  counter: 'F4 | G4 - - D4 E4 | F4 - - A4 - | G4 - - E4 - | C4 | B3 - - D4 - | G4 | C4 - D4 E4 G4',
  harmony: 'x',
  arpeggio: '. 1 . 2 . 3 . 2 . 1',
  bass: '1 - - 1 - . 5 - - . | 1 - - 1 - . 3 - > -',
  rhythm: {
    tom: 'X . . x . . x . . .',
    conga: '. . . . x . . . X x',
    drip: '. . . . . X . . . . | . . x . . . . . . X | . | . . . . . . . X x .',
  },
}

const aClosed = withEnding(a, {
  chords: 'G | Am7 | Dm',
  tune: 'B5 - G5 - - - D5 - F5 - | E5 - C5 - A4 B4 C5 - E5 - | D5 - - - - - . . . .',
  counter: 'D4 - - G4 - | G4 - - E4 - | F4 - A4 F4 D4',
})

const b: Section = {
  lead: 'clarinet',
  chords: 'Bbmaj7 | C | Bbmaj7 | F | Gm7 | Dm | Em7 | A',
  tune: `
    D4 - F4 A4 -   | G4 - - E4 .  | F4 - A4 D5 - | C5 - - A4 .
    Bb4 - - D5 Bb4 | A4 - - F4 A4 | G4 - - B4 G4 | A4 - - - .`,
  counter: 'D5 | E5 - - C5 - | D5 - - F5 - | F5 | D5 - - F5 - | F5 - - D5 - | D5 | C#5 - D5 E5 C#5',
  harmony: 'x',
  arpeggio: '1 2 3 . . . 4 3 . .',
  bass: '1 - - 5 - | 1 - - - >',
  rhythm: { tom: 'X | x', shaker: '. x x . x', drip: '. . . . . . . . X . | . . . x . . . . . .' },
}

export const cavern: Piece = {
  key: { tonic: 'D', mode: 'dorian' },
  tempo: 116,
  metre: [6, 4],
  room: 1,
  instruments: { harmony: 'pad', bass: 'pluckedBass', arpeggio: 'marimba', counter: 'horn' },
  balance: { tune: -1, harmony: -1, counter: -1 },
  form: [a, aClosed, b, { ...aClosed, lead: 'vibraphone' }],
}
