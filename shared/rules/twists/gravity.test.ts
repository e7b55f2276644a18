import fc from 'fast-check'
import { expect, test } from 'vitest'
import { drawn } from '../../../tests/puzzles/storyboard'
import { rowsOf, sideBySide } from '../../../tests/support/boards'
import { expectSoundGame } from '../../../tests/support/invariants'
import { afterPress, tryPress } from '../../pilots/puzzles/press'
import { DIRECTION_OF } from '../../play/recording'
import { stageOfSketch } from '../../stages/endless/sketch'
import { problemsOf } from '../../stages/problems'
import { DIRECTIONS } from '../board'
import { createStageGame } from '../create-game'
import { allItems, type Game } from '../game'
import { DEFAULT_SETUP } from '../setup'
import { canBePlayed } from '../stage-format/stage'
import { isValidSetup } from '../valid-setup'
import { CLOCK_TWISTS } from '.'
import { exclusionIn } from './exclusions'
import { fallingBodies } from './gravity'

const stageFrom = (drawing) => stageOfSketch({ rows: rowsOf(drawing), twists: ['gravity'] })

/** The game after those moves, or why the last is refused. */
const after = (drawing, moves) =>
  [...moves].reduce((game, letter) => tryPress(game, DIRECTION_OF[letter]) as Game, createStageGame(stageFrom(drawing)))

test.each([
  [
    'a snake hangs by any one cell',
    'R',
    `
    >>A..*   .>>A.*
    .#....   .#....
    ......   ......
    ######   ######`,
  ],
  [
    'it falls as a whole, in its shape',
    'RD',
    `
    >>A..*   .....*
    .#....   .#>v..
    ......   ...A..
    ######   ######`,
  ],
  [
    'food holds it up',
    'R',
    `
    >>A..*   .>>A.*
    #..*..   #..*..
    ......   ......
    ######   ######`,
  ],
  [
    'thorns beside a wall do no harm',
    'R',
    `
    >>A..*   .>>A.*
    #t#t..   #t#t..
    ......   ......
    ......   ......`,
  ],
  [
    'a pushed crate falls, and rests on thorns',
    'R',
    `
    >A=..*   .>A..*
    ###...   ###...
    ......   ...=..
    ...t..   ...t..`,
  ],
  [
    'a crate lies on the snake, and drops when that has gone',
    'RR',
    `
    .=...*   .....*
    >A....   .=>A..
    ######   ######
    ......   ......`,
  ],
  [
    'a snake and the crate on it fall together',
    'R',
    `
    ..=..*   .....*
    >>A...   ......
    #.....   #.=...
    ......   .>>A..
    ######   ######`,
  ],
  [
    'a falling crate fills a hole, which opens the gate that the snake lay on',
    'R',
    `
    >A=..*   .....*
    LLL...   ......
    ...x..   .>A...
    ######   ######`,
  ],
  [
    'a falling head takes a key',
    'R',
    `
    >A...*   .....*
    #.k..K   #.....
    ......   .>A...
    ######   ######`,
  ],
  [
    'a snake hangs in a portal',
    'R',
    `
    >A@..*   .o@..*
    #.....   #.....
    ...@..   ...@A.
    ......   ......`,
  ],
])('%s', (_, moves, picture) => {
  const [before, expected] = sideBySide(picture)
  expect(drawn(after(before, moves)).join(' ')).toBe(expected)
})

test.each([
  ['fall', '>A..* #.... ..... .....'],
  ['thorns', '>A..* #.... .t... #####'],
  ['thorns', '>A..* #.... .o... #####'],
  ['lostCrate', '>A=.* ###.. ..... .....'],
])('a step is refused for %s: %s', (cause, drawing) => {
  expect(after(drawing, 'R')).toBe(cause)
})

test('a head that drops into the open exit wins there, and one that passes the shut exit falls on', () => {
  expect(after('>A... #.... ..X.. .....', 'R')).toMatchObject({ outcome: { type: 'won' }, snakes: [{ fell: 2 }] })
  expect(after('>A..* #.... ..X.. .....', 'R')).toBe('fall')
})

test('each fall says how far it went, for the board to show', () => {
  const game = after('>A=..* ###... ...... ...#..', 'R')
  expect(allItems(game)).toMatchObject([{ cell: 15, moved: { way: 'right', at: 1 }, fell: { cells: 2, at: 1 } }])
  expect(['R', 'RR'].map((moves) => after('>A...* #..... ...... ######', moves).snakes[0].fell)).toEqual([2, 0])
})

test('it is for puzzles only, and the editor points out what starts in mid-air', () => {
  const stage = stageFrom('>A.=* ..... ..... #####')
  expect(isValidSetup({ ...DEFAULT_SETUP, twists: ['gravity'] })).toBe(false)
  expect(canBePlayed({ ...stage, pace: 'clock' })).toBe(false)
  expect(problemsOf(stage)).toEqual([
    { type: 'inMidAir', cell: 1 },
    { type: 'inMidAir', cell: 3 },
  ])
})

test('with any items and twists, the board stays sound and nothing is left in mid-air', () => {
  const marks = fc.array(fc.constantFrom(...'............###**t==xLkK@@~Ep1mo'), { minLength: 27, maxLength: 27 })
  const twists = fc.subarray(CLOCK_TWISTS, { maxLength: 2 }).filter((twists) => !exclusionIn(twists))
  const ways = fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 40, maxLength: 40 })
  let falls = 0
  fc.assert(
    fc.property(marks, twists, fc.constantFrom('classic', 'wrap'), ways, (marks, twists, rules, ways) => {
      const stage = stageFrom(`>>A${marks.join('')}####*#`.match(/.{6}/g)!.join(' '))
      let game = createStageGame({ ...stage, rules, twists: [...twists, 'gravity'] })
      for (const way of ways) {
        const next = afterPress(game, way)
        if (!next || next.outcome) continue
        game = next
        falls += game.snakes[0].fell
        expectSoundGame(game)
        expect(fallingBodies(game)).toEqual([])
      }
    }),
    { numRuns: 300 },
  )
  expect(falls).toBeGreaterThan(100)
})
