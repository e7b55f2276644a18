import { neighbour, type Cell, type Direction } from './board'
import { serveFood, type FoodPlacer } from './food'
import { setTile, Tile, type DeathCause, type Game, type GameEvent } from './game'
import { MODES } from './modes'
import { headOf, pushHead, tailOf, TIMED_MEALS, type Snake } from './snake'
import { stepMsAt } from './speed'

/** Moves each snake one cell, changing `game`, and tells what happened. */
export function step(game: Game, directions: readonly Direction[], placeFood?: FoodPlacer): GameEvent[] {
  const events: GameEvent[] = []
  game.steps++
  game.playMs += stepMsAt(game.level)
  game.slowestLevel = Math.min(game.slowestLevel, game.level)
  game.snakes.forEach((snake, player) => {
    const direction = directions[player]
    const target = lookAhead(game, snake, direction)
    snake.facing = direction
    if (typeof target !== 'number') {
      const cause = target
      snake.alive = false
      game.outcome = { type: 'lost', cause }
      events.push({ type: 'died', player, cause, direction })
    } else {
      enter(game, player, target, events)
    }
  })
  serveFood(game, placeFood)
  if (game.foods.length === 0) {
    game.outcome = { type: 'won' }
    events.push({ type: 'won', player: 0 })
  }
  return events
}

/** The cell that a move leads to, or what is in the way. A tail counts, as in both originals: it has not moved yet. */
export function lookAhead(game: Game, snake: Snake, direction: Direction): Cell | DeathCause {
  const target = neighbour(game, headOf(snake), direction)
  if (target === undefined) return 'wall'
  return game.grid[target] === Tile.snake ? 'self' : target
}

function enter(game: Game, player: number, cell: Cell, events: GameEvent[]): void {
  const snake = game.snakes[player]
  if (game.grid[cell] === Tile.food) {
    const points = MODES[game.setup.rules].foodPoints(snake.idle, stepMsAt(game.level))
    game.foods.splice(game.foods.indexOf(cell), 1)
    snake.score += points
    if (snake.meals++ < TIMED_MEALS) snake.mealMs.push(game.playMs)
    snake.idle = 0
    events.push({ type: 'ate', player, cell, points })
  } else {
    setTile(game, tailOf(snake), Tile.free)
    snake.length--
    snake.idle++
  }
  snake.heading = snake.facing
  pushHead(snake, cell)
  setTile(game, cell, Tile.snake)
}
