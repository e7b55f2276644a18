// A country waltz for flute and guitar. In the middle a clarinet runs through the relative minor.
import { withEnding, type Piece, type Section } from '../score/notation'

const a: Section = {
  lead: 'flute',
  chords: 'G | G/B | C | G | Am | Em | A7 | D',
  tune: `
    D5 - - B4 D5 - | G5 - - - F#5 G5 | E5 - - C5 E5 -  | D5 - - - . .
    C5 - - A4 C5 - | B4 - E5 - - F#5 | G5 - E5 - C#5 - | D5 - - - . .`,
  counter: 'B3 | D4 | G4 - E4 | G4 A4 B4 | E4 | G4 | E4 - G4 | F#4 G4 A4',
  harmony: '. . x - x .',
  arpeggio: '. | . . 1 2 3 4',
  bass: '1 - . | 1 - >',
  rhythm: { kick: 'X . . | x . .', brush: '. x x', shaker: '. . X x X . | . . X . X x' },
}

const aClosed = withEnding(a, {
  chords: 'Am | G/B | D7 | G',
  tune: 'C5 - E5 - A5 - | B5 - - A5 G5 - | F#5 - - D5 A5 - | G5 - - - . .',
  counter: 'E4 | G4 - B4 | C5 - A4 | B4 G4 D4',
})

const b: Section = {
  lead: 'clarinet',
  chords: 'Em | Bm | C | G | Am | Em | Am | B7',
  tune: `
    B4 A4 G4 A4 B4 E5 | D5 - B4 - F#4 - | G4 F#4 E4 G4 C5 E5 | D5 - B4 - G4 -
    C5 B4 A4 B4 C5 A4 | B4 - G4 F#4 E4 - | E4 A4 C5 E5 D5 C5  | B4 - F#4 B4 A4 .`,
  counter: 'G3 | B3 | E4 - C4 | D4 - B3 | E4 | G3 - B3 | E4 | D#4 E4 F#4',
  harmony: '1 2 3 4 3 2',
  arpeggio: '4 . . | . 5 4',
  bass: '1 - - | 1 - 3',
  rhythm: { kick: 'X | .', woodBlock: '. . x | . x x', shaker: 'X x x' },
}

const bReturning = withEnding(b, {
  chords: 'Am | C | Dsus | D7',
  tune: 'C5 B4 A4 B4 C5 D5 | E5 D5 C5 D5 E5 G5 | A5 - G5 - D5 - | C5 - - - A4 -',
  counter: 'E4 | E4 - G4 | G4 | F#4 E4 D4',
})

export const orchard: Piece = {
  key: { tonic: 'G', mode: 'major' },
  tempo: 126,
  metre: [6],
  room: 0.5,
  instruments: { harmony: 'guitar', bass: 'pluckedBass', arpeggio: 'harp', counter: 'strings' },
  balance: { arpeggio: 1, rhythm: 1, bass: 1 },
  form: [a, aClosed, b, bReturning, { ...a, lead: 'marimba' }, aClosed],
}
