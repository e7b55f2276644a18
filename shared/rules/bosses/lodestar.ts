// Lodestar's crown has a jewel for each world, and she brings those worlds onto the board one at a time. In each, prizes hold
// her cage shut: keys, shells, crates' marks or burrs. Once it is open, cover all the cells round her at once, and that jewel is lost.
// First phase (Orchard, Shore): stars fall. Second (Farm, Glacier): she also sends beams. Third (Cavern, Sky): stars follow hard on each beam.
import { cellAt, distance, OPPOSITE, type Cell, type Direction } from '../board'
import { addFood, addItem, removeFood, removeItem } from '../contents'
import { allItems, isAtStart, itemsAt, Tile, type Game } from '../game'
import type { Item } from '../items'
import { patrolFrom } from '../items/prowler'
import { cellsNearHeads } from '../sites'
import type { Snake } from '../snake'
import { FLOOR, MARKS, PORTALS, PROWLER } from '../stage-format/marks'
import type { Tick } from '../tick'
import type { Twist } from '../twists/twist'
import type { Boss, Fight } from './boss'
import { cellsAhead, laneOfSnake, threatenFairly, type Attack } from './aiming'
import { closingLight } from './closing-light'
import { blockAt, landHit, occupy, removeAll } from './moves'

export interface State {
  /** The cells whose prizes still hold the cage shut. */
  prizes: Cell[]
  /** The cells whose things have yet to appear, because the snake is on them or near. */
  pending: Cell[]
  /** The first step at which she may attack again, and how many attacks she has made in this world. */
  attacksAt: number
  attacks: number
}

const ARENA = `
  #...............#
  .................
  .................
  .................
  .................
  .................
  .................
  .................
  .................
  .................
  .................
  .................
  .................
  .................
  #.>>>A..........#
`
const SKY = { width: 17, height: 15, wraps: false }
const LAST_CELL = SKY.width * SKY.height - 1
export const THRONE = LAST_CELL / 2
const BODY = blockAt(SKY, cellAt(SKY, 7, 6), 3)
export const RING = blockAt(SKY, cellAt(SKY, 6, 5), 5).filter((cell) => !BODY.includes(cell))

/**
 * The upper half of each world, in a stage's marks; the lower half is the same, turned half round. `lock` is the colour of the
 * cage and of what opens it. A beetle walks once round the wall to its lower right.
 */
const WORLDS = [
  {
    lock: 0,
    half: `
      .....%...........
      ..k..%..p.....k..
      .%%%...%%%...%%%.
      ...%.p.......%...
      .p.%%.......%%.p.
      .................
      %%%%.........%...`,
  },
  {
    lock: 1,
    half: `
      ....%...@...%....
      .s..%.......%..w.
      ....%%.%%%.%%....
      .%%............%.
      ..%..E.....S.%%%.
      ......E...S......
      %%%%.........%...`,
  },
  {
    lock: 2,
    half: `
      ......%...%......
      .x..=.%...%..x...
      ......%.%.%......
      .%%%....%....=.%.
      ...%...........%.
      ...%..........%%.
      %%..%.......%....`,
  },
  {
    lock: 3,
    half: `
      ........%........
      .k.~~~..%..~~~.k.
      ...~~~..%..~~~...
      %.%...........%.%
      ....%..%%%..%....
      .~.%%..~~~..%%.~.
      .~.............~.`,
  },
  {
    lock: 4,
    half: `
      ....%.......%....
      ..k...!.......k..
      .%%....%%%....%%.
      ..%%.........%%..
      ...%%.......%%...
      .................
      .%.%%.......%%.%.`,
  },
  {
    lock: 0,
    half: `
      ........%........
      ........%........
      ...o.........o...
      ......%%.%%......
      .................
      %%.%%.......%%.%%
      ....%.......%....`,
  },
]
const DARK_WORLD = 4
const DARKNESS: Twist = { light: (game) => closingLight(game, 4.2, CHANGES_FOR) }
const BEETLE_ROUND = (
  [
    ['right', 4],
    ['down', 2],
    ['left', 4],
    ['up', 2],
  ] as const
).flatMap(([way, moves]) => Array<Direction>(moves).fill(way))
const PRIZES: Item['kind'][] = ['key', 'shell', 'mark', 'burr']

const STARS: Attack = { look: 'star', warning: 5, lasts: 10 }
const BEAM: Attack = { look: 'beam', warning: 6, lasts: 3 }
const FIRST_ATTACK_AFTER = 6
/** By phase. */
const STEPS_BETWEEN_ATTACKS = [16, 13, 12]
const STAR_COUNT = [3, 4, 4]

/** The steps for which a hit holds the snake still, while one world gives way to the next. */
export const CHANGES_FOR = 7
const GROWTH_PER_HIT = 2
/** What a food adds beyond its own cell, while the snake is too short for the ring. */
const GROWTH_WHILE_SHORT = 3

/** What that mark puts on a cell. `turn` gives the way that a drawn direction has there. */
function itemsOf(mark: string, cell: Cell, lock: number, turn: (way: Direction) => Direction): Item[] {
  if (mark === PROWLER) return patrolFrom(SKY, cell, BEETLE_ROUND.map(turn))
  if (PORTALS.includes(mark)) return [{ kind: 'portal', cell, twin: LAST_CELL - cell, pair: PORTALS.indexOf(mark) }]
  const item = MARKS[mark]!.item!
  if (item.kind === 'arrow') return [{ ...item, cell, way: turn(item.way) }]
  if (item.kind === 'shell') return [{ ...item, cell, open: item.open.map(turn) }]
  // A pad brings its crate, and another whenever that one is stuck.
  if (item.kind === 'crate') return [{ kind: 'pad', cell, lock }]
  return ['lock' in item ? { ...item, cell, lock } : { ...item, cell }]
}

/** For each world, the things that appear together at each cell. */
export const LAYOUTS = WORLDS.map(({ half, lock }) => {
  const layout = new Map<Cell, Item[]>()
  for (const [cell, mark] of [...half.replace(/\s/g, '')].entries()) {
    if (mark === FLOOR) continue
    layout.set(
      cell,
      itemsOf(mark, cell, lock, (way) => way),
    )
    layout.set(
      LAST_CELL - cell,
      itemsOf(mark, LAST_CELL - cell, lock, (way) => OPPOSITE[way]),
    )
  }
  for (const cell of RING) layout.set(cell, [...(layout.get(cell) ?? []), { kind: 'cage', cell, lock }])
  return layout
})

const isPrize = ({ kind }: Item): boolean => PRIZES.includes(kind)

export const isTooShort = ({ length, growth }: Snake): boolean => length + growth < RING.length

/** Puts down all that is pending and safe to, and returns the cells that must still wait. */
function placePending(game: Game, world: number, { pending, prizes }: State): Cell[] {
  if (pending.length === 0) return pending
  // What is there before the first move takes nobody by surprise.
  const near = isAtStart(game) ? new Set<Cell>() : cellsNearHeads(game)
  return pending.filter((cell) => {
    const items = LAYOUTS[world].get(cell)!.filter(({ kind }) => kind !== 'cage' || prizes.length > 0)
    // A cage opens with the last key or mark on the board, so these must all be there from the first.
    const isHarmless = items.every(({ kind }) => kind === 'key' || kind === 'mark')
    if (!isHarmless && (near.has(cell) || game.grid[cell] === Tile.snake || game.grid[cell] === Tile.solid)) return true
    if (game.foods.includes(cell)) removeFood(game, cell)
    if (items.some(({ kind }) => kind === 'shell' || kind === 'burr')) addFood(game, cell)
    for (const item of items) addItem(game, item)
    return false
  })
}

function clearWorld(game: Game): void {
  for (const cell of [...game.foods]) removeFood(game, cell)
  for (const item of allItems(game)) removeItem(game, item)
  game.twists = game.twists.filter((twist) => twist !== DARKNESS)
}

const prizesOf = (world: number): Cell[] =>
  [...LAYOUTS[world]].flatMap(([cell, items]) => (items.some(isPrize) ? [cell] : []))

/** Lays out a world with those of its prizes. A crate is there only if the mark nearest to it is. */
function enterWorld(game: Game, world: number, now: number, prizes = prizesOf(world)): State {
  clearWorld(game)
  occupy(game, BODY)
  if (world === DARK_WORLD) game.twists = [...game.twists, DARKNESS]
  const prizeNearest = (cell: Cell) =>
    prizesOf(world).sort((a, b) => distance(SKY, cell, a) - distance(SKY, cell, b))[0]
  const pending = [...LAYOUTS[world]]
    .filter(([cell, [item]]) => !(isPrize(item) || item.kind === 'pad') || prizes.includes(prizeNearest(cell)))
    .map(([cell]) => cell)
  const state = { prizes, pending, attacksAt: now + FIRST_ATTACK_AFTER, attacks: 0 }
  return { ...state, pending: placePending(game, world, state) }
}

/** No attack falls on the ring, so that a ring which is begun can be finished. */
const isOutsideRing = (cell: Cell): boolean => !RING.includes(cell) && !BODY.includes(cell)

function attack(tick: Tick, { state, phase }: Fight<State>): State {
  const { game } = tick
  if (game.steps < state.attacksAt) return state
  const isBeam = phase > 0 && state.attacks % 2 === 0
  const cells = isBeam ? laneOfSnake(game) : cellsAhead(game, STAR_COUNT[phase])
  if (
    !threatenFairly(
      tick,
      cells.filter((cell) => isOutsideRing(cell) && game.grid[cell] !== Tile.solid),
      isBeam ? BEAM : STARS,
    )
  )
    return state
  const wait = isBeam && phase === 2 ? BEAM.warning : STEPS_BETWEEN_ATTACKS[phase]
  return { ...state, attacksAt: game.steps + wait, attacks: state.attacks + 1 }
}

function takeJewel(tick: Tick, { hits, state }: Fight<State>): State {
  const { game } = tick
  const [snake] = game.snakes
  landHit(tick, THRONE)
  if (hits + 1 === WORLDS.length) {
    clearWorld(game)
    return { ...state, pending: [] }
  }
  snake.rest = CHANGES_FOR
  snake.growth += GROWTH_PER_HIT
  return enterWorld(game, hits + 1, game.steps + CHANGES_FOR)
}

export const lodestar: Boss<State> = {
  arena: ARENA,
  level: 4,
  foodCount: 1,
  hitsByPhase: [2, 2, 2],
  shows: ['keys', 'shells', 'crates'],
  hooks: {
    foodSites: (game) => (cell) => !LAYOUTS[game.fight!.hits]?.has(cell),
    onMeal(_tick, eater) {
      if (isTooShort(eater)) eater.growth += GROWTH_WHILE_SHORT
    },
  },
  // A lost life does not bring back the prizes that were won.
  begin: (game, { hits, since, hurt }) =>
    enterWorld(game, hits, since, hurt && (game.fight as Fight<State>).state.prizes),
  act(tick, fight) {
    const { game } = tick
    const { state, hits } = fight
    const prizes = state.prizes.filter((cell) => state.pending.includes(cell) || itemsAt(game, cell).some(isPrize))
    if (prizes.length === 0 && state.prizes.length > 0) {
      removeAll(game, 'cage')
      tick.show('keys', THRONE)
    }
    if (prizes.length === 0 && RING.every((cell) => game.grid[cell] === Tile.snake)) return takeJewel(tick, fight)
    const pending = placePending(game, hits, { ...state, prizes })
    return attack(tick, { ...fight, state: { ...state, prizes, pending } })
  },
}
