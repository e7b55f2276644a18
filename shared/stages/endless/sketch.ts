// A puzzle's drawing while search works on it: laying one out by chance, changing it a little, and measuring it.
import { graphOf } from '../../pilots/puzzles/graph'
import { measure, type Measure } from '../../pilots/puzzles/measure'
import { DIRECTIONS, neighbour, type Cell } from '../../rules/board'
import { chance } from '../../rules/chance'
import { createStageGame } from '../../rules/create-game'
import { drawnSnake, sheetOf } from '../../rules/stage-format/lay-out'
import { BODY, FLOOR, PLAYER, WALL } from '../../rules/stage-format/marks'
import type { Stage } from '../../rules/stage-format/stage'
import { needsPuzzle, type TwistName } from '../../rules/twists'
import { fallingBodies } from '../../rules/twists/gravity'
import { puzzle } from '../design'
import { layBody, rowsOf } from '../editing'

export interface Sketch {
  rows: string[]
  twists: TwistName[]
}

/** Gives a member of the list. A seed fixes the whole sequence of picks. */
export type Picker = <Member>(list: readonly Member[]) => Member

export function pickerFor(seed: number, purpose: string): Picker {
  let picks = 0
  return (list) => list[Math.floor(chance(seed, purpose, picks++) * list.length)]
}

export const stageOfSketch = ({ rows, twists }: Sketch, par = 0): Stage => ({
  ...puzzle(par, rows.join(' '), { twists }),
  name: '',
  scenery: 'orchard',
})

/** `work` is the number of positions that were looked at. There is no measure with over `most`, with no solution, or if anything starts in mid-air. */
export function measureSketch(sketch: Sketch, most?: number): { measure?: Measure; work: number } {
  const game = createStageGame(stageOfSketch(sketch))
  if (needsPuzzle(sketch) && fallingBodies(game).length > 0) return { work: 1 }
  const graph = graphOf(game, most)
  return graph ? { measure: measure(graph), work: graph.length / 4 } : { work: most ?? Infinity }
}

const SNAKE_MARKS = [PLAYER, ...Object.values(BODY)]
/** The marks that are one thing turned four ways. */
const TURNED = ['NESW', 'nesw']

const cellsWhere = (marks: string[], test: (mark: string) => boolean): Cell[] =>
  [...marks.keys()].filter((cell) => test(marks[cell]))

/** Lays the snake anew, along a random walk over the floor. Undefined if that walk gets stuck. */
function withSnake(rows: string[], length: number, pick: Picker): string[] | undefined {
  const board = sheetOf(rows)
  const marks = [...rows.join('')].map((mark) => (SNAKE_MARKS.includes(mark) ? FLOOR : mark))
  const cells = [pick(cellsWhere(marks, (mark) => mark === FLOOR))]
  while (cells.length < length) {
    const sides = DIRECTIONS.flatMap((way) => neighbour(board, cells.at(-1)!, way) ?? [])
    const free = sides.filter((cell) => marks[cell] === FLOOR && !cells.includes(cell))
    if (free.length === 0) return undefined
    cells.push(pick(free))
  }
  layBody(board, marks, cells, PLAYER)
  return rowsOf(marks, board.width)
}

/** Strews those marks, and a snake, over the floor of `rows`. */
export function strewn(rows: string[], strew: string, length: number, pick: Picker): string[] {
  const laid = withSnake(rows, length, pick)
  if (!laid) return strewn(rows, strew, length, pick)
  const marks = [...laid.join('')]
  for (const mark of strew) marks[pick(cellsWhere(marks, (other) => other === FLOOR))] = mark
  return rowsOf(marks, rows[0].length)
}

/** The rows with one such mark replaced by another. */
export function withOneReplaced(rows: string[], mark: string, by: string, pick: Picker): string[] {
  const marks = [...rows.join('')]
  const cell = pick(cellsWhere(marks, (other) => other === mark))
  return rowsOf(
    marks.map((other, at) => (at === cell ? by : other)),
    rows[0].length,
  )
}

/** Each as often as it is worth: for its cost, a new place for the snake gains the most depth. */
const CHANGES = [
  'item',
  'item',
  'item',
  'turn',
  'moveWall',
  'moveWall',
  'wall',
  'wall',
  'snake',
  'snake',
  'snake',
] as const

/** The rows with one mark moved or turned, one wall more or less, or the snake elsewhere. It touches only the cells that `isFree` allows. */
export function changed(rows: string[], pick: Picker, isFree: (cell: Cell) => boolean = () => true): string[] {
  const marks = [...rows.join('')]
  const free = (test: (mark: string) => boolean) => cellsWhere(marks, test).filter(isFree)
  const change = pick(CHANGES)
  if (change === 'snake' && free((mark) => mark === PLAYER).length > 0)
    return withSnake(rows, Math.max(3, drawnSnake(rows, PLAYER)!.cells.length + pick([-1, 0, 0, 1])), pick) ?? rows
  const ground = pick(free((mark) => mark === FLOOR || mark === WALL))
  const thing = pick(
    free((mark) => (change === 'moveWall' ? mark === WALL : ![FLOOR, WALL, ...SNAKE_MARKS].includes(mark))),
  ) as Cell | undefined
  const turns = thing === undefined ? undefined : TURNED.find((ways) => ways.includes(marks[thing]))
  if (change === 'wall' || thing === undefined) marks[ground] = marks[ground] === WALL ? FLOOR : WALL
  else if (change === 'turn' && turns) marks[thing] = pick([...turns])
  else [marks[thing], marks[ground]] = [marks[ground], marks[thing]]
  return rowsOf(marks, rows[0].length)
}
