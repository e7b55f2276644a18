import { allItems } from '../../shared/rules/game'
import { cellsOf } from '../../shared/rules/snake'

/** How a game stands, as the fixtures of released games give it. */
export const endOf = ({ steps, playMs, level, slowestLevel, outcome, snakes, foods, items }) => ({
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
