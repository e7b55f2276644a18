import { DIRECTION_OF } from '../../shared/play/recording'
import { DIRECTIONS, neighbour, OPPOSITE } from '../../shared/rules/board'
import { createGame } from '../../shared/rules/create-game'
import { Tile } from '../../shared/rules/game'
import { DEFAULT_SETUP, type PlayerKind } from '../../shared/rules/setup'
import { cellsOf } from '../../shared/rules/snake'
import { step } from '../../shared/rules/step'

// Boards drawn in text: `#` is a wall and `*` is food. A snake is a capital for its head, and for its body either the
// small letter, where it does not touch itself, or on each segment an arrow (`^>v<`) that points to the one before it.
const HEADS = 'ABCD'
const ARROWS = { '^': 'up', '>': 'right', v: 'down', '<': 'left' }
const MARKS = { [Tile.food]: '*', [Tile.wall]: '#', [Tile.pickup]: '$', [Tile.fixture]: '@' }

export const rowsOf = (drawing) => drawing.trim().split(/\s+/)

function followSnake(board, marks, head) {
  const cells = [marks.indexOf(head)]
  let heading
  for (;;) {
    const way = DIRECTIONS.find((direction) => {
      const cell = neighbour(board, cells.at(-1), direction)!
      return (
        !cells.includes(cell) && (marks[cell] === head.toLowerCase() || ARROWS[marks[cell]] === OPPOSITE[direction])
      )
    })
    if (!way) return { cells, heading }
    heading ??= OPPOSITE[way]
    cells.push(neighbour(board, cells.at(-1), way))
  }
}

const lastFreeCell = (game) => game.grid.lastIndexOf(Tile.free)

export function gameFrom(drawing, changes = {}) {
  const maze = rowsOf(drawing)
  const marks = [...maze.join('')]
  const board = { width: maze[0].length, height: maze.length, wraps: false }
  const starts = [...HEADS].filter((head) => marks.includes(head)).map((head) => followSnake(board, marks, head))
  const foods = marks.flatMap((mark, cell) => (mark === '*' ? [cell] : []))
  const setup = {
    ...DEFAULT_SETUP,
    width: board.width,
    height: board.height,
    players: starts.map((): PlayerKind => 'human'),
    ...changes,
  }
  return createGame(setup, { maze, starts, placeFood: (game) => foods.shift() ?? lastFreeCell(game) })
}

export function draw(game) {
  const marks = Array.from(game.grid, (tile: number) => MARKS[tile] ?? '.')
  game.snakes.forEach((snake, player) => {
    for (const [index, cell] of cellsOf(snake).entries()) {
      if (snake.alive) marks[cell] = index ? HEADS[player].toLowerCase() : HEADS[player]
    }
  })
  return marks.join('').match(new RegExp(`.{${game.width}}`, 'g'))
}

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
