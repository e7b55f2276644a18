import { expect, test } from 'vitest'
import { expectMoves } from '../../../tests/support/before-after'
import { move } from '../../../tests/support/boards'

const causeOf = ({ game }) => game.outcome?.cause

test('poison takes three cells, but never the neck, and the points of three fresh foods', () => {
  const { game } = expectMoves('R', `aaaaaAp*  ....aaA*`, { rules: 'wrap' })
  expect(game.snakes[0].score).toBe(0)
  expect(expectMoves('R', `aaAp*  ..aA*`).game.snakes[0].score).toBe(0)
})

test('on ice a snake goes straight on, whatever is asked', () => {
  expectMoves(
    'RDDD',
    `
    aaA~~.  ...~aa
    *.....  *....A`,
  )
})

test('a slide that ends at a wall is the ice’s doing', () => {
  expect(causeOf(expectMoves('RR', `*aaA~#  *...~#`))).toBe('ice')
})

test('an arrow turns whoever enters it', () => {
  expectMoves(
    'RRR',
    `
    aaA↓.  ...a.
    *....  *..aA`,
  )
})

test('an arrow’s point is fatal, and so is where it sends a snake', () => {
  expect(causeOf(expectMoves('R', `aaA←*  ...←*`))).toBe('arrow')
  expect(causeOf(expectMoves('RR', `aaA↑*  ...↑*`))).toBe('sent')
})

test('a prowler walks its beat, one cell for two steps', () => {
  expectMoves(
    'RRRRRR',
    `
    aaA......*  ......aaA*
    !::.......  :!:.......`,
  )
})

test('it is deadly where it stands, and on the cell that it is coming onto', () => {
  expect(
    causeOf(
      expectMoves(
        'D',
        `
        aaA.*  ....*
        ..!:.  ..!:.`,
      ),
    ),
  ).toBe('prowler')
  expect(
    causeOf(
      expectMoves(
        'RD',
        `
        aaA.*  ....*
        ..!:.  ..:!.`,
      ),
    ),
  ).toBe('prowler')
})

test('it waits for a body to pass', () => {
  expectMoves(
    'DD',
    `
    aaA.*  ..a.*
    .!::.  .!a:.
    .....  ..A..`,
  )
})

test('a shield takes one crash, and the snake rests', () => {
  const { game } = expectMoves('RRRRR', `*aaAS#  *.aaA#`)
  expect([game.outcome, game.snakes[0].effects]).toEqual([undefined, []])
  move(game, 'RRR')
  expect(game.outcome).toEqual({ type: 'lost', cause: 'wall' })
})

test('scissors take a third of the snake', () => {
  expectMoves('R', `aaaaaAX*  ...aaaA*`)
})

test('a magnet draws in a food within three moves, but not one in a shell', () => {
  const { game } = expectMoves('R', `aaAM⊂.*  .aaA⊂..`)
  expect(game.snakes[0]).toMatchObject({ meals: 1, growth: 1 })
})
