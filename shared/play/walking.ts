import { afterPress } from '../pilots/puzzles/press'
import { neighbour, OPPOSITE, turnedBy, type Cell, type Direction } from '../rules/board'
import { isOpen, Tile, type Game } from '../rules/game'
import { headOf } from '../rules/snake'

const isShut = (game: Game, cell: Cell | undefined): boolean => cell === undefined || !isOpen(game.grid[cell])

const holdsSomething = (game: Game, cell: Cell | undefined): boolean =>
  cell !== undefined && (game.grid[cell] === Tile.food || game.items.has(cell))

/** True if a food or an item is the first thing that lies that way. */
function seesSomething(game: Game, from: Cell, way: Direction): boolean {
  let cell = neighbour(game, from, way)
  while (cell !== undefined && game.grid[cell] === Tile.free) cell = neighbour(game, cell, way)
  return holdsSomething(game, cell)
}

/**
 * The step that a held key takes in a puzzle. It takes none where a turn is possible and worth a thought: where a side opens or is
 * about to close, in line with a food or an item, or just before one.
 */
export function wayToWalkOn(game: Game, held: Direction): Direction | undefined {
  const [snake] = game.snakes
  const way = snake.carried?.way ?? held
  if (way !== snake.facing || !afterPress(game, way)) return undefined
  const head = headOf(snake)
  const [behind, ahead] = [OPPOSITE[way], way].map((along) => neighbour(game, head, along))
  const isChoice = (side: Direction) =>
    afterPress(game, side) !== undefined &&
    (holdsSomething(game, ahead) ||
      seesSomething(game, head, side) ||
      [behind, ahead].some((cell) => cell === undefined || isShut(game, neighbour(game, cell, side))))
  return [-1, 1].some((quarters) => isChoice(turnedBy(way, quarters))) ? undefined : way
}
