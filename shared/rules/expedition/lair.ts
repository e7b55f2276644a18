// A boss's room. Its arena was made for a short snake, so a long one comes in slowly, and the fight is a race against its own length.
import { bossNamed } from '../bosses'
import type { Game } from '../game'
import type { RivalName } from '../stage-format/named-rivals'
import { doorOf, update, type Door, type World } from './expedition'

export const BOSS_OF: Record<World, RivalName> = {
  orchard: 'dozy',
  shore: 'barnacle',
  farm: 'toady',
  glacier: 'flip',
  cavern: 'murmur',
  sky: 'lodestar',
}

/** So many cells come in at once, and then one in every so many steps, for as long as the snake inside is shorter than the most. */
const TAIL = { atOnce: 10, everySteps: 20, most: 26 }

/** Of a boss's health. */
const CALM_SHARE = 0.4

/** The hits that it takes to beat the boss behind that door. */
export function healthBehind({ world, isFierce }: Door): number {
  const health = bossNamed(BOSS_OF[world]).hitsByPhase.reduce((sum, hits) => sum + hits)
  return isFierce ? health : Math.floor(CALM_SHARE * health)
}

export function enterLair(game: Game): void {
  const [snake] = game.snakes
  const outside = Math.max(0, snake.length + snake.growth - TAIL.atOnce)
  snake.growth -= outside
  update(game, { outside })
  const lives = game.expedition!.hearts
  game.fight = { ...game.fight!, health: healthBehind(doorOf(game)), lives }
}

/** Runs after each step. */
export function followFight(game: Game): void {
  const [[snake], { lives }, { outside, hearts }] = [game.snakes, game.fight!, game.expedition!]
  if (lives < hearts) update(game, { hearts: lives })
  const isDue = (game.steps - game.startedAt) % TAIL.everySteps === 0
  if (!isDue || outside === 0 || snake.length + snake.growth >= TAIL.most) return
  snake.growth++
  update(game, { outside: outside - 1 })
}
