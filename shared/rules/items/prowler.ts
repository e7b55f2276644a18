import { distance, neighbour, OPPOSITE, type Board, type Cell, type Direction } from '../board'
import { itemAt, Tile, type Position } from '../game'
import { headOf } from '../snake'
import { kills, type ItemRule, type Moving, type Placed } from './item'

export interface Prowler extends Moving {
  readonly kind: 'prowler'
  /** The moves of one whole patrol. `next` is an index into them. */
  readonly round: readonly Direction[]
  readonly next: number
}

/** A cell of a prowler's path. */
export interface Beat extends Placed {
  readonly kind: 'beat'
  /** The sides on which the path goes on. */
  readonly links: readonly Direction[]
}

/** Prowlers move in every second step. `steps` is the count before that step. */
const prowlsAfter = (steps: number): boolean => steps % 2 === 1

/** The cell that it moves to next, unless something lies there: then it waits. */
function nextCellOf(item: Prowler, position: Position): Cell | undefined {
  const cell = neighbour(position, item.cell, item.round[item.next])
  return cell !== undefined && position.grid[cell] === Tile.floor ? cell : undefined
}

export const prowler: ItemRule<Prowler> = {
  layer: 'solid',
  meet: kills('prowler'),
  afterStep(item, tick) {
    const { steps } = tick.game
    const cell = prowlsAfter(steps - 1) ? nextCellOf(item, tick.game) : undefined
    if (cell === undefined) return
    const [way, next] = [item.round[item.next], (item.next + 1) % item.round.length]
    tick.remove(item)
    tick.add({ ...item, cell, next, moved: { way, at: steps } })
    if (tick.game.snakes.some((snake) => distance(tick.game, headOf(snake), cell) <= 3)) tick.show('prowlers', cell)
  },
}

function isProwlerComing(position: Position, cell: Cell, from: Direction): boolean {
  const near = itemAt(position, neighbour(position, cell, from)!, 'prowler')
  return near !== undefined && nextCellOf(near, position) === cell
}

const CAUGHT = { dies: 'prowler' } as const

/** Deadly only in the step in which its prowler comes onto it. */
export const beat: ItemRule<Beat> = {
  layer: 'floor',
  meet: ({ cell, links }, _way, position) =>
    prowlsAfter(position.steps) && links.some((side) => isProwlerComing(position, cell, side)) ? CAUGHT : 'enter',
}

/** A prowler on `cell`, and the path that its round takes it along. */
export function patrolFrom(board: Board, cell: Cell, round: readonly Direction[]): (Prowler | Beat)[] {
  const links = new Map<Cell, Set<Direction>>()
  const link = (from: Cell, side: Direction) => links.set(from, (links.get(from) ?? new Set<Direction>()).add(side))
  let at = cell
  for (const way of round) {
    link(at, way)
    at = neighbour(board, at, way)!
    link(at, OPPOSITE[way])
  }
  const path = [...links].map(([cell, sides]): Beat => ({ kind: 'beat', cell, links: [...sides] }))
  return [...path, { kind: 'prowler', cell, round, next: 0 }]
}
