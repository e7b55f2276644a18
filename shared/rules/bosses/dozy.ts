// Dozy sleeps on a picnic blanket, with his treats in cages round the lawn. The keys beside him open the next cage, and taking its
// treat is a hit. A key jingles, so he stirs and then peeks at the side of the blanket where the head is.
// In the second phase he also sneezes toadstools, and a bite of one rouses him as a key does.
// In the third he lies on the keys, and rolls from one part of the blanket to another.
import { cellAt, columnOf, rowOf, type Board, type Cell, type Direction } from '../board'
import { chance } from '../chance'
import { itemAt, Tile, type Game } from '../game'
import { headOf } from '../snake'
import type { Tick } from '../tick'
import type { Boss, Fight } from './boss'
import { blockAt, landHit, occupy, removeAll, threaten } from './moves'

/** An attack shows from step `since`, lands at step `lands`, and is over after step `until`. */
export type Attack = { since: number; lands: number; until: number } & (
  { type: 'peek'; way: Direction } | { type: 'sneeze'; cells: Cell[] } | { type: 'roll'; from: number; to: number }
)

export interface State {
  /** Where he lies, as an index of `BEDS`. */
  bed: number
  /** The keys that the next cage still needs. */
  keys: Cell[]
  latestKey?: { cell: Cell; at: number }
  /** The latest attack, and how many there have been. */
  attack?: Attack
  attacks: number
  /** The step at which he next attacks. */
  stirsAt: number
}

const BOARD: Board = { width: 16, height: 14, wraps: false }
const at = (x: number, y: number): Cell => cellAt(BOARD, x, y)

export const BLANKET = { left: 2, top: 3, right: 14, bottom: 11 }
export const SIZE = 4
/** The top left corners of the places where he can lie, from left to right. */
export const BEDS = [at(2, 5), at(6, 5), at(10, 5)]
const MIDDLE_BED = 1
const BODIES = BEDS.map((corner) => blockAt(BOARD, corner, SIZE))

/** The treats, in the order in which their cages open. A shut cage is solid as a cell of his body is. */
export const HOARD = [at(13, 0), at(2, 13), at(10, 13), at(5, 0), at(13, 13), at(2, 0), at(5, 13), at(10, 0)]
/** The keys of each treat's cage. In the third phase there is one in each bed. */
export const KEYS = [
  [at(9, 4)],
  [at(10, 8), at(6, 4)],
  [at(5, 8), at(6, 4), at(10, 5)],
  [at(10, 5), at(6, 9), at(5, 8)],
  [at(9, 9), at(5, 5), at(10, 5)],
  [at(5, 8), at(9, 5), at(10, 8)],
  [at(5, 5), at(6, 8), at(10, 5)],
  [at(5, 8), at(6, 5), at(10, 8)],
]
const GROWTH_BY_TREAT = 5

/** In steps: an attack's warning, a peek, the sleep between attacks in each phase, and a toadstool's life. */
const [WARNING, PEEK, SLEEP, TOADSTOOL_LIFE] = [6, 5, [12, 9, 7], 45]
const TOADSTOOLS = 6
const ATTACKS: Attack['type'][][] = [['peek'], ['sneeze', 'peek', 'peek'], ['roll', 'peek', 'roll', 'sneeze']]

const BLANKET_CELLS = blockAt(
  BOARD,
  at(BLANKET.left, BLANKET.top),
  BLANKET.right - BLANKET.left,
  BLANKET.bottom - BLANKET.top,
)

export const isUnderDozy = ({ bed }: State, cell: Cell): boolean => BODIES[bed].includes(cell)

/** How many cells beyond that side of a bed a cell lies. It is 0 or less for one that is not beyond it. */
function beyond(bed: number, way: Direction, cell: Cell): number {
  const [x, y] = [columnOf(BOARD, cell) - columnOf(BOARD, BEDS[bed]), rowOf(BOARD, cell) - rowOf(BOARD, BEDS[bed])]
  return { up: -y, right: x - SIZE + 1, down: y - SIZE + 1, left: -x }[way]
}

/** The part of the blanket that he sees from a bed when he peeks that way. */
const sightFrom = (bed: number, way: Direction): Cell[] => BLANKET_CELLS.filter((cell) => beyond(bed, way, cell) > 0)

/** The side of him that the head is on, of those that have blanket. */
function sideOf(bed: number, head: Cell): Direction {
  const ways: Direction[] = ['up', 'down']
  if (bed > 0) ways.push('left')
  if (bed < BEDS.length - 1) ways.push('right')
  return ways.reduce((best, way) => (beyond(bed, way, head) > beyond(bed, best, head) ? way : best))
}

function toadstoolSites(game: Game, { keys, attacks }: State): Cell[] {
  const free = BLANKET_CELLS.filter((cell) => game.grid[cell] === Tile.free && !keys.includes(cell))
  const draw = (n: number) => Math.floor(chance(game.setup.seed, 'toadstool', attacks, n) * free.length)
  return Array.from({ length: TOADSTOOLS }, (_, n) => free.splice(draw(n), 1)).flat()
}

function startAttack(tick: Tick, state: State, phase: number): Attack {
  const { game } = tick
  const { bed, attacks } = state
  const head = headOf(game.snakes[0])
  const [since, lands] = [game.steps, game.steps + WARNING]
  const type = liesOnAllKeys(state) ? 'roll' : ATTACKS[phase][attacks % ATTACKS[phase].length]
  if (type === 'peek') {
    const way = sideOf(bed, head)
    threaten(tick, sightFrom(bed, way), type, WARNING, PEEK)
    return { type, way, since, lands, until: lands + PEEK - 1 }
  }
  if (type === 'sneeze') {
    const cells = toadstoolSites(game, state)
    threaten(tick, cells, type, WARNING)
    return { type, cells, since, lands, until: lands + 1 }
  }
  const to = bed !== MIDDLE_BED ? MIDDLE_BED : columnOf(BOARD, head) < BOARD.width / 2 ? 0 : 2
  threaten(tick, BODIES[to], type, WARNING)
  return { type, from: bed, to, since, lands, until: lands + 1 }
}

const liesOnAllKeys = (state: State): boolean =>
  state.keys.length > 0 && state.keys.every((key) => isUnderDozy(state, key))

function landAttack(tick: Tick, state: State, attack: Attack): State {
  const { game } = tick
  if (attack.type === 'sneeze') {
    for (const cell of attack.cells)
      if (game.grid[cell] === Tile.free && !state.keys.includes(cell))
        tick.add({ kind: 'poison', cell, until: game.steps + TOADSTOOL_LIFE })
  }
  if (attack.type !== 'roll') return state
  for (const cell of BODIES[attack.to]) {
    const toadstool = itemAt(game, cell, 'poison')
    if (toadstool) tick.remove(toadstool)
  }
  occupy(game, [...BODIES[attack.to], ...HOARD.filter((cell) => itemAt(game, cell, 'boss'))])
  return { ...state, bed: attack.to }
}

/** He attacks as soon as he can. */
const roused = (state: State): State => ({ ...state, stirsAt: (state.attack?.until ?? 0) + 1 })

/** Takes the key or the treat that the head is on. */
function steal(tick: Tick, { state, hits }: Fight<State>): State {
  const { game } = tick
  const [snake] = game.snakes
  const [head, treat] = [headOf(snake), HOARD[hits]]
  if (head === treat) {
    landHit(tick, treat)
    snake.growth += GROWTH_BY_TREAT
    return { ...state, keys: KEYS[hits + 1] ?? [], latestKey: undefined }
  }
  if (!state.keys.includes(head)) return state
  const keys = state.keys.filter((key) => key !== head)
  tick.show('keys', head)
  if (keys.length === 0) {
    tick.remove(itemAt(game, treat, 'boss')!)
    tick.show('keys', treat)
  }
  return roused({ ...state, keys, latestKey: { cell: head, at: game.steps } })
}

export const dozy: Boss<State> = {
  arena: `
    ##....####....##
    #..............#
    .>>A............
    ................
    .....#....#.....
    ................
    ................
    ................
    ................
    .....#....#.....
    ................
    ................
    #..............#
    ##....####....##
  `,
  level: 3,
  foodCount: 0,
  hitsByPhase: [2, 3, 3],
  shows: ['keys', 'poison'],
  begin(game, { hits, since }) {
    occupy(game, [...BODIES[MIDDLE_BED], ...HOARD.slice(hits)])
    return { bed: MIDDLE_BED, keys: KEYS[hits], attacks: 0, stirsAt: since + SLEEP[0] }
  },
  act(tick, fight) {
    const { steps } = tick.game
    let state = steal(tick, fight)
    if (tick.game.fight!.hits === fight.health) {
      removeAll(tick.game, 'hazard')
      return { ...state, attack: undefined }
    }
    if (state.attack?.lands === steps) state = landAttack(tick, state, state.attack)
    const hasBitten = tick.events.some((event) => event.type === 'sign' && event.of === 'poison')
    if (hasBitten || liesOnAllKeys(state)) state = roused(state)
    if (steps < state.stirsAt) return state
    const attack = startAttack(tick, state, fight.phase)
    return { ...state, attack, attacks: state.attacks + 1, stirsAt: attack.until + SLEEP[fight.phase] }
  },
}
