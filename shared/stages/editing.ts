import {
  cellAt,
  columnOf,
  neighbour,
  OPPOSITE,
  rowOf,
  wayBetween,
  type Board,
  type Cell,
  type Direction,
} from '../rules/board'
import { startsOf, type MazeRows } from '../rules/mazes/maze'
import { MOST_PLAYERS } from '../rules/setup'
import { WARNING_MOVES } from '../rules/sites'
import { secondsOf, stepsIn } from '../rules/speed'
import { drawnSnake, drawnSnakes, sheetOf } from '../rules/stage-format/lay-out'
import {
  BEAT,
  BODY,
  cellsMarked,
  EXIT,
  FLOOR,
  foodsDrawn,
  HEADS,
  PLAYER,
  PORTALS,
  PROWLER,
  WALL,
} from '../rules/stage-format/marks'
import { RIVALS } from '../rules/stage-format/named-rivals'
import { MOST_CLOCK_STEPS, rivalsOf, type Stage } from '../rules/stage-format/stage'

/** What is painted on one side is painted on the other too: left and right, or in all four quarters. */
export const SYMMETRIES = ['none', 'halves', 'quarters'] as const
export type Symmetry = (typeof SYMMETRIES)[number]

/** The palette's mark for the lowest number that is not yet on the board. */
const NEXT_NUMBER = '1'
const DIGITS = [...'123456789']
const USUAL_LENGTH = 3

export const BLANK_STAGE: Stage = {
  name: '',
  rows: Array.from({ length: 12 }, (_, row) => (row === 5 ? '.>>A..........' : FLOOR.repeat(14))),
  rules: 'classic',
  pace: 'clock',
  level: 3,
  scenery: 'orchard',
  twists: [],
  foodCount: 0,
  seed: 1,
  goal: { type: 'eatAll' },
  stars: [],
}

export const NEW_STAGE: Stage = { ...BLANK_STAGE, hasAutomaticGoal: true }

export const rowsOf = (marks: string[], width: number): string[] =>
  marks.join('').match(new RegExp(`.{${width}}`, 'g'))!

export function stageFromMaze(maze: MazeRows): Stage {
  const marks = [...maze.join('')].map((mark) => (mark === WALL ? WALL : FLOOR))
  layBody(sheetOf(maze), marks, startsOf(maze)[0].cells, PLAYER)
  return {
    ...BLANK_STAGE,
    rows: rowsOf(marks, maze[0].length),
    level: 4,
    foodCount: 1,
    goal: { type: 'foods', target: 15 },
  }
}

/** `cells` is head first. */
export function layBody(board: Board, marks: string[], cells: Cell[], head: string): void {
  cells.forEach((cell, index) => (marks[cell] = index === 0 ? head : BODY[wayBetween(board, cell, cells[index - 1])!]))
}

/** The stroke as a path that never meets itself: going back along it takes that part away, and it stops at what it cannot enter. */
function pathOf(board: Board, cells: Cell[], isFree: (cell: Cell) => boolean): Cell[] {
  const path: Cell[] = []
  for (const cell of cells) {
    if (cell === path.at(-2)) path.pop()
    else if (isFree(cell) && !path.includes(cell) && (path.length === 0 || wayBetween(board, path.at(-1)!, cell)))
      path.push(cell)
  }
  return path
}

/** For a click: a short straight path that ends on that cell, with open floor beyond it if that can be had. */
function pathTo(board: Board, end: Cell, isFree: (cell: Cell) => boolean): Cell[] {
  const runOf = (from: Cell, way: Direction, most: number): Cell[] => {
    const next = neighbour(board, from, way)
    return most > 0 && next !== undefined && isFree(next) ? [next, ...runOf(next, way, most - 1)] : []
  }
  const choices = (['right', 'down', 'left', 'up'] as const).map((way) => ({
    behind: runOf(end, OPPOSITE[way], USUAL_LENGTH - 1),
    ahead: runOf(end, way, WARNING_MOVES).length,
  }))
  const worthOf = ({ behind, ahead }: (typeof choices)[0]) => (behind.length + 0.5) * (ahead + 0.1)
  return [...choices.sort((a, b) => worthOf(b) - worthOf(a))[0].behind.reverse(), end]
}

/** A snake or a prowler is drawn along the stroke, and ends up where that ends. */
function withFigure(rows: string[], cells: Cell[], mark: string): string[] {
  const [board, marks] = [sheetOf(rows), [...rows.join('')]]
  const rivals = rivalsOf({ rows }).map((name) => RIVALS[name].mark)
  const isOneTooMany =
    mark !== PLAYER && mark !== PROWLER && !rivals.includes(mark) && rivals.length === MOST_PLAYERS - 1
  const former = mark === PROWLER ? undefined : drawnSnake(rows, isOneTooMany ? rivals[0] : mark)
  for (const cell of former?.cells ?? []) marks[cell] = FLOOR
  const drawn = pathOf(board, cells, (cell) => !isOfSnake(marks[cell]))
  if (drawn.length === 0) return rows
  const path = (drawn.length > 1 ? drawn : pathTo(board, drawn[0], (cell) => marks[cell] === FLOOR)).reverse()
  if (mark === PROWLER) path.forEach((cell, index) => (marks[cell] = index === 0 ? PROWLER : BEAT))
  else layBody(board, marks, path, mark)
  return rowsOf(marks, board.width)
}

const isOfSnake = (mark: string): boolean => HEADS.includes(mark) || Object.values(BODY).includes(mark)

const swapped = (mark: string, pairs: string): string => (pairs.includes(mark) ? pairs[pairs.indexOf(mark) ^ 1] : mark)

function imagesOf(board: Board, cell: Cell, mark: string, symmetry: Symmetry): [Cell, string][] {
  const [x, y] = [columnOf(board, cell), rowOf(board, cell)]
  const across: [Cell, string][] = [
    [cellAt(board, board.width - 1 - x, y), swapped(mark, 'EWew')],
    [cell, mark],
  ]
  const below = across.map(([other, image]): [Cell, string] => [
    cellAt(board, columnOf(board, other), board.height - 1 - y),
    swapped(image, 'NSns'),
  ])
  return symmetry === 'none' ? [[cell, mark]] : symmetry === 'halves' ? across : [...below, ...across]
}

function withMarks(rows: string[], cells: Cell[], mark: string, symmetry: Symmetry): string[] {
  const [board, marks] = [sheetOf(rows), [...rows.join('')]]
  const most = mark === EXIT ? 1 : PORTALS.includes(mark) ? 2 : Infinity
  const strokes = (most === Infinity ? cells : cells.slice(-1))
    .flatMap((cell) => imagesOf(board, cell, mark, symmetry))
    .slice(-most)
  const earlier = cellsMarked(rows, mark).filter((cell) => !strokes.some(([other]) => other === cell))
  for (const cell of earlier.slice(0, Math.max(0, earlier.length + strokes.length - most))) marks[cell] = FLOOR
  for (const [cell, image] of strokes) {
    // A rival is rubbed out whole, and the player's snake can only be moved.
    const rival =
      mark === FLOOR &&
      drawnSnakes(rows)
        .slice(1)
        .find((snake) => snake.cells.includes(cell))
    if (rival) for (const part of rival.cells) marks[part] = FLOOR
    if (isOfSnake(marks[cell]) || (mark === NEXT_NUMBER && DIGITS.includes(marks[cell]))) continue
    marks[cell] = mark === NEXT_NUMBER ? (DIGITS.find((digit) => !marks.includes(digit)) ?? marks[cell]) : image
  }
  return rowsOf(marks, board.width)
}

/** Until the author chooses a goal, it is to eat all of the food, and then to reach the exit if one is drawn. */
function redrawn(stage: Stage, rows: string[]): Stage {
  if (!stage.hasAutomaticGoal) return { ...stage, rows }
  const hasExit = cellsMarked(rows, EXIT).length > 0
  return { ...stage, rows, goal: hasExit ? { type: 'exit', target: foodsDrawn(rows) } : { type: 'eatAll' } }
}

/** Paints `mark` on the cells; `FLOOR` erases. Returns `stage` itself if nothing changes. */
export function painted(stage: Stage, cells: Cell[], mark: string, symmetry: Symmetry = 'none'): Stage {
  const isFigure = mark === PROWLER || HEADS.includes(mark)
  const rows = isFigure ? withFigure(stage.rows, cells, mark) : withMarks(stage.rows, cells, mark, symmetry)
  return rows.join() === stage.rows.join() ? stage : redrawn(stage, rows)
}

/** Resizes at the right and the bottom. A rival whose head is cut off is removed, and the player's snake is reset. */
export function resized(stage: Stage, width: number, height: number): Stage {
  const cut = Array.from({ length: height }, (_, row) => (stage.rows[row] ?? '').slice(0, width).padEnd(width, FLOOR))
  const bodies = drawnSnakes(cut).flatMap(({ cells }) => cells)
  const rows = rowsOf(
    [...cut.join('')].map((mark, cell) => (isOfSnake(mark) && !bodies.includes(cell) ? FLOOR : mark)),
    width,
  )
  if (drawnSnake(rows, PLAYER)) return redrawn(stage, rows)
  const marks = [...rows.join('')]
  const place = marks.includes(FLOOR) ? marks.indexOf(FLOOR) : marks.findIndex((mark) => !isOfSnake(mark))
  return place < 0 ? stage : redrawn(stage, withFigure(rows, [place], PLAYER))
}

/** Changes the stage's speed, keeping any time limit the same in seconds. */
export function atLevel(stage: Stage, level: number): Stage {
  const { goal } = stage
  if (!('steps' in goal) || !goal.steps) return { ...stage, level }
  const steps = Math.min(MOST_CLOCK_STEPS, stepsIn(secondsOf(goal.steps, stage.level), level))
  return { ...stage, level, goal: { ...goal, steps } }
}
