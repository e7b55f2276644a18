import { DIRECTION_OF } from '../../shared/play/recording'
import { DIRECTIONS, neighbour, OPPOSITE } from '../../shared/rules/board'
import { createGame } from '../../shared/rules/create-game'
import { Tile } from '../../shared/rules/game'
import { addItem } from '../../shared/rules/items'
import { DEFAULT_SETUP, type PlayerKind } from '../../shared/rules/setup'
import { cellsOf } from '../../shared/rules/snake'
import { step } from '../../shared/rules/step'

// Boards drawn in text: `#` is a wall, `*` food, `$` a star, `%` a grown wall, and the two `@` are portals. A snake is a capital for its head, and for its body either the
// small letter, where it does not touch itself, or on each segment an arrow (`^>v<`) that points to the one before it.
const HEADS = 'ABCD'
const ARROWS = { '^': 'up', '>': 'right', v: 'down', '<': 'left' }
const MARKS = { [Tile.food]: '*', [Tile.wall]: '#', star: '$', wall: '%', portal: '@' }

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

/** `seats` gives each snake's player, and `until` the step at which the stars go. All else changes the setup. */
export function gameFrom(drawing, options: object = {}) {
  const { seats, until, ...changes } = { seats: [0, 1, 2, 3], until: 10, ...options }
  const maze = rowsOf(drawing)
  const marks = [...maze.join('')]
  const board = { width: maze[0].length, height: maze.length, wraps: false }
  const starts = [...HEADS]
    .filter((head) => marks.includes(head))
    .map((head, index) => ({ ...followSnake(board, marks, head), seat: seats[index] }))
  const cellsWith = (wanted) => marks.flatMap((mark, cell) => (mark === wanted ? [cell] : []))
  const [foods, portals] = ['*', '@'].map(cellsWith)
  const setup = {
    ...DEFAULT_SETUP,
    width: board.width,
    height: board.height,
    players: [...new Set(starts.map(({ seat }) => seat))].map((): PlayerKind => 'human'),
    ...changes,
  }
  const game = createGame(setup, { maze, starts, placeFood: (game) => foods.shift() ?? lastFreeCell(game) })
  for (const cell of cellsWith('$')) addItem(game, { kind: 'star', cell, until })
  for (const cell of cellsWith('%')) addItem(game, { kind: 'wall', cell, since: 0 })
  portals.forEach((cell, index) => addItem(game, { kind: 'portal', cell, twin: portals[1 - index], pair: 0 }))
  return game
}

export function draw(game) {
  const marks = Array.from(game.grid, (tile: number, cell) => MARKS[game.items.get(cell)?.kind ?? tile] ?? '.')
  game.snakes.forEach((snake, player) => {
    for (const [index, cell] of cellsOf(snake).entries()) {
      if (snake.alive) marks[cell] = index ? HEADS[player].toLowerCase() : HEADS[player]
    }
  })
  return marks.join('').match(new RegExp(`.{${game.width}}`, 'g'))
}

/** Steps through one string of `URDL` for each player. New food goes on the last free cell. */
export function move(game, ...moves) {
  return [...moves[0]].flatMap((_, index) =>
    step(
      game,
      moves.map((letters) => DIRECTION_OF[letters[index]]),
      lastFreeCell,
    ),
  )
}

/** Reads boards that are drawn side by side, as before and after, and gives each one's drawing. */
export function sideBySide(picture) {
  const lines = picture.trim().split('\n').map(rowsOf)
  return lines[0].map((_, board) => lines.map((line) => line[board]).join(' '))
}
