import { expect, test } from 'vitest'
import { fightInPhase, flawsOfRandomFights, placesOf, steer } from '../../../tests/support/fights'
import { cellAt } from '../board'
import { addItem } from '../contents'
import type { Game } from '../game'
import { removeAll } from './moves'
import { LOCK, type State } from './toady'

const start = (phase = 0) => fightInPhase('toady', phase)
const stateOf = ({ fight }: Game) => fight!.state as State
const ROUND = 'RDLU'

/** Leaves one crate, on that cell, wherever chance had put it. */
function withCrateAt(game: Game, x: number, y: number): Game {
  removeAll(game, 'crate', 'pad')
  addItem(game, { kind: 'crate', cell: cellAt(game, x, y), lock: LOCK })
  return game
}

test('a crate pushed into the open door is a hit, which spills his food', () => {
  const game = steer(start(), 'U11 L3')
  expect(game.fight!.hits).toBe(0)
  steer(game, 'L')
  expect([game.fight!.hits, stateOf(game).doing, game.foods.length]).toEqual([1, 'penned', 4])
  expect(placesOf(game, 'mouse')).toEqual([])
})

test('the snake has time to turn from the door that it has shut', () => {
  expect(steer(start(), 'U11 L4 L3 D2').fight!.lives).toBe(3)
})

test('left alone he finishes his meal, leaps at the snake and goes to another stall, unhurt', () => {
  const game = steer(start(), `U4 ${ROUND.repeat(14)}`)
  expect([stateOf(game).doing, placesOf(game, 'hazard').length, placesOf(game, 'boss')]).toEqual(['leaping', 9, []])
  steer(game, 'L3 D2 RU LD RU LD R')
  expect([stateOf(game).doing, game.fight!.hits, game.fight!.lives]).toEqual(['feeding', 0, 3])
  expect(stateOf(game).stall).not.toBe(0)
})

test('he lands where the snake is heading, which costs a life unless it turns', () => {
  const livesAfter = (moves) => steer(start(), `U11 L4 D5 ${moves}`).fight!.lives
  expect([livesAfter('D6'), livesAfter('D2 R4')]).toEqual([2, 3])
})

test('a crate that is pushed to the fence is replaced', () => {
  const game = steer(start(), 'L U11')
  expect(placesOf(game, 'crate')).toEqual([[0, 3]])
  expect(placesOf(steer(game, 'R2 D4'), 'crate')).toContainEqual([7, 1])
})

test('from the second phase he spits toadstools across the snake’s way', () => {
  expect(placesOf(steer(start(0), 'U2'), 'hazard')).toEqual([])
  expect(placesOf(steer(start(1), 'U2'), 'hazard')).toEqual([7, 8, 9].map((x) => [x, 5]))
  expect(steer(start(1), 'U7').fight!.lives).toBe(2)
})

test('a crate flattens a toadstool, so that it never hides one', () => {
  expect(steer(withCrateAt(start(1), 8, 8), 'U8').fight!.lives).toBe(3)
})

test('from the second phase what he spills is mice', () => {
  const game = steer(withCrateAt(start(1), 16, 4), 'U5 R8 U3')
  expect([game.fight!.hits, placesOf(game, 'mouse').length]).toEqual([4, 4])
})

test('in the third phase the first door is no hit, and brings the crate for the second', () => {
  const game = steer(withCrateAt(start(2), 4, 1), 'U4 L2 U7 L2')
  expect([game.fight!.hits, placesOf(game, 'mark'), placesOf(game, 'crate').length]).toEqual([6, [[0, 3]], 2])
  expect(steer(withCrateAt(game, 0, 4), 'D3 D4 L4 U').fight!.hits).toBe(7)
})

test.each([0, 1, 2])('random play in phase %i leaves the board sound', (phase) => {
  expect(flawsOfRandomFights(() => start(phase))).toEqual([])
})
