// What all boss fights have in common: hits, phases and lives.
import { removeFood, removeItem } from '../contents'
import { allItems, setTile, Tile, type Game } from '../game'
import { crashOf, shorten } from '../movement'
import { createSnake, effectUntil, headOf } from '../snake'
import { stepsIn } from '../speed'
import { drawnSnakes, placeDrawnItems } from '../stage-format/lay-out'
import type { RivalName } from '../stage-format/named-rivals'
import type { Twist } from '../twists/twist'
import { bossNamed } from '.'
import type { Boss } from './boss'
import { removeAll } from './moves'

export const LIVES = 3
/** After a lost life the snake lies where it crashed, and then waits at its start while the player finds it. In seconds. */
const [STUNNED_FOR, WAITS_FOR] = [1, 1.3]

/** The step at which a snake that lost a life at `hurtAt` is put back at its start. */
const restartStepAfter = (hurtAt: number, level: number): number => hurtAt + stepsIn(STUNNED_FOR, level)

function phaseAfter({ hitsByPhase: [first, second] }: Boss<unknown>, hits: number): number {
  return Number(hits >= first) + Number(hits >= first + second)
}

/** Clears the arena and puts the snake at its start, from where it grows back to the length that it had. */
function restart(game: Game): void {
  const {
    stage,
    foodsServed,
    snakes: [snake],
  } = game
  const { length, growth, score, meals, mealMs, greatestLength, effects } = snake
  while (snake.length > 0) shorten(game, snake)
  for (const cell of [...game.foods]) removeFood(game, cell)
  for (const item of allItems(game)) removeItem(game, item)
  const [start] = drawnSnakes(stage!.rows)
  Object.assign(snake, createSnake({ ...start, effects }, 0, snake.ring.length, score), {
    meals,
    mealMs,
    greatestLength,
    growth: Math.max(0, length + growth - start.cells.length),
    lastStep: game.steps,
    rest: stepsIn(WAITS_FOR, game.level),
  })
  for (const cell of start.cells) setTile(game, cell, Tile.snake)
  placeDrawnItems(game, stage!)
  game.foodsServed = foodsServed
}

/** Hooks into the step as a twist does. */
export function fightRulesOf(name: RivalName): Twist[] {
  const boss = bossNamed(name)
  const common: Twist = {
    onStart(game) {
      const health = boss.hitsByPhase.reduce((sum, hits) => sum + hits)
      const fight = { boss: name, hits: 0, health, phase: 0, lives: LIVES, since: game.steps }
      game.fight = { ...fight, state: boss.begin(game, fight) }
    },
    onCrash(tick, snake) {
      const { game } = tick
      // A shield takes the crash in a hook of its own.
      if (effectUntil(snake, 'shield') > game.steps) return undefined
      const [at, lives, crash] = [game.steps + 1, game.fight!.lives - 1, crashOf(game, snake)]
      game.fight = { ...game.fight!, lives, since: Infinity, hurt: { at, crash } }
      if (lives === 0) return undefined
      snake.rest = restartStepAfter(at, game.level) - game.steps
      tick.show('hurt', crash.cell ?? headOf(snake))
      return 'spared'
    },
    afterStep(tick) {
      const { game } = tick
      const fight = game.fight!
      if (fight.lives > 0 && fight.hurt && game.steps === restartStepAfter(fight.hurt.at, game.level)) {
        restart(game)
        const resumed = { ...fight, since: game.steps + game.snakes[0].rest }
        game.fight = { ...resumed, state: boss.begin(game, resumed) }
      } else if (game.steps > fight.since) {
        const state = boss.act(tick, fight)
        const phase = phaseAfter(boss, Math.min(game.fight!.hits, fight.health - 1))
        game.fight = { ...game.fight!, phase, state }
        if (game.fight.hits >= fight.health) removeAll(game, 'hazard')
      }
    },
  }
  return [common, boss.hooks ?? {}]
}
