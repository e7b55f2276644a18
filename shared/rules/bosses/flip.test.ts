import { expect, test } from 'vitest'
import { fightInPhase, flawsOfRandomFights, placesOf, steer } from '../../../tests/support/fights'
import { cellAt } from '../board'
import type { Game } from '../game'
import type { State } from './flip'

const start = (phase = 0) => fightInPhase('flip', phase)
const stateOf = ({ fight }: Game) => fight!.state as State
/** Crosses her line beyond the pond, and waits below it until she has reached the bank. */
const LURE = 'D8 RDLD'

test('on snow she stops where she saw the snake', () => {
  const game = steer(start(), 'D R8 D L5 DL')
  expect(stateOf(game)).toMatchObject({ doing: 'watching', centre: cellAt(game, 12, 2) })
})

test('a charge over the ice ends in the bank, which is no hit', () => {
  const game = steer(start(), LURE)
  expect(stateOf(game)).toMatchObject({ doing: 'stuck', heads: [cellAt(game, 0, 8), cellAt(game, 0, 4)] })
  expect([game.fight!.hits, game.fight!.lives]).toEqual([0, 3])
})

test('each dazed head is one hit, and after both she leaves', () => {
  const game = steer(start(), `${LURE} L2 U2 L U`)
  expect([game.fight!.hits, stateOf(game).doing]).toEqual([1, 'stuck'])
  steer(game, 'U2 R2 U4 L2')
  expect([game.fight!.hits, game.fight!.lives, stateOf(game).doing]).toEqual([2, 3, 'somersaulting'])
})

test('a head that has been bitten is no second hit', () => {
  expect(steer(start(), `${LURE} L2 U2 L U3 R3 D L3 U`).fight).toMatchObject({ hits: 1, lives: 3 })
})

test('a lane along a bank is shown for long enough to turn out of its corner', () => {
  const game = start()
  game.fight = { ...game.fight, state: { ...stateOf(game), centre: cellAt(game, 12, 1) } }
  expect(steer(game, 'D L2 U2 L D4 R2').fight!.lives).toBe(3)
})

test('a crash drops a heap of snow beyond each head, and only where it gave warning', () => {
  const game = steer(start(), 'D8 R')
  const warned = placesOf(game, 'hazard')
  expect(stateOf(steer(game, 'DLD')).drifts).toEqual([cellAt(game, 0, 10), cellAt(game, 0, 2)])
  expect(warned).toEqual(expect.arrayContaining(placesOf(game, 'boss')))
})

test('her body is solid while she is dazed', () => {
  expect(steer(start(), `${LURE} L2 U4`).fight).toMatchObject({ hits: 0, lives: 2 })
})

test('left in the bank she frees herself, unhurt', () => {
  const game = steer(start(), `${LURE} ${'RULD'.repeat(8)}`)
  expect([stateOf(game).doing, stateOf(game).heads, game.fight!.hits]).toEqual(['somersaulting', [], 0])
})

test('a snake that stays in her lane loses a life', () => {
  expect(steer(start(), 'D5 LDRULD').fight!.hurt!.crash.cause).toBe('attack')
})

test('a snake that slides along her lane is warned for long enough to cross the ice and turn', () => {
  const game = steer(start(), 'D3 R D R6 U4 L2')
  expect([game.fight!.lives, placesOf(game, 'hazard').length > 0]).toEqual([3, true])
})

test('from the second phase she comes straight back, and sticks in the far bank', () => {
  const game = steer(start(1), LURE)
  expect(stateOf(game)).toMatchObject({ doing: 'charging', way: 'right', heads: [] })
  expect(stateOf(steer(game, 'R6'))).toMatchObject({ doing: 'stuck', centre: cellAt(game, 13, 6) })
})

test('in the third phase the pond is smaller, and her trail is a wall that stops short of the ice', () => {
  const game = steer(start(2), `${LURE} R6`)
  expect([placesOf(start(1), 'ice').length, placesOf(game, 'ice').length]).toEqual([25, 9])
  expect(placesOf(game, 'boss').filter(([x]) => x < 13)).toEqual([1, 2, 3, 4, 10].map((x) => [x, 6]))
})

test.each([0, 1, 2])('random play in phase %i leaves the board sound', (phase) => {
  expect(flawsOfRandomFights(() => start(phase))).toEqual([])
})
