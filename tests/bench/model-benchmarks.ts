import { neighbour } from '../../shared/rules/board'
import { createGame } from '../../shared/rules/create-game'
import { DEFAULT_SETUP } from '../../shared/rules/setup'
import { headOf } from '../../shared/rules/snake'
import { step } from '../../shared/rules/step'
import { duel } from '../support/duels'
import { interleave, quantile, report, reportRatio } from './measure'

export async function stepCost() {
  // The snake sweeps all rows but the last, where the food lies, so its length never changes.
  const board = { width: 60, height: 60, wraps: false }
  const sweep = Array.from({ length: 3600 }, (_, cell) => {
    const [x, y] = [cell % 60, Math.floor(cell / 60)]
    if (x === 0) return y === 0 ? 'right' : 'up'
    if (y % 2 === 0) return x === 59 ? 'down' : 'right'
    return x === 1 && y < 57 ? 'down' : 'left'
  })
  const nanosecondsAt = (length) => () => {
    const cells = [0]
    while (cells.length < length) cells.unshift(neighbour(board, cells[0], sweep[cells[0]])!)
    const starts = [{ cells, heading: sweep[cells[1]] }]
    const game = createGame({ ...DEFAULT_SETUP, width: 60, height: 60 }, { starts, placeFood: () => 3599 })
    const startedAt = performance.now()
    for (let count = 0; count < 1e6; count++) step(game, [sweep[headOf(game.snakes[0])]])
    if (game.outcome) throw new Error('The sweeping snake died')
    return performance.now() - startedAt
  }
  reportRatio(
    'A step at length 3,000, beside one at 30',
    await interleave(7, nanosecondsAt(3000), nanosecondsAt(30)),
    'ns',
    1.5,
  )
}

export function bots() {
  for (const [better, worse] of [
    ['strong', 'medium'],
    ['medium', 'weak'],
  ]) {
    const timings: number[] = []
    const { won, decided } = duel(better, worse, 200, timings)
    report(
      `The ${better} bot against the ${worse} one, 200 duels`,
      `${won} of ${decided} decided, ${((100 * won) / decided).toFixed(0)}%`,
      'at least 75%',
      won / decided >= 0.75,
    )
    const p99 = quantile(timings, 0.99)
    report('  a move in them', `p99 ${p99.toFixed(2)} ms`, 'under 2 ms', p99 < 2)
  }
}
