// A chase in 7/8, each bar an eighth short. A horn calls over a driving bass, and strings answer in long notes over half the drums.
import { withEnding, type Piece, type Section } from '../score/notation'

const a: Section = {
  lead: 'horn',
  chords: 'Em | Em | C | D | Em | G | Am | B',
  tune: `
    E4 - G4 - B4 - A4 | B4 - E5 - B4 - .   | C5 - B4 C5 G4 - E4 | F#4 - A4 - D5 - .
    G4 - E4 G4 B4 - A4 | B4 - D5 - G5 - F#5 | E5 - C5 - A4 B4 C5 | B4 - - - - - .`,
  counter: `
    B4 - - - E5 - - | G5 | E5 | D5
    E5 - - - G5 - - | G5 - - - D5 - - | C5 - - - E5 - - | D#5 - E5 - F#5 - D#5`,
  harmony: 'x . . x . x .',
  arpeggio: '1 2 3 2 4 3 2',
  bass: '1 . 1 1 8 . 5 | 1 . 1 1 5 . >',
  rhythm: {
    kick: 'X . . x X . .',
    brush: '. . X . . . X',
    shaker: 'X x X x X x x',
    tom: '. | . | . | . . . . X x X',
  },
}

const aClosed = withEnding(a, {
  chords: 'Em | F | B7 | Em',
  tune: 'G4 - B4 - E5 - G5 | A5 - F5 - A4 - C5 | B4 - D#5 - F#5 - D#5 | E5 - - - - - .',
  counter: 'E5 - - - B4 - - | C5 - - - F5 - - | F#5 - - - A4 - - | G4 - A4 - B4 - G4',
})

const b: Section = {
  lead: 'strings',
  chords: 'C | D | Bm | Em | Am | D | G | B7',
  tune: `
    E5 - - - G5 - - | F#5 - - - - - .  | D5 - - - F#5 - - | G5 - - - E5 - .
    C5 - - - E5 - - | F#5 - - - A5 - - | B5 - - - G5 - -  | F#5 - - - - - .`,
  counter:
    'G4 | A4 - F#4 - D4 - - | F#4 | B4 - G4 - B4 - - | A4 | A4 - - - D5 - - | D5 - - - B4 - - | A4 - F#4 - D#4 - -',
  harmony: '1 2 3 4 3 2 1',
  arpeggio: '4 . . . 3 . .',
  bass: '1 - - - 5 - - | 1 - - - 3 - >',
  rhythm: { tom: 'X . . . x . . | X . . . x . x', shaker: 'X . x . X . x' },
}

const bReturning = withEnding(b, {
  chords: 'F | Bsus | B',
  tune: 'A5 - - - F5 - - | E5 - - - F#5 - - | D#5 - - - - - .',
  counter: 'A4 - - - C5 - - | B4 | B4 - A4 - F#4 - -',
})

export const boss: Piece = {
  key: { tonic: 'E', mode: 'minor' },
  tempo: 144,
  metre: [4, 3],
  room: 0.45,
  instruments: { harmony: 'guitar', bass: 'pluckedBass', arpeggio: 'marimba', counter: 'strings' },
  balance: { arpeggio: -2 },
  form: [a, aClosed, b, bReturning, { ...a, lead: 'clarinet' }, aClosed],
}
