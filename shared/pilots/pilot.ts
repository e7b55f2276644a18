import { DIRECTIONS, type Board, type Cell, type Direction } from '../rules/board'
import type { Game } from '../rules/game'
import { landingOf } from '../rules/movement'

/** What a pilot sees: the board as it stands. Not the seed, and so not the food to come. */
export type Sight = Readonly<Pick<Game, 'grid' | 'snakes' | 'foods' | 'items' | 'steps'>>

/** A source of directions for one snake. It may keep a plan, and must be asked once before each step. */
export interface Pilot {
  choose(sight: Sight): Direction
  /** Does a little of the thinking for the next `choose`, and returns whether all of it is done. */
  think?(sight: Sight): boolean
  /** The cells that it means to enter, in order. */
  route?(): Cell[]
}

export const NOWHERE = -1

/** The ways across a board, which are fixed for a whole game. */
export interface Chart extends Board {
  /** At `4 * cell + n`, where the move `DIRECTIONS[n]` leads from that cell, or `NOWHERE`. */
  links: Int16Array
}

export const sightOf = ({ grid, snakes, foods, items, steps }: Game): Sight => ({ grid, snakes, foods, items, steps })

export function chartOf(game: Game): Chart {
  const { width, height, wraps } = game
  const links = Int16Array.from(
    { length: 4 * width * height },
    (_, link) => landingOf(game, link >> 2, DIRECTIONS[link & 3]) ?? NOWHERE,
  )
  return { width, height, wraps, links }
}

export interface Move {
  direction: Direction
  cell: Cell
}

export function movesFrom({ links }: Chart, from: Cell): Move[] {
  return DIRECTIONS.map((direction, way) => ({ direction, cell: links[4 * from + way] })).filter(
    ({ cell }) => cell !== NOWHERE,
  )
}
