import type { Cell, Direction } from './board'
import { removeExpiredItems, vacate } from './contents'
import { hooksOf } from './effects'
import { serveFood, type FoodPlacer } from './food'
import { Tile, type Game, type GameEvent } from './game'
import { outcomeOf } from './goals'
import { ruleOf } from './items'
import { forcedMoveAt, crashOf, lengthen, lookAhead, shorten, wayOf } from './movement'
import { hasSeveralSnakes } from './setup'
import { cellsOf, strictlyBest, tailOf, type Snake } from './snake'
import { stepMsAt } from './speed'
import { Tick } from './tick'
import { keepGameFair } from './upkeep'

/** Moves all living snakes one cell at once, changing `game`, and tells what happened. `directions` has one for each player. */
export function step(game: Game, directions: readonly Direction[], placeFood?: FoodPlacer): GameEvent[] {
  const tick = new Tick(game)
  // Crashes are judged before any snake moves, so that the players' order decides nothing.
  const targets = settleHeadOns(game, findTargets(game, directions))
  crash(tick, targets)

  game.steps++
  game.playMs += stepMsAt(game.level)
  game.slowestLevel = Math.min(game.slowestLevel, game.level)
  move(tick, targets)
  for (const item of game.activeItems) ruleOf(item).afterMoves?.(item, tick)
  runMealHooks(tick)

  for (const item of game.activeItems) ruleOf(item).afterStep?.(item, tick)
  removeExpiredItems(game)
  for (const twist of game.twists) twist.afterStep?.(tick)
  keepGameFair(tick)
  serveFood(game, placeFood)
  for (const snake of game.snakes) snake.greatestLength = Math.max(snake.greatestLength, snake.length)

  game.outcome = outcomeOf(game)
  if (game.outcome) for (const twist of game.twists) twist.onOutcome?.(tick)
  if (game.outcome?.type === 'won') tick.events.push({ type: 'won', player: 0 })
  if (game.outcome?.type === 'lost' && !tick.events.some(({ type }) => type === 'died'))
    tick.events.push({ type: 'beaten' })
  return tick.events
}

/** For each snake, the cell that it can enter, if any. */
type Targets = (Cell | undefined)[]

function findTargets(game: Game, directions: readonly Direction[]): Targets {
  return game.snakes.map((snake) => {
    if (!snake.alive) return undefined
    snake.facing = wayOf(game, snake, directions[snake.seat])
    snake.lastStep = game.steps + 1
    return snake.rest > 0 ? undefined : lookAhead(game, snake, snake.facing)
  })
}

/** Where heads meet on a cell, only a strictly longest snake keeps it as its target. */
function settleHeadOns({ snakes }: Game, targets: Targets): Targets {
  if (targets.length === 1) return targets
  const contenders = (target?: Cell) => snakes.filter((_, index) => targets[index] === target)
  return targets.map((target, index) =>
    strictlyBest(contenders(target), 'length') === snakes[index] ? target : undefined,
  )
}

/** A snake that is blocked dies, and its twin with it, unless it is spared. Every cause is named before any body is taken away. */
function crash(tick: Tick, targets: Targets): void {
  if (!targets.includes(undefined)) return
  const { game, events } = tick
  const blocked = game.snakes.filter((snake, index) => snake.alive && snake.rest === 0 && targets[index] === undefined)
  const crashed = blocked.filter((snake) => !isSpared(tick, snake))
  const crashes = crashed.map((snake) => crashOf(game, snake))
  crashed.forEach((snake, index) => {
    snake.crash = crashes[index]
    events.push({ type: 'died', player: snake.seat, cause: snake.crash.cause })
  })
  const dying = game.snakes.filter((snake) => crashed.some(({ seat }) => seat === snake.seat))
  for (const snake of dying) snake.alive = false
  // A twin does not go on alone.
  game.snakes.forEach(({ alive, rest }, index) => (!alive || rest > 0) && (targets[index] = undefined))
  // Rivals play on, so a body must not stay in their way.
  if (hasSeveralSnakes(game.setup)) for (const cell of dying.flatMap(cellsOf)) vacate(game, cell)
}

const isSpared = (tick: Tick, snake: Snake): boolean =>
  tick.game.twists.some((twist) => twist.onCrash?.(tick, snake) === 'spared') ||
  // Twins that crash in the same step share one shield, which has set the second resting by now.
  snake.rest > 0 ||
  snake.effects.some((effect) => hooksOf(effect, tick.game.steps + 1)?.onCrash?.(tick, snake) === 'spared')

function move(tick: Tick, targets: Targets): void {
  const { game } = tick
  const { snakes } = game
  for (let index = 0; index < snakes.length; index++) {
    const cell = targets[index]
    if (cell !== undefined && game.grid[cell] === Tile.food) tick.eat(snakes[index], cell)
  }
  const tails = snakes.map((snake, index) => (snake.alive ? advance(tick, snake, targets[index]) : undefined))
  // Hooks run after all snakes have moved, so that they see the final positions.
  for (let index = 0; index < snakes.length; index++) {
    const [snake, cell] = [snakes[index], targets[index]]
    if (cell === undefined) continue
    tick.enter(snake, cell)
    for (const effect of snake.effects) hooksOf(effect, game.steps)?.afterMove?.(tick, snake)
    for (const twist of game.twists) twist.afterMove?.(tick, snake, tails[index])
  }
}

/** Returns the cell that its tail has left, if any. With no `cell` to go to, it waits. */
function advance({ game, eaters }: Tick, snake: Snake, cell: Cell | undefined): Cell | undefined {
  const hasEaten = eaters.length > 0 && eaters.some(({ seat }) => seat === snake.seat)
  if (!hasEaten && snake.rest === 0) snake.idle++
  if (snake.rest > 0) snake.rest--
  snake.carried = cell === undefined ? undefined : forcedMoveAt(game, cell, snake.facing)
  if (cell === undefined) return undefined
  const left = hasEaten || snake.growth > 0 ? undefined : tailOf(snake)
  if (left !== undefined) shorten(game, snake)
  else if (!hasEaten) snake.growth--
  lengthen(game, snake, cell)
  if (snake.carried) snake.facing = snake.carried.way
  return left
}

/** `onMeal` may move a head, so it runs before `afterMeal`, which keeps new obstacles away from heads. */
function runMealHooks(tick: Tick): void {
  const { game, eaters } = tick
  if (eaters.length === 0) return
  const { twists } = game
  for (const eater of eaters) for (const twist of twists) twist.onMeal?.(tick, eater)
  for (const eater of eaters) {
    game.meals++
    for (const twist of twists) twist.afterMeal?.(tick, eater)
  }
}
