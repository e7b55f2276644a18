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

/** The longest tick in stretches of a game at each fifth of its length, each begun by switching the autopilot on. */
export function stalls() {
  for (const [side, twists] of [
    [30, []],
    [60, []],
    [120, []],
    [120, ['portals']],
  ] as [number, TwistName[]][]) {
    const times: number[] = []
    const timed = (work) => {
      const startedAt = performance.now()
      work()
      times.push(performance.now() - startedAt)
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
    const longest = times.reduce((most, time) => Math.max(most, time))
    report(
      `A tick of the autopilot on ${side}×${side} ${twists.join()}`,
      `at most ${longest.toFixed(1)} ms of ${times.length}`,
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
