import { DIRECTION_OF } from '../../shared/play/recording'
import { DIRECTIONS, neighbour, OPPOSITE, type Direction } from '../../shared/rules/board'
import { addFood, addItem } from '../../shared/rules/contents'
import { createGame } from '../../shared/rules/create-game'
import { itemsAt, Tile } from '../../shared/rules/game'
import { patrolFrom } from '../../shared/rules/items/prowler'
import { DEFAULT_SETUP, type PlayerKind } from '../../shared/rules/setup'
import { cellsOf } from '../../shared/rules/snake'
import { step } from '../../shared/rules/step'

// Boards drawn in text: `#` is a wall, `*` food, and the two `@` are portals. A snake is a capital for its head, and for its body either the
// small letter, where it does not touch itself, or on each segment an arrow (`^>v<`) that points to the one before it.
const HEADS = 'ABCD'
const ARROWS = { '^': 'up', '>': 'right', v: 'down', '<': 'left' }

const byWay = (marks, itemOf) => Object.fromEntries(DIRECTIONS.map((way, index) => [marks[index], itemOf(way)]))

/** The items on each mark's cell. `food` stands for a food under them. */
const ITEMS: Record<string, ReturnType<typeof JSON.parse>[]> = {
  $: [{ kind: 'star' }],
  '%': [{ kind: 'wall', since: 0 }],
  p: [{ kind: 'poison' }],
  k: [{ kind: 'key', lock: 0 }],
  G: [{ kind: 'cage', lock: 0 }],
  F: ['food', { kind: 'cage', lock: 0 }],
  '=': [{ kind: 'crate', lock: 0 }],
  x: [{ kind: 'mark', lock: 0 }],
  _: [{ kind: 'pad', lock: 0 }],
  m: ['food', { kind: 'mouse' }],
  '&': ['food', { kind: 'burr' }],
  '~': [{ kind: 'ice' }],
  '!': [{ kind: 'prowler' }],
  ':': [{ kind: 'beat' }],
  h: [{ kind: 'husk' }],
  e: [{ kind: 'echo' }],
  ',': [{ kind: 'footprint' }],
  S: [{ kind: 'powerUp', power: 'shield' }],
  M: [{ kind: 'powerUp', power: 'magnet' }],
  X: [{ kind: 'powerUp', power: 'scissors' }],
  ...byWay('↑→↓←', (way) => [{ kind: 'arrow', way }]),
  ...byWay('∪⊂∩⊃', (side) => ['food', { kind: 'shell', open: [side] }]),
  ...Object.fromEntries([1, 2, 3].map((number) => [number, ['food', { kind: 'numeral', number }]])),
}

function markOf(game, cell) {
  const hasFood = game.foods.includes(cell)
  const item = itemsAt(game, cell).at(-1)
  if (!item) return hasFood ? '*' : game.grid[cell] === Tile.wall ? '#' : '.'
  const fits = (parts) =>
    parts.includes('food') === hasFood &&
    Object.entries(parts.at(-1)).every(([field, value]) => String(item[field]) === String(value) || field === 'since')
  return Object.keys(ITEMS).find((mark) => fits(ITEMS[mark])) ?? (item.kind === 'portal' ? '@' : '?')
}

/** To and fro along the straight path that begins beside the prowler. */
function patrolOn(board, marks, cell) {
  const way = DIRECTIONS.find((way) => marks[neighbour(board, cell, way)!] === ':')!
  const out: Direction[] = []
  for (let at = neighbour(board, cell, way)!; marks[at] === ':'; at = neighbour(board, at, way)!) out.push(way)
  return patrolFrom(board, cell, [...out, ...out.map(() => OPPOSITE[way])])
}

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

/** `until` is the step at which the stars go. With `twins`, B is A's twin. All else changes the setup, whose twists place nothing at the start. */
export function gameFrom(drawing, options: object = {}) {
  const { twins, until, ...changes } = { twins: false, until: 10, ...options }
  const maze = rowsOf(drawing)
  const marks = [...maze.join('')]
  const board = { width: maze[0].length, height: maze.length, wraps: false }
  const starts = [...HEADS]
    .filter((head) => marks.includes(head))
    .map((head, index) => ({
      ...followSnake(board, marks, head),
      seat: twins ? 0 : index,
      effects: twins && index > 0 ? [{ kind: 'mirrored' as const, until: Infinity }] : [],
    }))
  const cellsWith = (wanted) => marks.flatMap((mark, cell) => (mark === wanted ? [cell] : []))
  const foods = marks.flatMap((mark, cell) => (mark === '*' || ITEMS[mark]?.includes('food') ? [cell] : []))
  const setup = {
    ...DEFAULT_SETUP,
    width: board.width,
    height: board.height,
    players: [...new Set(starts.map(({ seat }) => seat))].map((): PlayerKind => 'human'),
    ...changes,
  }
  const game = createGame(setup, { maze, starts, placeFood: (game) => foods.shift() ?? lastFreeCell(game) })
  for (const cell of foods) addFood(game, cell)
  marks.forEach((mark, cell) => {
    const parts = mark === '!' ? patrolOn(board, marks, cell) : mark === ':' ? [] : (ITEMS[mark] ?? [])
    for (const part of parts) if (part !== 'food') addItem(game, { cell, ...(mark === '$' && { until }), ...part })
  })
  const portals = cellsWith('@')
  portals.forEach((cell, index) => addItem(game, { kind: 'portal', cell, twin: portals[1 - index], pair: 0 }))
  return game
}

export function draw(game) {
  const marks = Array.from(game.grid, (_, cell) => markOf(game, cell))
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
