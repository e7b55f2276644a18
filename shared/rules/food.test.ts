import { expect, test } from 'vitest'
import { createGame } from './create-game'
import { serveFood } from './food'
import { setTile, Tile } from './game'
import { DEFAULT_SETUP } from './setup'

const FREE_CELLS = 33

/** The first `count` foods of a 6×6 game in which nothing else moves. */
function foodsOf(seed, count) {
  const game = createGame({ ...DEFAULT_SETUP, rules: 'wrap', width: 6, height: 6, seed })
  return Array.from({ length: count }, () => {
    const cell = game.foods.pop()!
    setTile(game, cell, Tile.free)
    serveFood(game)
    return cell
  })
}

/** Pearson's chi-squared test, with five standard deviations of room. */
function expectUniform(samples, kinds) {
  const counts = new Map()
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1)
  const expected = samples.length / kinds
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0)
  expect(counts.size).toBe(kinds)
  expect(Math.abs(chiSquared - kinds)).toBeLessThan(5 * Math.sqrt(2 * kinds))
}

test('every free cell, the last one too, is equally likely', () => {
  expectUniform(foodsOf(1, 30_000), FREE_CELLS)
})

test('a food does not depend on the food before it', () => {
  const foods = foodsOf(2, 60_000)
  expectUniform(
    foods.slice(1).map((cell, index) => foods[index] * 36 + cell),
    FREE_CELLS ** 2,
  )
})

test('neighbouring seeds give unrelated foods', () => {
  const pairs = Array.from({ length: 30_000 }, (_, seed) => foodsOf(seed, 1)[0] * 36 + foodsOf(seed + 1, 1)[0])
  expectUniform(pairs, FREE_CELLS ** 2)
})

test('two games on one seed get the same food wherever the cell is free', () => {
  for (let seed = 0; seed < 200; seed++) {
    const wrap = createGame({ ...DEFAULT_SETUP, seed, rules: 'wrap' })
    const classic = createGame({ ...DEFAULT_SETUP, seed })
    const taken = classic.grid[wrap.foods[0]] === Tile.snake || wrap.grid[classic.foods[0]] === Tile.snake
    expect(taken || wrap.foods[0] === classic.foods[0]).toBe(true)
  }
})
