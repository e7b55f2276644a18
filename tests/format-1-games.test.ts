// Games that 1.0.0 played, each with how it ended there. They pin every rule that a format 1 replay runs on.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { allItems } from '../shared/rules/game'
import { cellsOf } from '../shared/rules/snake'
import { finish, readReplay } from './support/recordings'

const games = JSON.parse(readFileSync('tests/fixtures/format-1-games.json', 'utf8'))

const endOf = ({ steps, playMs, level, slowestLevel, outcome, snakes, foods, items }) => ({
  steps,
  playMs,
  level,
  slowestLevel,
  outcome: outcome ?? null,
  snakes: snakes.map((snake) => ({
    alive: snake.alive,
    score: snake.score,
    meals: snake.meals,
    cells: cellsOf(snake),
  })),
  foods,
  items: allItems({ items }).map((item) => item.cell),
})

test('all 300 games of format 1 end as they did in 1.0.0', () => {
  expect(games).toHaveLength(300)
  for (const [index, { replay, end }] of games.entries()) {
    expect(endOf(finish(readReplay(JSON.stringify(replay))).game), `game ${index}`).toEqual(end)
  }
})
