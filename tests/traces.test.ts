import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { DIRECTION_OF } from '../shared/play/recording'
import { createGame } from '../shared/rules/create-game'
import { Tile } from '../shared/rules/game'
import { DEFAULT_SETUP } from '../shared/rules/setup'
import { cellsOf } from '../shared/rules/snake'
import { LEVELS, stepMsAt } from '../shared/rules/speed'
import { step } from '../shared/rules/step'

const file = process.env.TRACES ?? 'tests/fixtures/traces.json'
const traces = JSON.parse(new TextDecoder().decode(readFileSync(file)))

function levelAt(intervalMs) {
  const level = LEVELS.find((level) => stepMsAt(level) === intervalMs)
  if (!level) throw new Error(`${intervalMs} ms is not the step time of any level`)
  return level
}

test(`${file} holds games`, () => {
  expect(traces.length).toBeGreaterThan(0)
})

test.each(traces)('game %#: $rules $width × $height is reproduced', ({ rules, width, height, ...trace }) => {
  const placeFood = (game) => {
    const cell = trace.foods[game.foodsServed]
    expect(game.grid[cell], `food ${game.foodsServed} is on a free cell`).toBe(Tile.free)
    return cell
  }
  const game = createGame({ ...DEFAULT_SETUP, rules, width, height }, { placeFood })
  const [snake] = game.snakes
  const start = cellsOf(snake)
  const speeds = new Map(trace.speeds)
  const meals: number[][] = []

  for (const [index, letter] of [...trace.moves].entries()) {
    expect(game.outcome, `the game is still on before step ${index}`).toBeUndefined()
    if (speeds.has(index)) game.level = levelAt(speeds.get(index))
    const events = step(game, [DIRECTION_OF[letter]], placeFood)
    if (events.some((event) => event.type === 'ate')) meals.push([index, snake.score])
  }

  expect({ start, meals, end: cellsOf(snake), score: snake.score, foods: game.foodsServed }).toEqual({
    start: trace.start,
    meals: trace.meals,
    end: trace.end,
    score: trace.score,
    foods: trace.foods.length,
  })
  expect(game.outcome).toEqual({ type: 'lost', cause: { wall: 'wall', body: 'self', tail: 'self' }[trace.death] })
})
