// Flip is beaten by luring her over the ice. She charges along any line on which she sees the snake, and on snow she stops where she saw
// it. A charge that meets the ice skids on into the bank, where she lies dazed: a bite at either head is a hit.
// In the second phase she swaps ends at the bank and skids straight back, to stick in the far one. In the third the pond is smaller,
// and each charge leaves a wall of snow.
import {
  cellAt,
  columnOf,
  DIRECTIONS,
  distance,
  OFFSET,
  OPPOSITE,
  rowOf,
  turnedBy,
  type Cell,
  type Direction,
} from '../board'
import { chance } from '../chance'
import { removeItem } from '../contents'
import { allItems, Tile, type Game } from '../game'
import { rotated } from '../sites'
import { headOf } from '../snake'
import type { Tick } from '../tick'
import type { Boss, Fight } from './boss'
import { blockAt, landHit, laneFrom, occupy, threaten } from './moves'

export interface State {
  doing: 'watching' | 'charging' | 'stuck' | 'somersaulting'
  /** The steps at which that began, and at which it ends. */
  since: number
  until: number
  /** The middle of her three cells by three. While she moves it is where she will stop, and `from` is where she began. */
  centre: Cell
  from: Cell
  /** The way of her latest charge. */
  way: Direction
  /** What the charge that is under way ends in. */
  ending: 'stop' | 'rebound' | 'crash'
  /** While she is stuck: the cells of the heads that have not been bitten yet. */
  heads: Cell[]
  /** The solid snow that her charges have left since her last somersault. */
  drifts: Cell[]
}

const ARENA = `
  ...............
  .>>A...........
  ...............
  ...............
  .....~~~~~.....
  .....~~~~~.....
  .....~~~~~.....
  .....~~~~~.....
  .....~~~~~.....
  ...............
  ...............
  ...............
  ...............
`
const BOARD = { width: 15, height: 13, wraps: false }
export const POND = cellAt(BOARD, 7, 6)
/** By phase: how far the ice reaches from the pond's middle. */
export const POND_REACH = [2, 2, 1]
const START = cellAt(BOARD, 12, 6)
/** Where a somersault may land. None is in line with the pond, so she has to be drawn into line first. */
const LANDINGS = [cellAt(BOARD, 2, 2), cellAt(BOARD, 12, 2), cellAt(BOARD, 12, 10), cellAt(BOARD, 2, 10)]

/** In steps. She sees nothing for the first `RECOVERY` of a watch, and after `PATIENCE` she goes looking. */
const RECOVERY = 3
const [PATIENCE, SOMERSAULT] = [24, 6]
/** The steps for which she is dazed from a crash, and from a bite at one head. */
export const DAZED = { crash: 30, bite: 18 }
/** The steps for which the snake holds a bite, so that its player has time to turn from the bank. */
const BITE = 2
/** By phase, in steps. Five are enough to react and leave a lane from its far side. */
const WARNING = [6, 5, 5]
/** The steps added for a lane along a bank, which ends in a corner that takes longer to leave. */
const CORNER_WARNING = 2
const CELLS_PER_STEP = 4
/** A bite makes the snake grow, but not past a length that leaves it room. */
const [GROWTH_PER_HIT, LONGEST] = [2, 54]
/** Older drifts melt. */
const MOST_DRIFTS = 14

const bodyAt = (centre: Cell): Cell[] => blockAt(BOARD, centre - BOARD.width - 1, 3)
const moved = (cell: Cell, way: Direction, cells: number): Cell =>
  cell + cells * cellAt(BOARD, OFFSET[way].x, OFFSET[way].y)

/** Where a cell lies for someone at `from` who faces that way: how far ahead, and how far to either side. */
function bearingOf(cell: Cell, from: Cell, way: Direction): { ahead: number; aside: number } {
  const [across, down] = [columnOf(BOARD, cell) - columnOf(BOARD, from), rowOf(BOARD, cell) - rowOf(BOARD, from)]
  const { x, y } = OFFSET[way]
  return { ahead: across * x + down * y, aside: Math.abs(across * y + down * x) }
}

function isByPond(cell: Cell, reach: number): boolean {
  const { ahead, aside } = bearingOf(cell, POND, 'right')
  return Math.max(Math.abs(ahead), aside) <= reach
}

/** The cells that her middle can move that way before it is on the ice. Infinite if the line misses the pond. */
function snowAhead(centre: Cell, way: Direction, phase: number): number {
  const { ahead, aside } = bearingOf(POND, centre, way)
  return ahead > 0 && aside <= POND_REACH[phase] ? ahead - POND_REACH[phase] - 1 : Infinity
}

/** The way in which a charge from there would cross the ice, if there is one. */
export const wayToIce = (centre: Cell, phase: number): Direction | undefined =>
  DIRECTIONS.find((way) => snowAhead(centre, way, phase) < Infinity)

/** Where the snake should let her see it: across the ice, or else where her charge would stop in line with the pond. */
export function luresFor(centre: Cell, phase: number): Cell[] {
  const way = wayToIce(centre, phase)
  const abreastOfPond = (way: Direction, beyond = 0) => moved(centre, way, bearingOf(POND, centre, way).ahead + beyond)
  if (way) return [abreastOfPond(way, POND_REACH[phase] + 2)]
  return DIRECTIONS.filter((way) => bearingOf(POND, centre, way).ahead > 0).map((way) => abreastOfPond(way))
}

type Place = Pick<State, 'centre' | 'way'>

/** The two cells along the bank that are so far to each side of where she crashes. */
const besideCrash = ({ centre, way }: Place, cells: number): Cell[] =>
  [-1, 1].map((quarters) => moved(moved(centre, way, 1), turnedBy(way, quarters), cells))

/** A crash spreads her along the bank, two cells deep, with a head on each side. */
export const dazedHeadsOf = (place: Place): Cell[] => besideCrash(place, 2)

/** A crash knocks two heaps of snow off the bank. Each leaves one cell to turn in between it and a head. */
const heapsOf = (place: Place, ending: State['ending']): Cell[] => (ending === 'crash' ? besideCrash(place, 4) : [])

/** The steps that a charge takes once she has set off, which are its last. */
export const dashStepsOf = ({ from, centre }: Pick<State, 'from' | 'centre'>): number =>
  Math.ceil(distance(BOARD, from, centre) / CELLS_PER_STEP)

/** The steps for which the snake may be unable to leave her lane, because it could be sliding along it before its player can react. */
function slideAhead({ snakes: [snake] }: Game, way: Direction, phase: number): number {
  const reach = POND_REACH[phase]
  const slides = [way, OPPOSITE[way]].map((along) => {
    const { ahead, aside } = bearingOf(POND, headOf(snake), along)
    const isAboutToSlide = snake.facing === along ? ahead <= reach + 2 : ahead === reach + 1
    return isAboutToSlide && aside <= reach && snake.facing !== OPPOSITE[along] ? ahead + reach : 0
  })
  return Math.max(0, ...slides)
}

/** All the cells that she passes over in a charge. */
function laneOf({ from, centre, way }: Pick<State, 'from' | 'centre' | 'way'>): Cell[] {
  const length = distance(BOARD, from, centre) + 3
  const [width, height] = OFFSET[way].x ? [length, 3] : [3, length]
  return blockAt(BOARD, Math.min(from, centre) - BOARD.width - 1, width, height)
}

const roomAhead = (game: Game, centre: Cell, way: Direction): number => laneFrom(game, centre, way).length - 1

function charge(
  tick: Tick,
  { state, phase }: Fight<State>,
  way: Direction,
  cells: number,
  ending: State['ending'],
): State {
  const { game } = tick
  const [from, centre] = [state.centre, moved(state.centre, way, cells)]
  const isAlongBank = [-1, 1].some((quarters) => roomAhead(game, from, turnedBy(way, quarters)) === 0)
  const [warning, dash] = [
    WARNING[phase] + Math.max(slideAhead(game, way, phase), isAlongBank ? CORNER_WARNING : 0),
    dashStepsOf({ from, centre }),
  ]
  threaten(tick, [...laneOf({ from, centre, way }), ...heapsOf({ centre, way }, ending)], 'charge', warning, dash)
  return {
    ...state,
    doing: 'charging',
    since: game.steps,
    until: game.steps + warning + dash - 1,
    from,
    centre,
    way,
    ending,
  }
}

function watch(tick: Tick, fight: Fight<State>): State {
  const { game } = tick
  const { state, phase } = fight
  if (game.steps < state.since + RECOVERY) return state
  const lines = DIRECTIONS.map((way) => {
    const { ahead, aside } = bearingOf(headOf(game.snakes[0]), state.centre, way)
    const room = roomAhead(game, state.centre, way)
    return { way, aside, room, cells: Math.min(ahead, room), snow: snowAhead(state.centre, way, phase) }
  }).filter(({ cells }) => cells > 0)
  const seen = lines.find(({ aside }) => aside <= 1)
  if (seen && seen.cells > seen.snow) return charge(tick, fight, seen.way, seen.room, phase > 0 ? 'rebound' : 'crash')
  if (seen) return charge(tick, fight, seen.way, seen.cells, 'stop')
  // Left to herself she makes for the snake's row or column, and keeps off the ice.
  const search = game.steps >= state.until && lines.find(({ cells, snow }) => cells <= snow)
  return search ? charge(tick, fight, search.way, search.cells, 'stop') : state
}

/** The middle of the lane, but for gaps where a slide ends and where the snake must pass round her. */
function trailOf({ from, centre, way }: State): Cell[] {
  return Array.from({ length: Math.max(0, distance(BOARD, from, centre) - 2) }, (_, cells) =>
    moved(from, way, cells),
  ).filter((cell) => !isByPond(cell, POND_REACH[2] + 1))
}

function startWatch(game: Game, state: State, now = game.steps): State {
  occupy(game, [...bodyAt(state.centre), ...state.drifts])
  return { ...state, doing: 'watching', since: now, until: now + PATIENCE }
}

function endCharge(tick: Tick, fight: Fight<State>): State {
  const { game } = tick
  const { centre, way, ending } = fight.state
  const standing = fight.state.drifts.filter((cell) => !laneOf(fight.state).includes(cell))
  const fallen = [...(fight.phase === 2 ? trailOf(fight.state) : []), ...heapsOf(fight.state, ending)]
  const drifts = [...standing, ...fallen.filter((cell) => game.grid[cell] !== Tile.snake)].slice(-MOST_DRIFTS)
  const state = { ...fight.state, drifts }
  if (ending === 'stop') return startWatch(game, state)
  const body = bodyAt(centre).filter((cell) => ending === 'rebound' || bearingOf(cell, centre, way).ahead >= 0)
  occupy(game, [...body, ...state.drifts])
  tick.show(ending === 'crash' ? 'crates' : 'reverse', centre)
  if (ending === 'crash')
    return { ...state, doing: 'stuck', since: game.steps, until: game.steps + DAZED.crash, heads: dazedHeadsOf(state) }
  return charge(tick, { ...fight, state }, OPPOSITE[way], roomAhead(game, centre, OPPOSITE[way]), 'crash')
}

function somersault(tick: Tick, state: State): State {
  const { game } = tick
  const centre = rotated(LANDINGS, chance(game.setup.seed, 'somersault', game.steps)).find(
    (cell) => distance(BOARD, cell, headOf(game.snakes[0])) > SOMERSAULT,
  )!
  occupy(game, [])
  threaten(tick, bodyAt(centre), 'landing', SOMERSAULT)
  const until = game.steps + SOMERSAULT
  return {
    ...state,
    doing: 'somersaulting',
    since: game.steps,
    until,
    from: state.centre,
    centre,
    heads: [],
    drifts: [],
  }
}

function shrinkPond(game: Game, phase: number): void {
  for (const item of allItems(game))
    if (item.kind === 'ice' && !isByPond(item.cell, POND_REACH[phase])) removeItem(game, item)
}

function bite(tick: Tick, { state, hits, health }: Fight<State>): State {
  const [snake] = tick.game.snakes
  landHit(tick, headOf(snake))
  if (snake.length + snake.growth < LONGEST) snake.growth += GROWTH_PER_HIT
  const heads = state.heads.filter((cell) => cell !== headOf(snake))
  if (hits + 1 === health) return { ...state, heads }
  snake.rest = BITE
  return heads.length > 0 ? { ...state, heads, until: tick.game.steps + DAZED.bite } : somersault(tick, state)
}

export const flip: Boss<State> = {
  arena: ARENA,
  level: 4,
  foodCount: 0,
  hitsByPhase: [6, 8, 6],
  shows: ['ice'],
  begin(game, { phase, since }) {
    shrinkPond(game, phase)
    const place = { centre: START, from: START, way: 'left', ending: 'stop' } as const
    return startWatch(game, { ...place, doing: 'watching', since, until: since, heads: [], drifts: [] }, since)
  },
  act(tick, fight) {
    const { game } = tick
    const { state, phase } = fight
    if (state.doing === 'watching') return watch(tick, fight)
    if (state.heads.includes(headOf(game.snakes[0]))) return bite(tick, fight)
    if (game.steps < state.until) return state
    if (state.doing === 'charging') return endCharge(tick, fight)
    if (state.doing === 'stuck') return somersault(tick, state)
    shrinkPond(game, phase)
    return startWatch(game, state)
  },
}
