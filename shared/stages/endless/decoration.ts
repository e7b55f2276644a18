// Finds the items of a puzzle that make no difference to it.
import type { Measure } from '../../pilots/puzzles/measure'
import { DIRECTIONS, neighbour, type Cell } from '../../rules/board'
import { sheetOf } from '../../rules/stage-format/lay-out'
import { cellsMarked, EXIT, FLOOR, FOOD, foodsDrawn, MARKS, PORTALS, WALL } from '../../rules/stage-format/marks'
import { rowsOf } from '../editing'
import { measureSketch, type Sketch } from './sketch'

/** An item matters if the walker's chance is at least so many times greater without it. */
const LEAST_EASING = 1.4

/** A patch of these counts as one item. */
const SPREADING = '~t'

/** The cells of one item. A pair of portals is one, and so are all the numbers. */
function cellsOfItem(rows: string[], cell: Cell): Cell[] {
  const marks = rows.join('')
  const mark = marks[cell]
  if (PORTALS.includes(mark)) return cellsMarked(rows, mark)
  if (/\d/.test(mark)) return [...marks.matchAll(/\d/g)].map(({ index }) => index)
  const patch = new Set([cell])
  for (const from of SPREADING.includes(mark) ? patch : [])
    for (const way of DIRECTIONS) {
      const side = neighbour(sheetOf(rows), from, way)
      if (side !== undefined && marks[side] === mark) patch.add(side)
    }
  return [...patch].sort((a, b) => a - b)
}

/** The plainer marks that might do an item's job. */
const standInsFor = (mark: string): string[] =>
  mark === FOOD ? [FLOOR] : MARKS[mark]!.hasFood ? [FOOD] : [FLOOR, WALL]

/** For each item that something plainer can replace, with the same par and hardly less depth: its first cell, and the puzzle without it. */
export function* decorationsOf(
  sketch: Sketch,
  { solution, winChance }: Measure,
  most?: number,
): Generator<{ cell: Cell; plainer: Sketch; measure: Measure }> {
  const marks = [...sketch.rows.join('')]
  for (const [cell, mark] of marks.entries()) {
    const { item, hasFood } = MARKS[mark]!
    const cells = cellsOfItem(sketch.rows, cell)
    if (cells[0] !== cell || !(item ?? hasFood ?? PORTALS.includes(mark))) continue
    for (const standIn of standInsFor(mark)) {
      const rows = rowsOf(
        marks.map((other, at) => (cells.includes(at) ? standIn : other)),
        sketch.rows[0].length,
      )
      if (foodsDrawn(rows) === 0 && !rows.join('').includes(EXIT)) continue
      const plainer = { ...sketch, rows }
      const { measure } = measureSketch(plainer, most)
      if (measure?.solution.length !== solution.length || measure.winChance >= LEAST_EASING * winChance) continue
      yield { cell, plainer, measure }
      break
    }
  }
}
