// Finds a way through a stage that hands can follow: a beam search through the real `step`, with the rivals' own bots.
import { createBot } from '../../shared/pilots/bots'
import { chartOf, sightOf } from '../../shared/pilots/pilot'
import { stateOf } from '../../shared/pilots/state-hash'
import { Survey } from '../../shared/pilots/survey'
import { DIRECTION_OF, LETTER_OF } from '../../shared/play/recording'
import { advanceRun, startStage } from '../../shared/play/run'
import { DIRECTIONS, ringAround } from '../../shared/rules/board'
import { createStageGame } from '../../shared/rules/create-game'
import { allItems, cloneGame, Tile } from '../../shared/rules/game'
import { goalProgressOf } from '../../shared/rules/goals'
import { pushesToMark } from '../../shared/rules/items/crate-routes'
import { finish } from '../../shared/rules/job'
import { landingOf, wouldCrash } from '../../shared/rules/movement'
import { headOf, isIntoNeck, snakesOf, type Snake } from '../../shared/rules/snake'
import { stepMsAt } from '../../shared/rules/speed'
import { step } from '../../shared/rules/step'
import { starsOf, turnsIn } from '../../shared/stages/stars'
import { GUIDES } from './guides'
import type { Guide } from './guides/guide'

const MOST_TURNS_A_SECOND = 5
/** In steps of detour. A person would rather not turn, least of all at the last moment. */
const TURN_COST = 0.3
const LAST_MOMENT_COST = 1.2
const FEAT = 45
/** No plan goes on for longer. */
const LONGEST_MS = 240_000
/** A snake that starts longer than this, among toadstools, is meant to eat them. */
const SLIM = 11

export interface Wishes {
  /** Gems, and whatever else the stars ask for. */
  isForStars: boolean
  width: number
  /** Stops after so many steps, with the most promising way so far. */
  horizon?: number
  /** In a boss fight, in place of that boss's own. */
  guide?: Guide<unknown>
}

/** The most turns that fall within one second, its two ends included. */
export function busiestSecond(moves, level) {
  const span = Math.floor(1000 / stepMsAt(level)) + 1
  return Math.max(0, ...[...moves].map((_, step) => turnsIn(moves.slice(Math.max(0, step - span), step + 1))))
}

/** A function that takes one step with the rivals steered as the game steers them. */
function stepperFor(start) {
  const chart = chartOf(start)
  const bots = start.setup.players.slice(1).map((kind, index) => createBot(kind, chart, index + 1))
  return (game, way) => [
    way,
    ...bots.map((bot, index) => (game.snakes[index + 1].alive ? bot.choose(sightOf(game)) : 'up')),
  ]
}

/** The run in which the player makes those moves, as far as the game lasts. */
export function runAlong(stage, moves) {
  const run = startStage(stage)
  const waysFor = stepperFor(run.game)
  for (const letter of moves) {
    const [way, [snake]] = [DIRECTION_OF[letter], run.game.snakes]
    if (!run.game.outcome) advanceRun(run, waysFor(run.game, isIntoNeck(snake, way) ? snake.facing : way))
  }
  return run
}

/** Free cells that a trail could no longer cover: those cut off from the head, and all dead ends but one. */
function lostCells(game) {
  const heads = game.snakes.map(headOf)
  const exitsOf = (cell) =>
    DIRECTIONS.map((way) => landingOf(game, cell, way)!).filter(
      (next) => game.grid[next] < Tile.snake || heads.includes(next),
    )
  const reached = new Set(heads)
  for (const cell of reached) for (const next of exitsOf(cell)) reached.add(next)
  const deadEnds = [...reached].filter((cell) => !heads.includes(cell) && exitsOf(cell).length < 2).length
  return (
    game.openCells - heads.length * (game.snakes[0].length - 1) - reached.size + Math.max(0, deadEnds - heads.length)
  )
}

/** The room that a snake has, counted until there is `enough`, and the steps to the nearest thing that the survey takes for a meal. */
function prospectsOf(survey: Survey, snake, enough = snake.length) {
  const moves = survey.openMoves(snake).map((move) => finish(survey.claim([move], enough))[0])
  return {
    room: Math.max(0, ...moves.map(({ cells }) => cells)),
    mealIn: Math.min(FEAT - 5, ...moves.map(({ mealIn }) => mealIn)),
  }
}

function judgeOfFight(start, wishes: Wishes) {
  const survey = new Survey(chartOf(start))
  const guide = wishes.guide ?? GUIDES[start.fight.boss]
  return (game) => {
    const {
      fight,
      snakes: [snake],
    } = game
    const { aims, progress = 0 } = guide(game, fight)
    survey.look({ ...game, foods: aims }, snake)
    const { room, mealIn } = prospectsOf(survey, snake)
    const isCramped = room < Math.min(snake.length, 20) && snake.rest === 0
    return FEAT * ((wishes.guide ? 0 : 6 * fight.hits) + 20 * fight.lives - 2 * Number(isCramped)) + progress - mealIn
  }
}

function judgeFor(start, { isForStars }: Wishes) {
  const survey = new Survey(chartOf(start))
  const wants = (type) => isForStars && start.stage.stars.some((star) => star.type === type)
  const isOnDiet = start.snakes[0].length > SLIM
  const mayBeCramped = start.goal.type === 'fill' || start.setup.twists.includes('reverse')
  return (game) => {
    const own = snakesOf<Snake>(game, 0)
    const items = allItems(game)
    const count = (kind) => items.filter((item) => item.kind === kind).length
    const gems = wants('gems') ? items.filter(({ kind }) => kind === 'gem') : []
    if (own[0].growth === Infinity) return -FEAT * (lostCells(game) + gems.length)

    // To the survey, a gem that is wanted is a food, and a food that would end the stage too soon is none.
    const { value, target } = goalProgressOf(game)
    const mustWait =
      gems.length > 0 && game.goal.type !== 'survive' && value >= target - Number(game.goal.type !== 'exit')
    const isDone = game.goal.type === 'exit' && value === target
    const excess = isOnDiet && count('poison') ? Math.max(0, own[0].length - own[0].meals - SLIM) : 0
    const wanted = excess ? items.filter(({ kind }) => kind === 'poison') : gems
    const foods = [...(mustWait || isDone || excess ? [] : game.foods), ...wanted.map(({ cell }) => cell)]
    const stacks = [...game.items].filter(
      ([, [{ kind }]]) => !(mustWait && kind === 'exit') && !(excess && kind === 'poison'),
    )
    const claims = own.map((snake) => {
      survey.look({ ...game, foods, items: new Map(stacks) }, snake)
      return prospectsOf(survey, snake, game.goal.type === 'fill' ? Infinity : undefined)
    })
    const pushes = items.reduce(
      (sum, item) => sum + (item.kind === 'crate' && count('mark') ? Math.min(9, pushesToMark(game, item)) : 0),
      0,
    )
    const ringed = items.map((item) =>
      item.kind === 'burr' ? ringAround(game, item.cell).filter((cell) => game.grid[cell!] === Tile.snake).length : 0,
    )
    const feats = (game.goal.type === 'survive' ? own[0].meals : value) - gems.length - count('key') - count('mark')
    // A food that is served may bring a key and a mark, which must not make eating look like a loss.
    const harm = wants('unharmed') ? start.snakes[0].length + own[0].meals - own[0].length - own[0].growth : 0
    const rivals = game.snakes.slice(1).reduce((sum, { meals }) => sum + meals, 0)
    const isCramped = !mayBeCramped && claims.some(({ room }) => room < Math.min(own[0].length, 12))
    return (
      FEAT * (feats + (game.foodCount > 0 ? 2 * own[0].meals : 0) - Math.max(0, harm) - excess - Number(isCramped)) -
      Math.min(...claims.map(({ mealIn }) => mealIn)) -
      8 * pushes -
      8 * rivals +
      Math.max(0, ...ringed) +
      (game.goal.type === 'fill' ? claims[0].room / 4 : 0)
    )
  }
}

/** The player's moves from the start to a clear, beginning with `made`. Undefined if it finds none. */
export function plan(stage, wishes: Wishes, made = '') {
  const { game: first } = runAlong(stage, made)
  if (first.outcome) return first.outcome.type === 'won' ? made : undefined
  const start = createStageGame(stage)
  const [judge, waysFor] = [(start.fight ? judgeOfFight : judgeFor)(start, wishes), stepperFor(start)]
  const turnCost = wishes.isForStars && stage.stars.some(({ type }) => type === 'turns') ? 8 * TURN_COST : TURN_COST
  const meetsWishes = (game, moves) =>
    !wishes.isForStars ||
    starsOf({ game, recording: { setup: game.setup, moves: [moves], levels: [] }, snapshots: [start] }).every(
      ({ isMet }) => isMet,
    )

  let beam = [{ game: first, moves: made, cost: 0, worth: 0 }]
  while (beam.length > 0 && beam[0].game.playMs < LONGEST_MS) {
    if (beam[0].moves.length - made.length === wishes.horizon) return beam[0].moves
    const next = new Map<string, (typeof beam)[0]>()
    for (const { game: before, moves: earlier, cost: spent } of beam) {
      const [snake] = before.snakes
      const [, ...rivalWays] = waysFor(before, snake.facing)
      const isLastMoment = wouldCrash(before, 0, snake.facing)
      // In a fight a crash only costs a life.
      const mayCrash = before.fight && !wishes.isForStars
      for (const way of snake.carried || snake.rest > 0 ? [snake.facing] : DIRECTIONS) {
        const moves = earlier + LETTER_OF[way]
        if (
          isIntoNeck(snake, way) ||
          (wouldCrash(before, 0, way) && !mayCrash) ||
          turnsIn(moves.slice(-2 - Math.floor(1000 / stepMsAt(before.level)))) > MOST_TURNS_A_SECOND
        )
          continue
        const game = cloneGame(before)
        step(game, [way, ...rivalWays])
        if (game.outcome?.type === 'won' && meetsWishes(game, moves)) return moves
        if (game.outcome) continue
        const cost = spent + (way === snake.facing ? 0 : turnCost + (isLastMoment ? LAST_MOMENT_COST : 0))
        const state = stateOf(game)
        if (cost < (next.get(state)?.cost ?? Infinity))
          next.set(state, { game, moves, cost, worth: judge(game) - cost })
      }
    }
    // Only a few for each place of the head, or all would be one route with different tails.
    const crowd = new Map<string, number>()
    const hasRoom = ({ game }) => {
      const place = `${headOf(game.snakes[0])} ${game.meals}`
      return crowd.set(place, (crowd.get(place) ?? 0) + 1).get(place)! <= wishes.width / 6
    }
    beam = [...next.values()]
      .sort((a, b) => b.worth - a.worth)
      .filter(hasRoom)
      .slice(0, wishes.width)
  }
  return undefined
}
