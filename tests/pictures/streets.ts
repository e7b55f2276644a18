import { tourFrom } from '../../shared/pilots/solver/tour'
import { startRun } from '../../shared/play/run'
import { DEFAULT_SETUP } from '../../shared/rules/setup'
import { cellsOf } from '../../shared/rules/snake'
import { solve, streetsUnder } from '../support/solve'

const SIDE = 8
const CELL = 36

/** Two boards side by side: the one-way streets, and a snake with the tour that holds it. */
export function drawStreets() {
  const run = startRun({ ...DEFAULT_SETUP, width: SIDE, height: SIDE, seed: 3 })
  solve(
    run,
    (game) => game.snakes[0].length >= 18 && streetsUnder(game, cellsOf(game.snakes[0]).reverse()) !== undefined,
  )
  const body = cellsOf(run.game.snakes[0]).reverse()
  const streets = streetsUnder(run.game, body)!
  const at = (cell) => [((cell % SIDE) + 0.5) * CELL, (Math.floor(cell / SIDE) + 0.5) * CELL]
  const path = (cells, style) =>
    `<polyline points="${cells.map(at).join(' ')}" fill="none" stroke-linecap="round" stroke-linejoin="round" ${style}/>`
  const blocks = Array.from({ length: 16 }, (_, block) => {
    const [x, y] = [block % 4, block >> 2]
    const corner = x && y ? `<circle cx="${2 * x * CELL}" cy="${2 * y * CELL}" r="5" fill="#46604a"/>` : ''
    return `<rect x="${2 * x * CELL}" y="${2 * y * CELL}" width="${2 * CELL}" height="${2 * CELL}" fill="${(x + y) % 2 ? '#cfe3ad' : '#e9f3d6'}"/>${corner}`
  }).join('')
  const arrows = [...streets.target].map((target, link) => {
    if (target < 0) return ''
    const [[x, y], [toX, toY]] = [at(link >> 1), at(target)]
    const turn = (Math.atan2(toY - y, toX - x) * 180) / Math.PI
    return `<path d="M6 0h22m-6-4l6 4-6 4" transform="translate(${x} ${y}) rotate(${turn})" fill="none" stroke-width="2" stroke="${link & 1 ? '#c2410c' : '#14774f'}"/>`
  })

  const tour = path(
    [body.at(-1), ...tourFrom(streets, body), body[0]],
    'stroke="#8f5e00" stroke-width="3" stroke-dasharray="1 7"',
  )
  const [headX, headY] = at(body.at(-1))
  const snake = `${path(body, 'stroke="#1c9c6d" stroke-width="20"')}<circle cx="${headX}" cy="${headY}" r="14" fill="#0a5a3f"/>`
  const side = SIDE * CELL
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${2 * side + 24}" height="${side}">${blocks}${arrows.join('')}<g transform="translate(${side + 24})">${blocks}${tour}${snake}</g></svg>\n`
}
