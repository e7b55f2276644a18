import { DIRECTIONS, type Board, type Cell, type Direction } from '../rules/board'
import { Tile, type Game, type Position } from '../rules/game'
import { finish } from '../rules/job'
import { landingOf } from '../rules/movement'
import { livingHeads } from '../rules/snake'
import { lightOf } from '../rules/twists'
import { isLit } from '../rules/twists/dark'

/** What a pilot sees: the board as it stands. Not the seed, and so not the food to come. */
export interface Sight extends Position {
  /** Set in the dark, where the foods and items are only those that are lit. */
  isLit?: (cell: Cell) => boolean
}

/** A source of directions for one snake. It may keep a plan, and must be asked once before each step. */
export interface Pilot {
  choose(sight: Sight): Direction
}

/** A pilot that thinks on another thread. A step waits until `prepare` has said that it has its direction. */
export interface LatePilot extends Pilot {
  /** Sets it thinking about the game as it stands, unless it is already. Returns whether `choose` can answer. */
  prepare(): boolean
  /** Frees its thread for good. */
  stop(): void
}

/** A computation that can pause. It yields the work done since it last did, in cells looked at. */
export type Work<Result> = Generator<number, Result>

/** Well under a millisecond. */
const WORK_PER_SLICE = 8_000

/** Runs one slice of the work. Returns the result once there is one. */
export function runSlice<Result>(work: Work<Result>): { result: Result } | undefined {
  for (let done = 0; done < WORK_PER_SLICE;) {
    const progress = work.next()
    if (progress.done) return { result: progress.value }
    done += progress.value
  }
  return undefined
}

export const NOWHERE = -1

/** The ways across a board, which are fixed for a whole game. */
export interface Chart extends Board {
  /** At `4 * cell + n`, where the move `DIRECTIONS[n]` leads from that cell, or `NOWHERE`. */
  links: Int16Array
}

export function sightOf(game: Game): Sight {
  const { width, height, wraps, grid, snakes, foods, items, canCross, steps } = game
  const sight = { width, height, wraps, grid, snakes, foods, items, canCross, steps }
  const light = lightOf(game)
  if (light === undefined) return sight
  const heads = livingHeads(snakes)
  const isSeen = (cell: Cell) => isLit(game, heads, light, cell)
  // Walls stay where they were seen at the start, and bodies where their heads were seen to go.
  const isKnown = (tile: number, cell: Cell) =>
    tile === Tile.free || tile === Tile.wall || tile === Tile.snake || isSeen(cell)
  return {
    ...sight,
    grid: grid.map((tile, cell) => (isKnown(tile, cell) ? tile : Tile.free)),
    foods: foods.filter(isSeen),
    items: new Map([...items].filter(([cell]) => isSeen(cell))),
    isLit: isSeen,
  }
}

/** Fills the unlit cells with what they held when last seen. */
export function withRemembered(sight: Sight, before: Sight | undefined): Sight {
  const { isLit } = sight
  if (!isLit || !before) return sight
  const isRemembered = (tile: number, cell: Cell) =>
    tile === Tile.free && before.grid[cell] !== Tile.snake && !isLit(cell)
  return {
    ...sight,
    grid: sight.grid.map((tile, cell) =>
      before.grid[cell] !== tile && isRemembered(tile, cell) ? before.grid[cell] : tile,
    ),
    foods: [...sight.foods, ...before.foods.filter((cell) => !isLit(cell))],
    items: new Map([...sight.items, ...[...before.items].filter(([cell]) => !isLit(cell))]),
  }
}

export function* drawChart(game: Game): Work<Chart> {
  const { width, height, wraps } = game
  const links = new Int16Array(4 * width * height)
  for (let link = 0; link < links.length; link++) {
    links[link] = landingOf(game, link >> 2, DIRECTIONS[link & 3]) ?? NOWHERE
    if (link % width === 0) yield 4 * width
  }
  return { width, height, wraps, links }
}

export const chartOf = (game: Game): Chart => finish(drawChart(game))

export interface Move {
  direction: Direction
  cell: Cell
}
