import { expect, test } from 'vitest'
import { cellsMarked } from '../../shared/rules/stage-format/marks'
import { LANDS } from './lands'
import { wallDrawing } from './wall-shape'

test.each([
  ['walls that touch have one outline', ['##.', '.#.', '.##'], 1],
  ['walls that meet at a corner stay apart', ['#..', '.#.', '..#'], 3],
  ['walls at opposite edges stay apart, though the board wraps', ['#.#', '...', '...'], 2],
  ['a ring has an outline inside too', ['###', '#.#', '###'], 2],
])('%s', (_, rows, outlines) => {
  for (const { wall } of [LANDS.farm, LANDS.garden, LANDS.cavern]) {
    const drawing = wallDrawing({ width: 3, height: 3, wraps: true }, cellsMarked(rows, '#'), wall, '#808080')
    const { path } = drawing.find(({ stroke }) => stroke)!
    expect(path.match(/M[-\d. LQA]+z/g)).toHaveLength(outlines)
  }
})

test.each(['shore', 'sky'] as const)('in the %s, walls at opposite edges are not joined', (place) => {
  const shapesOf = (rows: string[]) =>
    wallDrawing({ width: 3, height: 2, wraps: true }, cellsMarked(rows, '#'), LANDS[place].wall, '#808080').length
  expect(shapesOf(['..#', '#..'])).toBe(shapesOf(['#..', '..#']))
  expect(shapesOf(['##.', '...'])).toBeGreaterThan(shapesOf(['#..', '..#']))
})
