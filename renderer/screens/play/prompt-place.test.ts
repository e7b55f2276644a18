import { expect, test } from 'vitest'
import { viewBoard } from '../../../shared/play/board-view'
import { rowOf } from '../../../shared/rules/board'
import { createGame } from '../../../shared/rules/create-game'
import { PRESETS } from '../../../shared/rules/presets'
import { DEFAULT_SETUP } from '../../../shared/rules/setup'
import { placeWithFoot, promptTop } from './prompt-place'

const CARD = { width: 360, height: 96 }
const withFoodAt = (x, y) => viewBoard(createGame(DEFAULT_SETUP, { placeFood: () => 30 * y + x }))

test('the card keeps its usual place while that hides nothing', () => {
  expect(promptTop(withFoodAt(15, 25), CARD)).toBe(68)
  expect(promptTop(withFoodAt(1, 5), CARD)).toBe(68)
})

test('it moves no further than it must to show the food', () => {
  // That row is from 72 to 92 px.
  expect(promptTop(withFoodAt(15, 3), CARD)).toBe(92)
})

test('in a maze full of things, it never hides the head', () => {
  for (let seed = 0; seed < 50; seed++) {
    const view = viewBoard(createGame({ ...PRESETS.explorer, foodCount: 5, seed }))
    const headY = 12 + 25 * (rowOf(view, view.snakes[0].cells[0]) + 0.5)
    expect(Math.abs(promptTop(view, CARD) + CARD.height / 2 - headY)).toBeGreaterThanOrEqual(CARD.height / 2 + 12.5)
  }
})

test('Home’s foot keeps to the bottom until the title comes down to it, and is never under the title', () => {
  const title = { width: 520, height: 220 }
  expect(placeWithFoot(() => 68, title, true)).toEqual({ card: 68, foot: 476 })
  const lowest = ({ height }) => 616 - height
  expect(placeWithFoot(lowest, title, true)).toEqual({ card: 332, foot: 552 })
  expect(placeWithFoot(lowest, title, false).card).toBe(396)
})
