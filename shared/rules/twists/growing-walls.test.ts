import { expect, test } from 'vitest'
import { deadEndsOf, isConnected } from '../../../tests/support/invariants'
import { distance } from '../board'
import { createGame } from '../create-game'
import { allItems } from '../game'
import { changeSetup, DEFAULT_SETUP } from '../setup'
import { headOf } from '../snake'
import { Tick } from '../tick'
import { growingWalls } from './growing-walls'

function afterMeals(meals, changes) {
  const game = createGame(changeSetup(DEFAULT_SETUP, changes))
  for (game.meals = 1; game.meals <= meals; game.meals++) growingWalls.afterMeal!(new Tick(game), game.snakes[0])
  return { game, walls: allItems(game).filter((item) => item.kind === 'wall') }
}

test('one grows with every second food', () => {
  expect([1, 2, 3, 4, 41].map((meals) => afterMeals(meals, {}).walls.length)).toEqual([0, 1, 1, 2, 20])
})

test.each([
  { width: 10, height: 10 },
  { rules: 'wrap', width: 10, height: 10 },
  { maze: 'pinwheel', twists: ['portals'] },
])('on %o, however many grow, none is near a head, cuts the board or makes a dead end', (changes) => {
  for (let seed = 0; seed < 10; seed++) {
    const { game, walls } = afterMeals(400, { ...changes, seed })
    expect(walls.length).toBeGreaterThan(10)
    expect(walls.filter(({ cell }) => distance(game, cell, headOf(game.snakes[0])) <= 3)).toEqual([])
    expect(isConnected(game) && deadEndsOf(game)).toEqual([])
  }
})
