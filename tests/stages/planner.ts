// Finds a way through a stage that hands can follow: a beam search through the real `step`, with the rivals' own bots.
import { createBot } from '../../shared/pilots/bots'
import { chartOf, sightOf } from '../../shared/pilots/pilot'
import { stateOf } from '../../shared/pilots/puzzles/state-hash'
import { Survey } from '../../shared/pilots/survey'
import { DIRECTION_OF, LETTER_OF } from '../../shared/play/recording'
import { advanceRun, startStage } from '../../shared/play/run'
import { DIRECTIONS } from '../../shared/rules/board'
import { createStageGame } from '../../shared/rules/create-game'
import { allItems, cloneGame, itemAt, Tile, type Game } from '../../shared/rules/game'
import { goalProgressOf } from '../../shared/rules/goals'
import { pushesToMark } from '../../shared/rules/items/crate-routes'
import { finish } from '../../shared/rules/job'
import { landingOf, wouldCrash } from '../../shared/rules/movement'
import { headOf, isIntoNeck, snakesOf, type Snake } from '../../shared/rules/snake'
import { stepMsAt } from '../../shared/rules/speed'
import { step } from '../../shared/rules/step'
import { isLimit, leftTurnsIn, starsOf, turnsIn, uTurnsIn } from '../../shared/stages/stars'
import { burrGrouper, coveredRound } from './burr-groups'
import { GUIDES } from '../../shared/pilots/guides'
import type { Guide } from '../../shared/pilots/guides/guide'

const MOST_TURNS_A_SECOND = 5
/** In steps of detour. A person would rather not turn, least of all at the last moment. */
const TURN_COST = 0.3
/** More is at stake on a long stage, which is worth a wider detour. */
const LAST_MOMENT_COST = { usual: 1.2, careful: 5 }
/** What a turn costs besides, if a star counts it. Each counter reads the last so many moves. */
const COUNTED_TURNS = {
  turns: { countIn: turnsIn, moves: 2, cost: 7 * TURN_COST },
  leftTurns: { countIn: leftTurnsIn, moves: 2, cost: 9 },
  uTurns: { countIn: uTurnsIn, moves: 3, cost: 12 },
}
/** On a long stage: of a cell that a trail wastes while it has enough left, and of a toadstool, which makes the stage a short one. */
const SPARE_CELL_COST = 1.5
const TOADSTOOL_COST = 100
/** What a meal, a key or a gem is worth. */
const FEAT = 45
/** A snake that is longer than this can shut itself in for longer than a beam remembers another way. */
const LONG_SNAKE = 25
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

interface Route {
  game: Game
  moves: string
  /** Of its turns and toadstools. */
  cost: number
  /** The judge's verdict, less that cost. */
  worth: number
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

/** The cost of a trail's lost cells. Those that the goal can do without cost `spareCost` each. */
function wasteOf(game, spareCost) {
  const lost = lostCells(game)
  const spare = game.goal.type === 'survive' ? game.freeCells - game.snakes.length * (game.goal.steps - game.steps) : 0
  return spareCost * lost + (FEAT - spareCost) * Math.max(0, lost - Math.max(0, spare))
}

/** The room that a snake has, counted until there is `enough`, and the steps to the nearest thing that the survey takes for a meal. */
function prospectsOf(survey: Survey, snake, enough = snake.length) {
  let [room, mealIn] = [0, FEAT - 5]
  for (const move of survey.openMoves(snake)) {
    const [claim] = finish(survey.claim([move], room > enough ? 0 : enough))
    room = Math.max(room, claim.cells)
    mealIn = Math.min(mealIn, claim.mealIn)
  }
  return { room, mealIn }
}

/** In feats. A long snake wants room for its whole body, which a way to its tail gives it too, more than it wants any meal. */
function crampOf(room, { length }) {
  if (room >= length) return 0
  return length > LONG_SNAKE ? 5 - room / length : Number(room < 12)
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
    // The survey would lead any pilot to push a crate onto its mark.
    const items = wishes.guide ? new Map([...game.items].filter(([, [{ kind }]]) => kind !== 'mark')) : game.items
    survey.look({ ...game, items, foods: aims }, snake)
    const { room, mealIn } = prospectsOf(survey, snake)
    const isCramped = room < Math.min(snake.length, 20) && snake.rest === 0
    return FEAT * ((wishes.guide ? 0 : 6 * fight.hits) + 20 * fight.lives - 2 * Number(isCramped)) + progress - mealIn
  }
}

function judgeFor(start, { isForStars, horizon }: Wishes) {
  const burrGroupsOf = burrGrouper(start)
  const survey = new Survey(chartOf(start))
  const wants = (type) => isForStars && start.stage.stars.some((star) => star.type === type)
  const finalLength = wants('finalLength')
    ? start.stage.stars.find(({ type }) => type === 'finalLength').most
    : Infinity
  const isOnDiet = start.snakes[0].length > SLIM
  const mayBeCramped = start.goal.type === 'fill' || start.setup.twists.includes('reverse')
  return (game) => {
    const own = snakesOf<Snake>(game, 0)
    const items = allItems(game)
    const count = (kind) => items.filter((item) => item.kind === kind).length
    const gems = wants('gems') ? items.filter(({ kind }) => kind === 'gem') : []
    if (own[0].growth === Infinity) return -FEAT * gems.length - wasteOf(game, horizon ? SPARE_CELL_COST : FEAT)

    // To the survey, a gem that is wanted is a food, and a food that would end the stage too soon is none.
    const { value, target } = goalProgressOf(game)
    const isNearEnd = game.goal.type !== 'survive' && value >= target - Number(game.goal.type !== 'exit')
    const overLength = Math.max(0, own[0].length + target - value - finalLength)
    const mustWait = isNearEnd && gems.length + overLength > 0
    const isDone = game.goal.type === 'exit' && value === target
    const overWeight = isOnDiet && count('poison') ? Math.max(0, own[0].length - own[0].meals - SLIM) : 0
    const mustShrink = overWeight > 0 || (isNearEnd && overLength > 0 && count('poison') > 0)
    const wanted = mustShrink ? items.filter(({ kind }) => kind === 'poison') : gems
    const foods = [...(mustWait || isDone || mustShrink ? [] : game.foods), ...wanted.map(({ cell }) => cell)]
    const groups = burrGroupsOf(items)
    const isTooLarge = ({ ringLength }) => ringLength > own[0].length + own[0].growth
    const shown = new Map(game.items)
    for (const [cell, [{ kind }]] of game.items) {
      if ((mustWait && kind === 'exit') || (mustShrink && kind === 'poison')) shown.delete(cell)
    }
    // Burrs that the snake is too short to ring are only in its way.
    for (const cell of groups.filter(isTooLarge).flatMap(({ cells }) => cells))
      shown.set(cell, [{ kind: 'wall', cell, since: 0 }])
    const claims = own.map((snake) => {
      survey.look({ ...game, foods, items: shown }, snake)
      return prospectsOf(survey, snake, game.goal.type === 'fill' ? Infinity : undefined)
    })
    const pushes = items.reduce(
      (sum, item) => sum + (item.kind === 'crate' && count('mark') ? Math.min(9, pushesToMark(game, item)) : 0),
      0,
    )
    const feats = (game.goal.type === 'survive' ? own[0].meals : value) - gems.length - count('key') - count('mark')
    // A food that is served may bring a key and a mark, which must not make eating look like a loss.
    const harm = wants('unharmed') ? start.snakes[0].length + own[0].meals - own[0].length - own[0].growth : 0
    const rivals = game.snakes.slice(1).reduce((sum, { meals }) => sum + meals, 0)
    const cramp = mayBeCramped ? 0 : crampOf(Math.min(...claims.map(({ room }) => room)), own[0])
    return (
      FEAT *
        (feats + (game.foodCount > 0 ? 2 * own[0].meals : 0) - Math.max(0, harm) - overWeight - overLength - cramp) -
      Math.min(...claims.map(({ mealIn }) => mealIn)) -
      8 * pushes -
      8 * rivals +
      Math.max(0, ...groups.filter((group) => !isTooLarge(group)).map((group) => coveredRound(game, group))) +
      (game.goal.type === 'fill' ? claims[0].room / 4 : 0)
    )
  }
}

/** The routes to go on with, best first. */
function narrowed(routes: Route[], width, isCareful) {
  // Only a few for each place of the head, or all would be one route with different tails.
  const crowd = new Map<string, number>()
  const hasRoom = ({ game }) => {
    const place = `${headOf(game.snakes[0])} ${game.meals}`
    return crowd.set(place, (crowd.get(place) ?? 0) + 1).get(place)! <= width / 6
  }
  const ranked = routes.sort((a, b) => b.worth - a.worth).filter(hasRoom)
  // The first route to a meal would push out all that reach it a little later by a safer way, so half of the places are theirs.
  const isBehind = ({ game }) => game.meals < ranked[0].game.meals
  const behind = isCareful ? ranked.filter(isBehind).slice(0, width / 2) : []
  return [...ranked.filter((route) => !behind.includes(route)).slice(0, width - behind.length), ...behind]
}

/** The player's moves from the start to a clear, beginning with `made`. Undefined if it finds none. */
export function plan(stage, wishes: Wishes, made = '') {
  const { game: first } = runAlong(stage, made)
  if (first.outcome) return first.outcome.type === 'won' ? made : undefined
  const start = createStageGame(stage)
  const [judge, waysFor] = [(start.fight ? judgeOfFight : judgeFor)(start, wishes), stepperFor(start)]
  // Only the pilot of a long stage or a fight has a horizon.
  const isCareful = wishes.horizon !== undefined && !start.fight
  const lastMomentCost = LAST_MOMENT_COST[isCareful ? 'careful' : 'usual']
  const counted = wishes.isForStars ? stage.stars.flatMap(({ type }) => COUNTED_TURNS[type] ?? []) : []
  const turnCostOf = (moves) =>
    counted.reduce((sum, turn) => sum + turn.cost * turn.countIn(moves.slice(-turn.moves)), TURN_COST)
  const missedStars = (game, moves) =>
    wishes.isForStars
      ? starsOf({ game, recording: { setup: game.setup, moves: [moves], levels: [] }, snapshots: [start] }).filter(
          ({ isMet }) => !isMet,
        )
      : []

  let beam: Route[] = [{ game: first, moves: made, cost: 0, worth: 0 }]
  while (beam.length > 0 && beam[0].game.playMs < LONGEST_MS) {
    if (beam[0].moves.length - made.length === wishes.horizon) return beam[0].moves
    const next = new Map<string, Route>()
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
        const missed = missedStars(game, moves)
        if (game.outcome?.type === 'won' && missed.length === 0) return moves
        if (game.outcome || missed.some(({ criterion }) => isLimit(criterion))) continue
        const isPoisoned = isCareful && itemAt(before, headOf(game.snakes[0]), 'poison')
        const cost =
          spent +
          (isPoisoned ? TOADSTOOL_COST : 0) +
          (way === snake.facing ? 0 : turnCostOf(moves) + (isLastMoment ? lastMomentCost : 0))
        const state = stateOf(game)
        if (cost >= (next.get(state)?.cost ?? Infinity)) continue
        const comingCost = isCareful && wouldCrash(game, 0, game.snakes[0].facing) ? lastMomentCost : 0
        next.set(state, { game, moves, cost, worth: judge(game) - cost - comingCost })
      }
    }
    beam = narrowed([...next.values()], wishes.width, isCareful)
  }
  return undefined
}
