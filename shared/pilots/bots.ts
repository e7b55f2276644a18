import { DIRECTIONS, distance, type Direction } from '../rules/board'
import { chance } from '../rules/chance'
import { finish } from '../rules/job'
import type { PlayerKind } from '../rules/setup'
import { headOf, snakesOf, type Snake } from '../rules/snake'
import { withRemembered, type Chart, type Move, type Pilot, type Sight, type Work } from './pilot'
import { Survey, type Claim } from './survey'

export type Strength = Exclude<PlayerKind, 'human' | 'own'>

interface Situation {
  chart: Chart
  survey: Survey
  me: Snake
  /** The living rivals, nearest first. */
  rivals: Snake[]
  /** What the move leads to if no rival moves. */
  alone: Claim
}

/** How good a move is. The scale is steps: -1 is as bad as food one step further off. */
type Scorer = (move: Move, situation: Situation) => number

const FAR = 100
const MEAL = 4
const TRAPPED = 1000
const HEAD_ON = 700

/** Of a beginner's steps, the share in which they notice nothing and go straight on. */
const LAPSE_RATE = 0.03
/** The steps of detour that the strong bot gives for holding the whole board. */
const TERRITORY_WORTH = 60

/** The steps without food after which distance to food costs the strong bot double. */
const HUNGER_STEPS = 60

/** Of a starving bot's steps, the share in which it tries any move that is safe. */
const RANDOM_MOVE_RATE = 0.1
/** After this many steps without food for each cell of the board, it tries unsafe ones too, so that the game ends. */
const DESPERATE_AFTER_BOARDS = 10

const foodCost = ({ mealIn }: Claim): number => (mealIn === 1 ? -MEAL : Math.min(mealIn, FAR))

/** From 0, with room for its whole body, to 2 with none. */
const crampedness = ({ cells }: Claim, { length }: Snake): number => (cells > length ? 0 : 2 - cells / length)

function canLoseHeadOn({ cell }: Move, { survey, me, rivals }: Situation): boolean {
  // Two careful snakes of one length could circle a food for ever, so a starving one sometimes risks the head-on.
  const dares = me.idle > 2 * HUNGER_STEPS && chance(cell, 'daring', me.idle) < 0.2
  const isDanger = (rival: Snake) => rival.length > me.length || (rival.length === me.length && !dares)
  return rivals.some((rival) => isDanger(rival) && survey.openMoves(rival).some((move) => move.cell === cell))
}

/** Makes for the nearest food, and thinks of nothing else. */
const weak: Scorer = (_, { alone }) => -foodCost(alone)

/** Also keeps out of pockets and away from longer heads, but takes no notice of what a rival might do next. */
const medium: Scorer = (move, situation) => {
  const { alone, me } = situation
  return -foodCost(alone) - TRAPPED * crampedness(alone, me) - (canLoseHeadOn(move, situation) ? HEAD_ON : 0)
}

/** Expects the nearest rival's best reply, and plays for ground: it goes for food that it can win, and shuts rivals in. */
const strong: Scorer = (move, situation) => {
  const { survey, chart, me, alone } = situation
  // Hunger grows, or it could guard a food or chase its own tail for ever.
  const hungerCost = (foodCost(alone) * Math.min(me.idle, 20 * HUNGER_STEPS)) / HUNGER_STEPS
  const [nearest, ...others] = situation.rivals.filter((rival) => survey.openMoves(rival).length > 0)
  if (!nearest) return medium(move, situation) - hungerCost
  const outcomes = survey.openMoves(nearest).map((reply) => {
    if (reply.cell === move.cell) return me.length > nearest.length ? TRAPPED : 0
    const bystanders = others.map((other) => ({ cell: headOf(other), direction: other.heading }))
    const [mine, theirs] = finish(survey.claim([move, reply, ...bystanders]))
    const ground = (mine.cells - theirs.cells) / (chart.width * chart.height)
    const mealCost = Math.min(foodCost(mine), chart.width + chart.height)
    return (
      TERRITORY_WORTH * ground -
      mealCost -
      (TRAPPED / 2) * crampedness(mine, me) +
      (TRAPPED / 8) * crampedness(theirs, nearest)
    )
  })
  return (
    Math.min(...outcomes) -
    hungerCost -
    TRAPPED * crampedness(alone, me) -
    (canLoseHeadOn(move, situation) ? HEAD_ON : 0)
  )
}

/** A long snake can chase its tail round a food for ever, each lap like the last. A move at random changes its coils. */
const random: Scorer = (move, situation) => {
  const { chart, me, alone } = situation
  const isDesperate = me.idle > DESPERATE_AFTER_BOARDS * chart.width * chart.height
  const risk = crampedness(alone, me) + Number(canLoseHeadOn(move, situation))
  return chance(move.cell, 'whim', me.idle) - (isDesperate ? 0 : TRAPPED * risk)
}

const triesRandomMove = (me: Snake): boolean =>
  me.idle > me.length + 2 * HUNGER_STEPS && chance(headOf(me), 'starving', me.idle) < RANDOM_MOVE_RATE

const SCORERS: Record<Strength, Scorer> = { weak, medium, strong }

/** Scores a direction for a snake and its twin: the better score counts, unless the other is in danger. */
function* scoreOf(
  asked: Direction,
  own: Snake[],
  scorer: Scorer,
  situation: Omit<Situation, 'me' | 'alone'>,
): Work<number> {
  const { survey } = situation
  const moves = own.flatMap((snake) => survey.moveOf(snake, asked) ?? [])
  if (new Set(moves.map(({ cell }) => cell)).size < own.length) return -Infinity
  const scores: number[] = []
  for (const [index, me] of own.entries()) {
    const [alone] = yield* survey.claim([moves[index]], me.length)
    scores.push(scorer(moves[index], { ...situation, me, alone }))
  }
  const harm = moves.reduce((sum, move) => sum + survey.harmOf(move), 0)
  const [best, worst] = [Math.max(...scores), Math.min(...scores)]
  return (best - worst > HEAD_ON ? worst : best) - harm
}

export interface Bot extends Pilot {
  /** `choose` as work that can pause between directions. */
  weigh(sight: Sight): Work<Direction>
}

export function createBot(strength: Strength, chart: Chart, player: number): Bot {
  const survey = new Survey(chart)
  let known: Sight | undefined
  function* weigh(sight: Sight): Work<Direction> {
    const { snakes, steps } = sight
    const me = snakes[player]
    known = withRemembered(sight, known)
    if (me.carried) return me.carried.way
    // A bot may not see the seed, so its random choices are drawn from where its head is and from the step.
    if (strength === 'weak' && chance(headOf(me), 'lapse', steps) < LAPSE_RATE) return me.heading

    survey.look(known, me)
    yield 2 * sight.grid.length
    const away = (snake: Snake) => distance(chart, headOf(me), headOf(snake))
    const rivals = snakes.filter((snake) => snake.alive && snake.seat !== player).sort((a, b) => away(a) - away(b))
    const scorer = triesRandomMove(me) ? random : SCORERS[strength]
    let best = { direction: me.heading, score: -Infinity }
    for (const direction of DIRECTIONS) {
      // Between equals, going straight on looks calmer.
      const straightBonus = direction === me.heading ? 0.01 : 0
      const score =
        (yield* scoreOf(direction, snakesOf(sight, player), scorer, { chart, survey, rivals })) + straightBonus
      if (score > best.score) best = { direction, score }
      yield 2 * sight.grid.length
    }
    return best.direction
  }
  return { weigh, choose: (sight) => finish(weigh(sight)) }
}
