// An easy stroll with a light swing. A vibraphone skips over a bass that walks down the scale, and a flute answers in long notes.
import { withEnding, type Piece, type Section } from '../score/notation'

const a: Section = {
  lead: 'vibraphone',
  chords: 'F | C/E | Dm7 | Am7 | Bb | F/A | Gm7 | Csus C',
  tune: `
    A4 C5 - F5 - - G5 A5    | G5 - - E5 C5 - - .  | F4 A4 - D5 - - E5 F5  | E5 - - C5 A4 - - .
    D5 - Bb4 D5 F5 - G5 F5  | C5 - A4 C5 F5 - - . | Bb4 - D5 F5 - - E5 D5 | C5 - - - G4 - . .`,
  counter: 'C4 | C4 - E4 G4 | D4 | C4 - E4 G4 | F4 | F4 - A4 F4 | D4 F4 | F4 E4',
  harmony: 'x - - x - - . . | x - - . x - - .',
  arpeggio: '. . 1 2 3 . 2 . | . . 1 . . 2 3 4',
  bass: '1 - - . 5 - 1 . | 1 - - 1 3 - - >',
  rhythm: { kick: 'X . . . x . . .', brush: '. . X . . . X . | . . X . . . X x', shaker: 'X . x x X . x x' },
}

const aClosed = withEnding(a, {
  chords: 'Bb | F/A Dm7 | Gm7 C7 | F',
  tune: 'D5 - Bb4 D5 F5 - G5 A5 | C6 - A5 - F5 - - D5 | Bb5 - A5 G5 E5 - G5 - | F5 - - - - - . .',
  counter: 'F4 | F4 A4 | Bb4 | A4 - F4 C4',
})

const b: Section = {
  lead: 'flute',
  chords: 'Bbmaj7 | C | Am7 | Dm7 | Gm7 | A7 | Dm7 | G7',
  tune: `
    . D5 F5 A5  | G5 - - .    | . C5 E5 G5 | F5 - - .
    . Bb4 D5 F5 | E5 - C#5 E5 | F5 - A5 F5 | D5 - - .`,
  counter: 'F4 | E4 F4 G4 E4 | E4 | D4 F4 A4 F4 | G4 | G4 A4 | F4 | F4 - G4 D4',
  harmony: 'x',
  arpeggio: '1 2 3 4 3 2 . .',
  bass: '1 5 3 >',
  rhythm: { kick: 'X . . .', woodBlock: '. . . x | . x . x', shaker: 'x X x X' },
}

const bReturning = withEnding(b, {
  chords: 'D7 | Gm7 | Bbm | Csus | C7',
  tune: 'F#5 - A5 - | Bb5 - - G5 | F5 - Db5 - | C5 - F5 - | E5 - - .',
  counter: 'D4 E4 F#4 D4 | D4 | Db4 F4 | F4 | Bb4 A4 G4 E4',
})

export const home: Piece = {
  key: { tonic: 'F', mode: 'major' },
  tempo: 100,
  metre: [4, 4],
  swing: 0.2,
  room: 0.5,
  instruments: { harmony: 'electricPiano', bass: 'pluckedBass', arpeggio: 'marimba', counter: 'clarinet' },
  form: [a, aClosed, b, bReturning, { ...aClosed, lead: 'flute' }],
}
