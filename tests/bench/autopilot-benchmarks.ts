import { readFileSync } from 'node:fs'
import { layStreets } from '../../shared/pilots/solver/streets'
import { tourFrom } from '../../shared/pilots/solver/tour'
import { GameLoop } from '../../shared/play/game-loop'
import { runFrom } from '../../shared/play/run'
import { wayBetween } from '../../shared/rules/board'
import { createGame } from '../../shared/rules/create-game'
import { DEFAULT_SETUP } from '../../shared/rules/setup'
import type { TwistName } from '../../shared/rules/twists'
import { finish } from '../support/recordings'
import { midGame, solve } from '../support/solve'
import { report } from './measure'

export function takeOver() {
  const runs = Array.from({ length: 500 }, (_, seed) => midGame(seed, 10 + (seed % 90)))
  const won = runs.filter((run) => (solve(run, (game) => game.steps > 60_000), run.game.outcome?.type === 'won')).length
  report('Mid-game positions on 20×20 that the autopilot goes on to win', `${won} of 500`, 'at least 90%', won >= 450)
}

/** How long this thread has been ready to run while others had the cores. V8's compilers take them for 4 ms at a time. */
const waitedMs = () => Number(readFileSync('/proc/thread-self/schedstat', 'utf8').split(' ')[1]) / 1e6

/** The longest tick in stretches of a game at each fifth of its length, each begun by switching the autopilot on. */
export function stalls() {
  for (const [side, twists] of [
    [30, []],
    [60, []],
    [120, []],
    [120, ['portals']],
    [120, ['lasso']],
    [120, ['ice', 'arrows', 'prowlers']],
  ] as [number, TwistName[]][]) {
    let [longest, longestWithWaits] = [0, 0]
    const timed = (work) => {
      const [startedAt, waitedBefore] = [performance.now(), waitedMs()]
      work()
      const waited = waitedMs() - waitedBefore
      const elapsed = performance.now() - startedAt
      longest = Math.max(longest, elapsed - waited)
      longestWithWaits = Math.max(longestWithWaits, elapsed)
    }
    for (const share of twists.length > 0 ? [0] : [0, 0.2, 0.4, 0.6, 0.8]) {
      const setup = { ...DEFAULT_SETUP, width: side, height: side, seed: 1, twists }
      const starts = share ? [coiledStart(side, Math.floor(share * side * side))] : undefined
      const loop = new GameLoop(runFrom(createGame(setup, { starts }), { setup, moves: [''], levels: [] }), () => {})
      for (let switches = 0; switches < 6 && loop.phase !== 'over'; switches++) {
        timed(() => loop.toggleAutopilot(0))
        for (let ticks = 0; ticks < 1500 && loop.deadline !== undefined; ticks++) timed(() => loop.tick(loop.deadline!))
        if (loop.deadline !== undefined) timed(() => loop.toggleAutopilot(0))
      }
    }
    report(
      `A tick of the autopilot on ${side}×${side} ${twists.join()}`,
      `at most ${longest.toFixed(1)} ms, or ${longestWithWaits.toFixed(1)} ms with the waits for a core`,
      '8 ms',
      longest <= 8,
    )
  }
}

/** A snake that lies along the streets' first tour. */
function coiledStart(side, length) {
  const board = { width: side, height: side, grid: new Uint8Array(side * side) }
  const cells = [0, ...tourFrom(finish(layStreets(board, false)), [0])].slice(0, length).reverse()
  return { cells, heading: wayBetween(board, cells[1], cells[0])! }
}
