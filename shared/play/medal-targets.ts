import { createBot } from '../pilots/bots'
import { chartOf, sightOf } from '../pilots/pilot'
import { DIRECTIONS } from '../rules/board'
import { chance } from '../rules/chance'
import { dealGame } from '../rules/deal'
import { cloneGame, type Game } from '../rules/game'
import type { Job } from '../rules/job'
import { MEDALS, type Medal } from '../rules/mazes/maze'
import { wouldCrash } from '../rules/movement'
import type { Setup } from '../rules/setup'
import { isIntoNeck } from '../rules/snake'
import { step } from '../rules/step'
import type { BoardView } from './board-view'
import { measureOf } from './measure'

/** What earns each medal in a daily game: at least so many points, or at most so many ms. `bot` is the result that they are set by. */
export type MedalTargets = Record<Medal | 'bot', number>

const STEPS_PER_CHECKPOINT = 8
/** After this many crashes without progress, the bot's rewinds start again from the shortest. */
const MOST_CRASHES = 20
/** A limit on the search that no daily game has reached. */
const MOST_STEPS = 40_000

/** The rewind grows fast, since a Trail snake can shut itself in hundreds of steps before it crashes. */
const checkpointsBack = (crashes: number): number => Math.floor(crashes ** 2 / 8)

/**
 * The strong bot's game to the goal. When it crashes it goes back, further each time, and tries another way, as a person learns a
 * seed. Everything here is decided by the setup, so it is the same on every machine.
 */
export function* botsBest(setup: Setup): Job<Game> {
  const checkpoints = [dealGame(setup)]
  const chart = chartOf(checkpoints[0])
  let [game, bot] = [cloneGame(checkpoints[0]), createBot('strong', chart, 0)]
  let [furthest, crashes, randomUntil] = [0, 0, 0]
  for (let steps = 0; steps < MOST_STEPS && game.outcome?.type !== 'won'; steps++) {
    if (game.outcome) {
      crashes = game.steps > furthest + STEPS_PER_CHECKPOINT ? 1 : (crashes % MOST_CRASHES) + 1
      furthest = Math.max(furthest, game.steps)
      const kept = Math.floor(furthest / STEPS_PER_CHECKPOINT) + 1 - checkpointsBack(crashes)
      checkpoints.length = Math.max(1, Math.min(checkpoints.length, kept))
      ;[game, bot] = [cloneGame(checkpoints.at(-1)!), createBot('strong', chart, 0)]
      randomUntil = game.steps + STEPS_PER_CHECKPOINT
    }
    const [chosen, random] = [bot.choose(sightOf(game)), DIRECTIONS[Math.floor(4 * chance(setup.seed, 'whim', steps))]]
    const [snake] = game.snakes
    const isRandom =
      game.steps < randomUntil && !snake.carried && !isIntoNeck(snake, random) && !wouldCrash(game, 0, random)
    step(game, [isRandom ? random : chosen])
    if (game.steps % STEPS_PER_CHECKPOINT === 0 && !game.outcome) checkpoints.push(cloneGame(game))
    yield 0
  }
  return game
}

export function* findMedalTargets(setup: Setup): Job<MedalTargets> {
  const { playMs, snakes } = yield* botsBest(setup)
  const measure = measureOf(setup)
  const bot = { playMs, score: snakes[0].score }[measure.fields.entry]
  const target = (medal: Medal) => measure.target(bot, medal)
  return { bronze: target('bronze'), silver: target('silver'), gold: target('gold'), bot: measure.round(bot) }
}

export function medalOf(
  { setup, outcome, playMs, snakes }: Pick<BoardView, 'setup' | 'outcome' | 'playMs'> & { snakes: { score: number }[] },
  targets: MedalTargets,
): Medal | undefined {
  const { fields, sign, round, hasResult } = measureOf(setup)
  const result = round({ playMs, score: snakes[0].score }[fields.entry])
  return MEDALS.findLast((medal) => hasResult(outcome?.type === 'won') && sign * result >= sign * targets[medal])
}
