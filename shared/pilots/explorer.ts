// The pilot of an expedition. It judges each move, and then plays the best a few steps on in its head, to see that it can live.
import { turnedBy, type Direction } from '../rules/board'
import { chance } from '../rules/chance'
import { extraMealsOf } from '../rules/expedition/expedition'
import { allItems, cloneGame, type Game } from '../rules/game'
import { finish } from '../rules/job'
import { wouldCrash } from '../rules/movement'
import { headOf } from '../rules/snake'
import { step } from '../rules/step'
import { GUIDES } from './guides'
import type { Guide } from './guides/guide'
import { chartOf, type Pilot } from './pilot'
import { Survey } from './survey'

/** It makes sure that it can live for so many steps and then has room. It looks at no more than `positions`, of which a survey counts as several. */
const FORESIGHT = { steps: 8, positions: 120, perSurvey: 10 }
/** In steps of detour. */
const COSTS = { turn: 1.2, lastMoment: 5.5, meal: 4, unreachable: 100, hit: 270, trapped: 1000 }
/**
 * After so many steps with no meal or hit it is going in circles, and now and then tries any move that is safe. Later still it
 * risks being shut in, so that every room comes to an end.
 */
const RESTLESS = { afterSteps: 90, share: 0.15, whim: 20, daresAfterSteps: 350 }

/** How good a move is that leads to `after`, in steps of detour. */
type Judge = (way: Direction, after: Game) => number

/** The game after that move. It is played on a made-up seed, since a pilot may not know what is to come. */
function imagine(game: Game, way: Direction): Game {
  const next = { ...cloneGame(game), setup: { ...game.setup, seed: 0 } }
  step(next, [way])
  return next
}

function openWays(game: Game): Direction[] {
  const [{ carried, rest, facing, heading }] = game.snakes
  if (carried || rest > 0) return wouldCrash(game, 0, facing) ? [] : [facing]
  return [0, 1, -1].map((quarters) => turnedBy(heading, quarters)).filter((way) => !wouldCrash(game, 0, way))
}

/** More than the snake's length, since a dead end can be longer than that. A way to its own tail opens the whole room. */
const roomNeededIn = ({ snakes: [{ length }], openCells }: Game): number => Math.min(2 * length + 30, openCells / 2)

const idleStepsIn = ({ steps, fight, snakes: [{ idle }] }: Game): number =>
  Math.min(idle, steps - (fight?.hit?.at ?? 0))

const dares = (game: Game): boolean => idleStepsIn(game) > RESTLESS.daresAfterSteps

export class Explorer implements Pilot {
  private room?: { startedAt: number; survey: Survey; spare: Survey; portals: number }

  /** @param greed The foods that it eats in each room after the exit has opened. */
  constructor(
    private readonly game: Game,
    private readonly greed = 0,
  ) {}

  choose(): Direction {
    const { game } = this
    const [snake] = game.snakes
    const ways = openWays(game)
    if (ways.length < 2) return ways.at(0) ?? snake.facing
    const worthOf = game.fight ? this.judgeOfFight() : this.judgeOfRoom()
    const moves = ways.map((way) => {
      const after = imagine(game, way)
      const isLastMoment = !after.snakes[0].carried && wouldCrash(after, 0, after.snakes[0].facing)
      const cost = (way === snake.facing ? 0 : COSTS.turn) + (isLastMoment ? COSTS.lastMoment : 0)
      return { way, after, worth: worthOf(way, after) - cost + this.whimFor(way) }
    })
    const { steps } = FORESIGHT
    let best = { way: ways[0], life: -1 }
    for (const { way, after } of moves.sort((a, b) => b.worth - a.worth)) {
      const life = this.lifeOf(after, steps, { positions: FORESIGHT.positions })
      if (life > best.life) best = { way, life }
      if (life === steps) break
    }
    return best.way
  }

  /** For how many of its next `steps` moves the snake can avoid a crash, less a half if it is then shut in. A rest is no move. */
  private lifeOf(game: Game, steps: number, budget: { positions: number }): number {
    if (game.outcome || game.expedition!.offer) return steps
    if (steps === 0) {
      budget.positions -= FORESIGHT.perSurvey
      return dares(game) || this.roomIn(game) > game.snakes[0].length ? 0 : -0.5
    }
    const moves = Number(game.snakes[0].rest === 0)
    let longest = 0
    for (const way of openWays(game)) {
      if (longest === steps || budget.positions-- <= 0) break
      longest = Math.max(longest, moves + this.lifeOf(imagine(game, way), steps - moves, budget))
    }
    return longest
  }

  private get survey(): Survey {
    const { game } = this
    // A boss may open a portal in mid-fight.
    const portals = allItems(game).reduce((sum, { kind, cell }) => sum + (kind === 'portal' ? 1 + cell : 0), 0)
    if (this.room?.startedAt !== game.startedAt || this.room.portals !== portals) {
      const chart = chartOf(game)
      this.room = { startedAt: game.startedAt, portals, survey: new Survey(chart), spare: new Survey(chart) }
    }
    return this.room.survey
  }

  private whimFor(way: Direction): number {
    const { steps, snakes } = this.game
    const isRestless =
      idleStepsIn(this.game) > RESTLESS.afterSteps && chance(headOf(snakes[0]), 'restless', steps) < RESTLESS.share
    // A little is always left to chance, so that a room which is played again goes differently.
    return (isRestless ? RESTLESS.whim : COSTS.turn / 2) * chance(steps, way, 0)
  }

  /** The steps to the nearest aim after a move, and how cramped the snake is then, as a cost. Call `look` first. */
  private costOf(way: Direction, after: Game, isLeaving = false): number {
    const { game, survey } = this
    const enough = roomNeededIn(game)
    const move = survey.moveOf(game.snakes[0], way)
    // The survey knows nothing of crossing the body, which is kept for when there is no other way.
    if (!move) return COSTS.trapped
    const [{ cells, mealIn }] = finish(survey.claim([move], enough))
    const hasChanged = after.meals > game.meals || after.fight?.hits !== game.fight?.hits
    const room = hasChanged ? this.roomIn(after) : cells
    const crampedness = room > enough || dares(game) || (isLeaving && mealIn < Infinity) ? 0 : 2 - room / enough
    return (
      (mealIn === 1 ? -COSTS.meal : Math.min(mealIn, COSTS.unreachable)) +
      COSTS.trapped * crampedness +
      survey.harmOf(move)
    )
  }

  /** A meal or a hit may leave a skin, a bramble or a wall, which the survey of the board before it does not know of. */
  private roomIn(after: Game): number {
    const { spare } = this.room!
    const [snake] = after.snakes
    spare.look({ ...after, canCross: undefined }, snake)
    const enough = roomNeededIn(after)
    let room = 0
    for (const move of spare.openMoves(snake))
      if (room <= enough) room = Math.max(room, finish(spare.claim([move], enough))[0].cells)
    return room
  }

  private judgeOfFight(): Judge {
    const { game } = this
    const guide = GUIDES[game.fight!.boss] as Guide<unknown>
    this.survey.look({ ...game, foods: [...guide(game, game.fight!).aims], canCross: undefined }, game.snakes[0])
    return (way, after) => {
      if (after.outcome || after.expedition!.offer) return Infinity
      return COSTS.hit * after.fight!.hits + (guide(after, after.fight!).progress ?? 0) - this.costOf(way, after)
    }
  }

  private judgeOfRoom(): Judge {
    const { game, survey } = this
    const exit = allItems(game).find((item) => item.kind === 'exit')!
    const isOpen = exit.foodsLeft === 0
    const isLeaving = isOpen && extraMealsOf(game) >= this.greed
    // While it stays, an open exit is in its way. Once it leaves, nothing else draws it.
    const items = new Map(game.items)
    if (isOpen && !isLeaving) items.set(exit.cell, [{ kind: 'wall', cell: exit.cell, since: 0 }])
    survey.look({ ...game, items, canCross: undefined }, game.snakes[0])
    if (isLeaving) survey.aimOnlyAt(exit.cell)
    return (way, after) => {
      if (after.expedition!.offer) return isLeaving ? Infinity : -COSTS.trapped / 2
      return -this.costOf(way, after, isLeaving)
    }
  }
}
