import { dailySetup, dateOfDay, dayNumber, localDate } from '../../shared/play/daily'
import { botsBest } from '../../shared/play/medal-targets'
import { startRun } from '../../shared/play/run'
import { neighbour } from '../../shared/rules/board'
import { createGame } from '../../shared/rules/create-game'
import { winnerOf } from '../../shared/rules/game'
import { RULE_SET_NAMES } from '../../shared/rules/rule-sets'
import { DEFAULT_SETUP } from '../../shared/rules/setup'
import { headOf } from '../../shared/rules/snake'
import { step } from '../../shared/rules/step'
import { duel } from '../support/duels'
import { botRun } from '../support/recordings'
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

export function dailies() {
  const today = dayNumber(localDate(new Date()))
  let [unwon, slowestLayout, slowestSlice, slowestMarks] = [0, 0, 0, 0]
  for (let day = today; day < today + 1000; day++) {
    const startedAt = performance.now()
    const { setup } = startRun(dailySetup(dateOfDay(day))).game
    slowestLayout = Math.max(slowestLayout, performance.now() - startedAt)
    const job = botsBest(setup)
    for (let progress; !progress?.done;) {
      const before = performance.now()
      progress = job.next()
      slowestSlice = Math.max(slowestSlice, performance.now() - before)
      if (progress.done && (progress.value.outcome?.type !== 'won' || progress.value.meals < 5)) unwon++
    }
    slowestMarks = Math.max(slowestMarks, performance.now() - startedAt)
  }
  report('Of the next 1,000 daily games, those that the bot does not win', unwon, 'none', unwon === 0)
  const held = Math.max(slowestLayout, slowestSlice)
  report(
    '  the longest that one holds up the window',
    `${held.toFixed(1)} ms; its marks take up to ${slowestMarks.toFixed(0)} ms in all`,
    'under 50 ms',
    held < 50,
  )
}

export function threeStarts() {
  for (const rules of RULE_SET_NAMES) {
    const wins = [0, 0, 0]
    for (let seed = 0; seed < 600; seed++) {
      const winner = winnerOf(
        botRun({ rules, width: 20, height: 20, foodCount: 3, seed, players: Array(3).fill('strong') }, 3000).game,
      )
      if (typeof winner === 'number') wins[winner]++
    }
    const shares = wins.map((count) => count / (wins[0] + wins[1] + wins[2]))
    report(
      `Rounds won from each of three starts, ${rules}`,
      wins.join(', '),
      'each 27% to 40%',
      shares.every((share) => share > 0.27 && share < 0.4),
    )
  }
}
