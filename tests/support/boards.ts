import { directionBetween, neighbour, DIRECTIONS } from '../../shared/rules/board'
import { createGame } from '../../shared/rules/create-game'
import { Tile } from '../../shared/rules/game'
import { DEFAULT_SETUP } from '../../shared/rules/setup'
import { cellsOf } from '../../shared/rules/snake'
import { step } from '../../shared/rules/step'
import { DIRECTION_OF } from '../../shared/play/recording'

// Boards drawn in text: `*` is food, and a snake is its head `A` with `a` for its body, which must not touch itself,
// or with an arrow (`^>v<`) on each segment that points to the one before it.
const HEADS = 'A'
const ARROWS = { '^': 'up', '>': 'right', v: 'down', '<': 'left' }

export const rowsOf = (drawing) => drawing.trim().split(/\s+/)

function followSnake(board, marks, head) {
  const cells = [marks.indexOf(head)]
  const follows = (cell) =>
    cell !== undefined &&
    !cells.includes(cell) &&
    (marks[cell] === head.toLowerCase() ||
      (marks[cell] in ARROWS && neighbour(board, cell, ARROWS[marks[cell]]) === cells.at(-1)))
  for (;;) {
    const next = DIRECTIONS.map((direction) => neighbour(board, cells.at(-1), direction)).find(follows)
    if (next === undefined) return { cells, heading: directionBetween(board, cells[1], cells[0])! }
    cells.push(next)
  }
}

export function gameFrom(drawing, changes = {}) {
  const rows = rowsOf(drawing)
  const marks = [...rows.join('')]
  const board = { width: rows[0].length, height: rows.length, wraps: false }
  const starts = [...HEADS].filter((head) => marks.includes(head)).map((head) => followSnake(board, marks, head))
  const foods = marks.flatMap((mark, cell) => (mark === '*' ? [cell] : []))
  const setup = { ...DEFAULT_SETUP, width: board.width, height: board.height, ...changes }
  return createGame(setup, { starts, placeFood: (game) => foods.shift() ?? lastFreeCell(game) })
}

export function draw(game) {
  const marks = Array.from(game.grid, (tile): string => (tile === Tile.food ? '*' : '.'))
  game.snakes.forEach((snake, player) => {
    for (const [index, cell] of cellsOf(snake).entries())
      marks[cell] = index ? HEADS[player].toLowerCase() : HEADS[player]
  })
  return marks.join('').match(new RegExp(`.{${game.width}}`, 'g'))
}

const lastFreeCell = (game) => game.grid.lastIndexOf(Tile.free)

/** Steps through one string of `URDL` for each snake. New food goes on the last free cell. */
export function move(game, ...moves) {
  return [...moves[0]].flatMap((_, index) =>
    step(
      game,
      moves.map((letters) => DIRECTION_OF[letters[index]]),
      lastFreeCell,
    ),
  )
}
