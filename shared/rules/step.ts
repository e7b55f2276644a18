import type { Cell, Direction } from './board'
import { serveFood, type FoodPlacer } from './food'
import { setTile, Tile, type Game, type GameEvent } from './game'
import { lookAhead, nextCell, obstacleOf, sparesBlockedSnakes } from './movement'
import { roundOutcome, settleHeadOns } from './rivals'
import { RULE_SETS } from './rule-sets'
import { isMatch } from './setup'
import { cellsOf, pushHead, tailOf, TIMED_MEALS } from './snake'
import { stepMsAt } from './speed'
import { twistNamed, twistsOf } from './twists'

/** Moves all living snakes one cell at once, changing `game`, and tells what happened. */
export function step(game: Game, directions: readonly Direction[], placeFood?: FoodPlacer): GameEvent[] {
  const events: GameEvent[] = []
  const twists = twistsOf(game.setup)
  const mealsBefore = game.meals
  game.steps++
  game.playMs += stepMsAt(game.level)
  game.slowestLevel = Math.min(game.slowestLevel, game.level)

  // Every fate is settled on the board as it was, so that the players' order decides nothing.
  const targets = settleHeadOns(game, aim(game, directions))
  game.snakes.forEach((snake, player) => {
    if (!snake.alive) return
    const target = targets[player]
    if (target === undefined) block(game, player, events)
    else enter(game, player, target, events)
  })

  for (let meal = mealsBefore + 1; meal <= game.meals; meal++) {
    for (const twist of twists) twist.afterMeal?.(game, meal, nextCell)
  }
  for (const twist of twists) twist.afterStep?.(game)
  serveFood(game, placeFood)

  if (isMatch(game.setup)) {
    game.outcome = roundOutcome(game)
  } else if (game.snakes[0].length === game.openCells) {
    game.outcome = { type: 'won' }
    events.push({ type: 'won', player: 0 })
  }
  return events
}

/** Turns each living snake, and gives the cell that it can enter, if any. */
function aim(game: Game, directions: readonly Direction[]): (Cell | undefined)[] {
  return game.snakes.map((snake, player) => {
    if (!snake.alive) return undefined
    snake.facing = directions[player]
    snake.lastStep = game.steps
    return lookAhead(game, snake, snake.facing)
  })
}

function block(game: Game, player: number, events: GameEvent[]): void {
  const snake = game.snakes[player]
  if (sparesBlockedSnakes(game.setup)) {
    snake.idle++
    for (const twist of twistsOf(game.setup)) twist.onBlocked?.(game, snake, nextCell)
    return
  }
  const cause = obstacleOf(game, snake)
  snake.alive = false
  events.push({ type: 'died', player, cause })
  if (!isMatch(game.setup)) game.outcome = { type: 'lost', cause }
  else for (const cell of cellsOf(snake)) setTile(game, cell, Tile.free)
}

function enter(game: Game, player: number, cell: Cell, events: GameEvent[]): void {
  const snake = game.snakes[player]
  const tile = game.grid[cell]
  let points = 0
  if (tile === Tile.food) {
    points = RULE_SETS[game.setup.rules].foodPoints(snake.idle, stepMsAt(game.level))
    game.foods.splice(game.foods.indexOf(cell), 1)
    game.meals++
    if (snake.meals++ < TIMED_MEALS) snake.mealMs.push(game.playMs)
    snake.idle = 0
  } else {
    if (tile === Tile.pickup)
      points = twistNamed(game.items.find((item) => item.cell === cell)!.twist).onPickup!(game, cell)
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
