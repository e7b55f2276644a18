import { expect, test } from 'vitest'
import { draw, gameFrom, move, rowsOf } from '../../../tests/support/boards'
import { createGame } from '../create-game'
import { addItem, Tile } from '../game'
import { DEFAULT_SETUP } from '../setup'

function withPortals(drawing) {
  // Two rows leave the twist no room for portals of its own.
  const game = gameFrom(drawing, { twists: ['portals'] })
  const [a, b] = [...rowsOf(drawing).join('').matchAll(/@/g)].map((match) => match.index)
  addItem(game, { twist: 'portals', cell: a, tile: Tile.fixture, value: b })
  addItem(game, { twist: 'portals', cell: b, tile: Tile.fixture, value: a })
  return game
}

test('a head comes out beyond the twin, going the same way, and the body follows', () => {
  const game = withPortals('aaA@.... *...@...')
  move(game, 'RR')
  expect(draw(game)).toEqual(rowsOf('..a@.... *...@aA.'))
})

test('coming out onto the body is fatal', () => {
  expect(move(withPortals('.@aaa... *...A@..'), 'R')).toMatchObject([{ type: 'died', cause: 'self' }])
})

test.each([
  ['classic', 6, 2],
  ['wrap', 6, 2],
  ['classic', 20, 4],
])('%s on a side of %i always has %i, each the twin of its twin', (rules, side, count) => {
  for (let seed = 0; seed < 300; seed++) {
    const { items } = createGame({ ...DEFAULT_SETUP, rules, width: side, height: side, seed, twists: ['portals'] })
    expect(
      items.filter(({ cell, value }) => items.some((twin) => twin.cell === value && twin.value === cell)),
    ).toHaveLength(count)
  }
})
