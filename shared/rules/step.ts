import type { Cell, Direction } from './board'
import { serveFood, type FoodPlacer } from './food'
import { setTile, Tile, type Game, type GameEvent } from './game'
import { MODES } from './modes'
import { lookAhead, nextCell, sparesBlockedSnakes } from './movement'
import { pushHead, tailOf, TIMED_MEALS } from './snake'
import { stepMsAt } from './speed'
import { TWISTS, twistsOf } from './twists'

/** Moves each snake one cell, changing `game`, and tells what happened. */
export function step(game: Game, directions: readonly Direction[], placeFood?: FoodPlacer): GameEvent[] {
  const events: GameEvent[] = []
  const twists = twistsOf(game.setup)
  const mealsBefore = game.meals
  game.steps++
  game.playMs += stepMsAt(game.level)
  game.slowestLevel = Math.min(game.slowestLevel, game.level)

  game.snakes.forEach((snake, player) => {
    const direction = directions[player]
    const target = lookAhead(game, snake, direction)
    snake.facing = direction
    if (typeof target === 'number') {
      enter(game, player, target, events)
    } else if (sparesBlockedSnakes(game)) {
      snake.idle++
      for (const twist of twists) twist.onBlocked?.(game, snake, nextCell)
    } else {
      snake.alive = false
      game.outcome = { type: 'lost', cause: target }
      events.push({ type: 'died', player, cause: target, direction })
    }
  })

  for (let meal = mealsBefore + 1; meal <= game.meals; meal++)
    for (const twist of twists) twist.afterMeal?.(game, meal, nextCell)
  for (const twist of twists) twist.afterStep?.(game)
  serveFood(game, placeFood)
  if (game.snakes[0].length === game.openCells) {
    game.outcome = { type: 'won' }
    events.push({ type: 'won', player: 0 })
  }
  return events
}

function enter(game: Game, player: number, cell: Cell, events: GameEvent[]): void {
  const snake = game.snakes[player]
  const tile = game.grid[cell]
  let points = 0
  if (tile === Tile.food) {
    points = MODES[game.setup.rules].foodPoints(snake.idle, stepMsAt(game.level))
    game.foods.splice(game.foods.indexOf(cell), 1)
    game.meals++
    if (snake.meals++ < TIMED_MEALS) snake.mealMs.push(game.playMs)
    snake.idle = 0
  } else {
    if (tile === Tile.pickup)
      points = TWISTS[game.items.find((item) => item.cell === cell)!.twist].onPickup!(game, cell)
    setTile(game, tailOf(snake), Tile.free)
    snake.length--
    snake.idle++
  }
  snake.score += points
  if (points > 0) events.push({ type: 'ate', player, cell, points })
  snake.heading = snake.facing
  pushHead(snake, cell)
  setTile(game, cell, Tile.snake)
}
