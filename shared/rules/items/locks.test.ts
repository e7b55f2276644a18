import { expect, test } from 'vitest'
import { expectMoves } from '../../../tests/support/before-after'
import { gameFrom, move } from '../../../tests/support/boards'
import { addItem } from '../contents'
import { allItems } from '../game'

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
