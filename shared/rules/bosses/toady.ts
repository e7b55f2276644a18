// Toady is beaten by penning him in: while he feeds in a stall, a crate pushed into its last open door is a hit. He then bursts out and
// leaps at the snake until the food that he spilled is gone, and goes on to another stall.
// In the second phase he spits toadstools, which a crate flattens, and what he spills is mice. In the third both doors are open, and
// are shut in numbered order.
import { cellAt, columnOf, distance, OFFSET, rowOf, type Cell } from '../board'
import { chance } from '../chance'
import { addFood, addItem, removeFood } from '../contents'
import { allItems, itemAt, restStepsOf, Tile, type Game } from '../game'
import { cellsNearHeads, findFreeCell, rotated } from '../sites'
import { headOf } from '../snake'
import type { Tick } from '../tick'
import type { Boss, Fight } from './boss'
import { blockAt, landHit, occupy, removeAll, threaten } from './moves'

export interface State {
  doing: 'feeding' | 'penned' | 'leaping' | 'squatting'
  /** The steps at which that began, and at which it ends. */
  since: number
  until: number
  /** The middle of his three cells by three. In a leap it is where he will land, and `from` is where he took off. */
  centre: Cell
  from: Cell
  /** The stall that he is in, is leaping to, or was in last, as an index of `STALLS`. */
  stall: number
  /** The doors that are still to be shut, in order. */
  doors: Cell[]
  /** His leaps at the snake since he left a stall. */
  stomps: number
  /** The spilled food that he snatched as he leapt to a stall. */
  snatched: Cell[]
}

const ARENA = `
  ...#.........#...
  .................
  ...#.........#...
  .###.........###.
  .................
  .................
  .................
  .................
  .................
  .................
  .................
  .###.........###.
  ...#....A....#...
  ........^........
  ...#....^....#...
`
const BOARD = { width: 17, height: 15, wraps: false }

/** `inward` is the sign of each axis toward the middle of the yard. The first door is in the side, and the second in the front, by the fence. */
export const STALLS = [
  [1, 1],
  [15, 1],
  [15, 13],
  [1, 13],
].map(([x, y]) => {
  const inward = { x: x === 1 ? 1 : -1, y: y === 1 ? 1 : -1 }
  const doors = [cellAt(BOARD, x + 2 * inward.x, y), cellAt(BOARD, x - inward.x, y + 2 * inward.y)]
  return { centre: cellAt(BOARD, x, y), inward, doors }
})

/** The colour of his crates and marks. */
export const LOCK = 0
/** In steps. A meal lasts as long again from each door that is shut. */
const [MEAL, PENNED, LEAP, SQUAT] = [60, 5, 6, 2]
/** In steps. */
const SPIT = { first: 2, every: 9, flight: 5, lasts: 22 }
const MOST_STOMPS = [2, 3, 3]
export const SPILLED = 4
/** A hit makes the snake grow, but not past a length that leaves it room. */
const [GROWTH_PER_HIT, LONGEST] = [3, 54]
/** He lands in no stall whose middle is nearer to the head than this, if he has a choice. */
const STALL_CLEARANCE = 9

const bodyAt = (centre: Cell): Cell[] => blockAt(BOARD, centre - BOARD.width - 1, 3)

/** True of a cell that is no part of a stall or its walls, and is `margin` cells clear of them and of the edge. */
function isInYard(cell: Cell, margin = 0): boolean {
  const [x, y] = [columnOf(BOARD, cell), rowOf(BOARD, cell)]
  const [across, down] = [Math.min(x, BOARD.width - 1 - x), Math.min(y, BOARD.height - 1 - y)]
  return Math.min(across, down) >= margin && Math.max(across, down) >= 4 + margin
}

const LANDINGS = [...Array(BOARD.width * BOARD.height).keys()].filter((cell) => isInYard(cell, 1))

/** The cell so many moves straight ahead of the snake, or the last before the edge, and `aside` cells to its right. */
function cellAhead({ snakes: [snake] }: Game, moves: number, aside = 0): Cell {
  const [head, { x, y }] = [headOf(snake), OFFSET[snake.facing]]
  const within = (place: number, size: number) => Math.min(Math.max(place, 0), size - 1)
  return cellAt(
    BOARD,
    within(columnOf(BOARD, head) + moves * x - aside * y, BOARD.width),
    within(rowOf(BOARD, head) + moves * y + aside * x, BOARD.height),
  )
}

/** Marks a door, and brings its crate. The very first is in line with its door, and the rest must be pushed round a corner. */
function supplyCrate(game: Game, stall: number, door: Cell, hits: number): void {
  const { inward, doors } = STALLS[stall]
  const [out, aside] = hits === 0 ? [4, 0] : [3, 2 + Math.floor(2 * chance(game.setup.seed, 'crate', game.steps))]
  const [across, down] = door === doors[0] ? [out, aside] : [aside, out]
  const cell = door + cellAt(BOARD, across * inward.x, down * inward.y)
  addItem(game, { kind: 'mark', cell: door, lock: LOCK })
  // The pad replaces a crate that is stuck, and brings this one later if the snake is in the way now.
  addItem(game, { kind: 'pad', cell, lock: LOCK })
  if (game.grid[cell] === Tile.floor && !cellsNearHeads(game).has(cell))
    addItem(game, { kind: 'crate', cell, lock: LOCK, home: cell, moved: { way: 'down', at: game.steps } })
}

function startMeal(game: Game, stall: number, { hits, phase, since }: Omit<Fight, 'state'>): State {
  const { centre, doors: both } = STALLS[stall]
  const [first, second] = hits % 2 ? both.toReversed() : both
  const doors = phase === 2 ? [first, second] : [first]
  occupy(game, bodyAt(centre))
  if (phase < 2) addItem(game, { kind: 'crate', cell: second, lock: LOCK })
  supplyCrate(game, stall, first, hits)
  const now = Math.max(game.steps, since)
  return {
    doing: 'feeding',
    since: now,
    until: now + MEAL,
    centre,
    from: centre,
    stall,
    doors,
    stomps: 0,
    snatched: [],
  }
}

function spit(tick: Tick): void {
  const { game } = tick
  const row = new Set([-1, 0, 1].map((aside) => cellAhead(game, SPIT.flight, aside)))
  const near = cellsNearHeads(game)
  const cells = [...row].filter((cell) => isInYard(cell) && !game.items.has(cell) && !near.has(cell))
  threaten(tick, cells, 'toadstool', SPIT.flight, SPIT.lasts)
}

/** Otherwise a crate would hide a toadstool from the snake that is pushing it. */
function flattenToadstools(tick: Tick): void {
  for (const item of allItems(tick.game))
    if (item.kind === 'hazard' && itemAt(tick.game, item.cell, 'crate')) tick.remove(item)
}

/** The food rolls to the walls. */
function spill(game: Game, { centre }: State, phase: number): void {
  const isInRange = (cell: Cell) => isInYard(cell) && !isInYard(cell, 1) && distance(BOARD, cell, centre) <= 14
  for (let count = 0; count < SPILLED; count++) {
    const cell = findFreeCell(game, 'spill', game.foodsServed++, isInRange)
    if (cell === undefined) return
    addFood(game, cell)
    if (phase > 0) addItem(game, { kind: 'mouse', cell })
  }
}

function shutDoor(tick: Tick, { state, hits, health, phase }: Fight<State>): State {
  const { game } = tick
  const [[snake], [door, ...doors], now] = [game.snakes, state.doors, game.steps]
  const isBeaten = doors.length === 0 && hits + 1 === health
  tick.add({ kind: 'crate', cell: door, lock: LOCK, moved: { way: snake.heading, at: now } })
  // The snake is left facing a crate that will not move, so it gets time to turn, and clear ground to turn onto.
  if (!isBeaten) snake.rest = restStepsOf(game)
  removeAll(game, 'hazard')
  if (doors.length > 0) {
    supplyCrate(game, state.stall, doors[0], hits)
    return { ...state, doors, since: now, until: now + MEAL }
  }
  landHit(tick, door)
  if (snake.length + snake.growth < LONGEST) snake.growth += GROWTH_PER_HIT
  if (!isBeaten) spill(game, state, phase)
  return { ...state, doing: 'penned', doors, since: now, until: now + PENNED }
}

function leap(tick: Tick, state: State, centre: Cell, cells = bodyAt(centre)): State {
  const { game } = tick
  removeAll(game, 'boss', 'crate', 'mark', 'pad', 'hazard')
  threaten(tick, cells, 'landing', LEAP)
  return {
    ...state,
    doing: 'leaping',
    since: game.steps,
    until: game.steps + LEAP,
    from: state.centre,
    centre,
    doors: [],
  }
}

function leapAtSnake(tick: Tick, state: State): State {
  const aim = cellAhead(tick.game, LEAP - 1)
  const nearest = LANDINGS.reduce((a, b) => (distance(BOARD, b, aim) < distance(BOARD, a, aim) ? b : a))
  return { ...leap(tick, state, nearest), stomps: state.stomps + 1 }
}

function leapToStall(tick: Tick, state: State): State {
  const { game } = tick
  const others = rotated(
    [1, 2, 3].map((turn) => (state.stall + turn) % STALLS.length),
    chance(game.setup.seed, 'stall', game.steps),
  )
  const isClear = (stall: number) => distance(BOARD, STALLS[stall].centre, headOf(game.snakes[0])) >= STALL_CLEARANCE
  const stall = others.find(isClear) ?? others[0]
  const { centre, doors } = STALLS[stall]
  const snatched = [...game.foods]
  for (const cell of snatched) removeFood(game, cell)
  return { ...leap(tick, state, centre, [...bodyAt(centre), ...doors]), stall, snatched }
}

function feed(tick: Tick, fight: Fight<State>): State {
  const { game } = tick
  const { state, phase } = fight
  if (!itemAt(game, state.doors[0], 'mark')) return shutDoor(tick, fight)
  if (game.steps >= state.until) return leapAtSnake(tick, state)
  if (phase === 0) return state
  flattenToadstools(tick)
  if ((game.steps - state.since) % SPIT.every === SPIT.first) spit(tick)
  return state
}

export const toady: Boss<State> = {
  arena: ARENA,
  level: 3,
  foodCount: 0,
  hitsByPhase: [3, 3, 2],
  shows: ['mice'],
  begin: (game, fight) => startMeal(game, fight.hits % 2, fight),
  act(tick, fight) {
    const { game } = tick
    const { state, phase } = fight
    if (state.doing === 'feeding') return feed(tick, fight)
    if (game.steps < state.until) return state
    if (state.doing === 'penned') return leapAtSnake(tick, state)
    if (state.doing === 'squatting')
      return (game.foods.length > 0 && state.stomps < MOST_STOMPS[phase] ? leapAtSnake : leapToStall)(tick, state)
    if (state.centre === STALLS[state.stall].centre) return startMeal(game, state.stall, fight)
    occupy(game, bodyAt(state.centre))
    return { ...state, doing: 'squatting', since: game.steps, until: game.steps + SQUAT }
  },
}
