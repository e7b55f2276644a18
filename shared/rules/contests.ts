// What a sprint, a feast, a team and a helping hand add to a game. Each hooks into the step as a twist does.
import { DIRECTIONS, distance, type Cell } from './board'
import { restStepsOf, setTile, Tile, type Game } from './game'
import { goalProgressOf } from './goals'
import { nearestStart, placeOf, startAt } from './lanes'
import { crashOf, lookAhead } from './movement'
import { hasHelpingHand, isRacedForTime, type Setup } from './setup'
import { cellsNearHeads, WARNING_MOVES } from './sites'
import { cellsOf, createSnake, isTwin, snakesOf, type Start } from './snake'
import { stepMsAt } from './speed'
import { twistsOf } from './twists'
import type { Twist } from './twists/twist'

const COMEBACK_MS = 2000
export const SPLIT_COUNT = 5

/** A crashed snake comes back small, near its start and away from other heads, and rests while its player finds it. */
const comeback: Twist = {
  afterStep({ game, events }) {
    // Two that crash together cost a team one life.
    if (events.some(({ type }) => type === 'died')) game.crashes++
    for (const snake of game.snakes) {
      if (snake.alive || isTwin(game, snake)) continue
      if ((game.steps - snake.lastStep) * stepMsAt(game.level) >= COMEBACK_MS) revive(game, snake.seat)
    }
  },
}

function revive(game: Game, seat: number): void {
  const near = cellsNearHeads(game)
  const isClear = (cell: Cell) => game.grid[cell] === Tile.free && !near.has(cell)
  const withTwin = (start: Start) => [
    start,
    ...twistsOf(game.setup).flatMap((twist) => twist.twins?.([start], game) ?? []),
  ]
  const hasRoom = (own: Start) =>
    withTwin(own)
      .slice(1)
      .every((twin) =>
        startAt(game, placeOf(twin), (cell) => isClear(cell) && distance(game, cell, own.cells[0]) > WARNING_MOVES),
      )
  const start = nearestStart(game, game.lineUp?.[seat] ?? { cell: 0, heading: 'right' }, isClear, hasRoom)
  if (!start) return
  snakesOf(game, seat).forEach((snake, index) => {
    const { score, meals, mealMs } = snake
    const fresh = createSnake(withTwin(start)[index], seat, snake.ring.length, score)
    Object.assign(snake, fresh, { meals, mealMs, lastStep: game.steps, rest: 1 + restStepsOf(game) })
    for (const cell of cellsOf(snake)) setTile(game, cell, Tile.snake)
  })
}

/** A helped snake waits at anything but a rival, for as long as it has a way out. */
const helpingHand: Twist = {
  onCrash({ game }, snake) {
    const isHelped = game.setup.seats.at(snake.seat)?.isHelped && crashOf(game, snake).cause !== 'rival'
    return isHelped && DIRECTIONS.some((way) => lookAhead(game, snake, way) !== undefined) ? 'spared' : undefined
  },
}

/** At each fifth of a sprint: the time, or in a minute's sprint the score. */
const splitTimer: Twist = {
  afterStep({ game }) {
    const { value, target } = goalProgressOf(game)
    while (game.splits.length < Math.floor((SPLIT_COUNT * value) / target)) {
      game.splits = [...game.splits, isRacedForTime(game.setup) ? game.playMs : game.snakes[0].score]
    }
  },
}

export const hasComebacks = ({ contest }: Setup): boolean => contest !== 'lastAlive'

export const contestRulesOf = (setup: Setup): Twist[] => [
  ...(hasHelpingHand(setup) ? [helpingHand] : []),
  ...(hasComebacks(setup) ? [comeback] : []),
  ...(setup.sprint ? [splitTimer] : []),
]
