import { expect, test } from 'vitest'
import { expectMoves } from '../../../tests/support/before-after'
import { gameFrom, move } from '../../../tests/support/boards'
import { dice } from '../../../tests/support/dice'
import { DIRECTIONS, neighbour, OPPOSITE } from '../board'
import { addItem } from '../contents'
import { allItems, Tile } from '../game'
import { crate } from './crate'
import { pushesToMark } from './crate-routes'

const causeOf = ({ game }) => game.outcome?.cause

test('a cage is solid', () => {
  expect(causeOf(expectMoves('R', `aaAF.k  ...F.k`))).toBe('cage')
})

test('its key opens it, and then the food can be eaten', () => {
  expectMoves('R', `aaAk.F.  .aaA.*.`)
  expectMoves('RRR', `aaAk.F.  ..aaaA*`)
})

test('a cage waits for all of its keys, and one with no food is a gate', () => {
  expectMoves('R', `aaAkkG*  .aaAkG*`)
  expectMoves('RRR', `aaAkkG*  ...aaA*`)
})

test('a crate is pushed, and on its mark opens the cage', () => {
  expectMoves('R', `aaA=.xF  .aaA=xF`)
  expectMoves('RR', `aaA=.xF  ..aaA.*`)
})

test('a snake passes over a mark', () => {
  expectMoves('RRRR', `aaAx...=F  ...xaaA=F`)
})

test.each(['#', '=', '*'])('a crate with %s behind it is as a wall', (mark) => {
  expect(causeOf(expectMoves('R', `aaA=${mark}xF  ...=${mark}xF`))).toBe('crate')
})

test('a crate that is pushed where it is stuck goes back to its pad, once no head is near that', () => {
  const game = gameFrom('........ ......x. ........ ........ .A...... .a...... .a.....F')
  const home = 25
  addItem(game, { kind: 'pad', cell: home, lock: 0 })
  addItem(game, { kind: 'crate', cell: home, lock: 0, home })
  const crates = () => allItems(game).flatMap(({ kind, cell }) => (kind === 'crate' ? [cell] : []))
  move(game, 'UU')
  expect(crates()).toEqual([9])
  move(game, 'U')
  expect(crates()).toEqual([])
  move(game, 'RRR')
  expect(crates()).toEqual([home])
})

test('among many crates, bots aim at just the pushes that a plain search from each finds shortest', () => {
  const { pick } = dice(1)
  let aimed = 0
  for (let round = 0; round < 200; round++) {
    const marks = [...'.'.repeat(pick([12, 30, 90])), ...'#'.repeat(pick([0, 4])), ...'='.repeat(pick([2, 9])), 'x']
    const rows = Array.from({ length: 11 }, () => Array.from({ length: 12 }, () => pick(marks)).join(''))
    const game = gameFrom(['aaA........F', ...rows].join(' '), { rules: pick(['classic', 'wrap']) })
    const crates = allItems(game).filter((item) => item.kind === 'crate')
    const hasRoom = (cell) => [Tile.free, Tile.floor, Tile.snake].includes(game.grid[cell])
    const expected = crates.flatMap((item) => {
      const left = DIRECTIONS.map((way) => {
        const [to, stand] = [way, OPPOSITE[way]].map((side) => neighbour(game, item.cell, side))
        return hasRoom(to) && hasRoom(stand) ? pushesToMark(game, item, to) : Infinity
      })
      const least = Math.min(...left, 12)
      return DIRECTIONS.filter((_, index) => left[index] === least).map((way) => ({ cell: item.cell, way }))
    })
    expect(crate.aims(crates, game.snakes[0], game)).toEqual(expected)
    aimed += expected.length
  }
  expect(aimed).toBeGreaterThan(500)
})
