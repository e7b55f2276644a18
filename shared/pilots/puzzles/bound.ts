// A bound on the steps that a puzzle still takes, which never overestimates: the shortest tour of its foods, and then its exit, for a head
// with no body that only walls can stop. Such a head still cannot turn straight back, which makes the bound nearly exact on an open board.
import { DIRECTIONS, type Cell } from '../../rules/board'
import { allItems, itemsAt, Tile, type Game } from '../../rules/game'
import type { Item } from '../../rules/items'
import { landingOf } from '../../rules/movement'
import { headOf } from '../../rules/snake'

/** The tour is of at most so many foods. Its table doubles with each, and leaving some out only lowers the bound. */
const MOST_FOODS = 12

/** With these, a food moves, or is eaten from afar. */
const UNPREDICTABLE: Item['kind'][] = ['mouse', 'burr', 'powerUp']

/** A place is a cell and the way that the head came onto it: 4 × the cell + that way's index in `DIRECTIONS`. */
const placesOn = (cell: Cell): number[] => DIRECTIONS.map((_, way) => 4 * cell + way)

const isWalled = (game: Game, cell: Cell): boolean =>
  game.grid[cell] === Tile.wall || itemsAt(game, cell).some(({ kind }) => kind === 'wall' || kind === 'bramble')

/** For each place, the places from which one move leads to it. */
function sourcesIn(game: Game): number[][] {
  const sources = Array.from({ length: 4 * game.grid.length }, (): number[] => [])
  const hasNeck = game.snakes[0].length > 1
  for (let place = 0; place < sources.length; place++) {
    for (const [index, way] of DIRECTIONS.entries()) {
      const cell = landingOf(game, place >> 2, way)
      const isBack = hasNeck && index === (place + 2) % 4
      if (cell !== undefined && !isBack && !isWalled(game, cell)) sources[4 * cell + index].push(place)
    }
  }
  return sources
}

/** For each place, the fewest moves from it to any of `targets`. */
function movesTo(targets: number[], sources: number[][]): Float32Array {
  const moves = new Float32Array(sources.length).fill(Infinity)
  const queue = [...targets]
  for (const target of targets) moves[target] = 0
  for (const place of queue) {
    for (const source of sources[place]) {
      if (moves[source] < Infinity) continue
      moves[source] = moves[place] + 1
      queue.push(source)
    }
  }
  return moves
}

/** True if each food stays where it is until the head steps onto it, and no other comes. A twist may change any of that. */
const isPredictable = (game: Game): boolean =>
  game.twists.length === 0 &&
  game.foodCount === 0 &&
  game.snakes[0].effects.length === 0 &&
  !allItems(game).some(({ kind }) => UNPREDICTABLE.includes(kind))

/** Gives the bound for any unfinished position that follows from `start`. It is at least 1, and infinite if there is no way. */
export function boundFor(start: Game): (game: Game) => number {
  const { goal } = start
  if (!isPredictable(start) || !(goal.type === 'eatAll' || goal.type === 'foods' || goal.type === 'exit'))
    return () => 1
  // The foods that may be left uneaten.
  const spare = goal.type === 'eatAll' ? 0 : start.foods.length - (goal.target - start.snakes[0].meals)
  const stride = Math.max(1, start.foods.length / MOST_FOODS)
  const foods = start.foods.slice(0, MOST_FOODS).map((_, index) => start.foods[Math.floor(index * stride)])
  const sources = sourcesIn(start)
  const arrivals = foods.flatMap(placesOn)
  const toArrival = arrivals.map((place) => movesTo([place], sources))
  const exits = allItems(start).flatMap(({ kind, cell }) => (kind === 'exit' ? placesOn(cell) : []))
  const toExit = goal.type === 'exit' ? movesTo(exits, sources) : undefined
  /** By the set of foods that are left and the arrival just made, the rest of the tour. -1 until it is needed. */
  const tours = new Float32Array(arrivals.length << foods.length).fill(-1)

  /** `left` has a bit for each of `foods`, and `count` of them are set. */
  function tourFrom(place: number, left: number, count: number): number {
    if (count <= Math.max(0, spare)) return toExit?.[place] ?? 0
    let least = Infinity
    for (let arrival = 0; arrival < arrivals.length; arrival++) {
      const rest = left & ~(1 << (arrival >> 2))
      if (rest === left || toArrival[arrival][place] >= least) continue
      const entry = rest * arrivals.length + arrival
      if (tours[entry] < 0) tours[entry] = tourFrom(arrivals[arrival], rest, count - 1)
      least = Math.min(least, toArrival[arrival][place] + tours[entry])
    }
    return least
  }

  return (game) => {
    const [snake] = game.snakes
    let [left, count] = [0, 0]
    for (let index = 0; index < foods.length; index++) {
      if (!game.foods.includes(foods[index])) continue
      left |= 1 << index
      count++
    }
    return Math.max(1, tourFrom(4 * headOf(snake) + DIRECTIONS.indexOf(snake.heading), left, count))
  }
}
