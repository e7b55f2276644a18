import type { Cell, Direction } from './board'
import { serveFood, type FoodPlacer } from './food'
import { award, Tile, vacate, type Game, type GameEvent, type Tick } from './game'
import { outcomeOf } from './goals'
import { removeExpiredItems, ruleOf } from './items'
import { crashOf, lengthen, lookAhead, shorten } from './movement'
import { settleHeadOns } from './rivals'
import { RULE_SETS } from './rule-sets'
import { isMatch } from './setup'
import { cellsOf, TIMED_MEALS, type Snake } from './snake'
import { stepMsAt } from './speed'
import { twistsOf } from './twists'

/** Moves all living snakes one cell at once, changing `game`, and tells what happened. `directions` has one for each player. */
export function step(game: Game, directions: readonly Direction[], placeFood?: FoodPlacer): GameEvent[] {
  const tick: Tick = { game, events: [] }
  game.steps++
  game.playMs += stepMsAt(game.level)
  game.slowestLevel = Math.min(game.slowestLevel, game.level)

  // Every fate is settled on the board as it was, so that the players' order decides nothing.
  const targets = settleHeadOns(game, aim(game, directions))
  crash(tick, targets)
  for (const eater of move(tick, targets)) {
    game.meals++
    for (const twist of twistsOf(game.setup)) twist.afterMeal?.(tick, eater)
  }
  removeExpiredItems(game)
  serveFood(game, placeFood)

  game.outcome = outcomeOf(game)
  if (game.outcome?.type === 'won') tick.events.push({ type: 'won', player: 0 })
  return tick.events
}

/** For each snake, the cell that it can enter, if any. */
type Targets = readonly (Cell | undefined)[]

function aim(game: Game, directions: readonly Direction[]): (Cell | undefined)[] {
  return game.snakes.map((snake) => {
    if (!snake.alive) return undefined
    snake.facing = directions[snake.seat]
    snake.lastStep = game.steps
    return lookAhead(game, snake, snake.facing)
  })
}

/** A living snake with no target dies, unless a twist spares it. Every cause is named before any body is taken away. */
function crash(tick: Tick, targets: Targets): void {
  if (!targets.includes(undefined)) return
  const { game, events } = tick
  const dying = game.snakes.filter(
    (snake, index) => snake.alive && targets[index] === undefined && !isSpared(tick, snake),
  )
  for (const snake of dying) {
    snake.alive = false
    snake.crash = crashOf(game, snake)
    events.push({ type: 'died', player: snake.seat, cause: snake.crash.cause })
  }
  // Rivals play on, so a body must not stay in their way.
  if (isMatch(game.setup)) for (const cell of dying.flatMap(cellsOf)) vacate(game, cell)
}

function isSpared(tick: Tick, snake: Snake): boolean {
  const spared = twistsOf(tick.game.setup).some((twist) => twist.onCrash?.(tick, snake) === 'spared')
  if (spared) snake.idle++
  return spared
}

/** Returns the snakes that ate. */
function move(tick: Tick, targets: Targets): Snake[] {
  const { game } = tick
  const eaters: Snake[] = []
  game.snakes.forEach((snake, index) => {
    const cell = targets[index]
    if (cell === undefined) return
    const item = game.grid[cell] === Tile.floor ? game.items.get(cell) : undefined
    if (game.grid[cell] === Tile.food) {
      eat(tick, snake, cell)
      eaters.push(snake)
    } else {
      shorten(game, snake)
      snake.idle++
    }
    lengthen(game, snake, cell)
    if (item) ruleOf(item).onEnter?.(item, snake, tick)
  })
  return eaters
}

function eat(tick: Tick, snake: Snake, cell: Cell): void {
  const { game } = tick
  award(tick, snake, cell, RULE_SETS[game.setup.rules].foodPoints(snake.idle, stepMsAt(game.level)))
  game.foods.splice(game.foods.indexOf(cell), 1)
  if (snake.meals++ < TIMED_MEALS) snake.mealMs.push(game.playMs)
  snake.idle = 0
}
