// A player's bot, in the sandbox on its own thread.
import { sourceSandbox } from '../../build/source-sandbox'
import { playGame } from '../../shared/lab/play'
import { startRun } from '../../shared/play/run'
import { DEFAULT_SETUP } from '../../shared/rules/setup'
import { stepMsAt } from '../../shared/rules/speed'
import { BREADTH_FIRST, cycling } from '../support/sample-bots'
import { median, quantile, report } from './measure'

const MOVES = 2000

/** From one step to the next, so with the state's making and both crossings. A game's first move loads the bot, and is left out. */
async function moveTimes(source: string): Promise<number[]> {
  const sandbox = sourceSandbox()
  const times: number[] = []
  for (let seed = 1; times.length < MOVES; seed++) {
    let last: number | undefined
    await playGame(startRun({ ...DEFAULT_SETUP, width: 30, height: 30, seed }), [{ sandbox, source }], () => {
      const now = performance.now()
      if (last !== undefined) times.push(now - last)
      last = now
      return times.length < MOVES ? undefined : { type: 'passed' }
    })
  }
  sandbox.stop()
  return times
}

export async function botSpeed() {
  const bots = {
    'A bot that does not think': cycling(...['up', 'right', 'down', 'left'].flatMap((way) => Array(5).fill(way))),
    'A breadth-first bot': BREADTH_FIRST,
  }
  for (const [name, source] of Object.entries(bots)) {
    const times = await moveTimes(source)
    const [middle, p99, worst] = [median(times), quantile(times, 0.99), Math.max(...times)]
    report(
      `${name}, for each of ${MOVES} moves on 30×30`,
      `${middle.toFixed(2)} ms, ${p99.toFixed(1)} at p99, ${worst.toFixed(1)} at most`,
      `under speed 10's ${stepMsAt(10)} ms at p99`,
      p99 < stepMsAt(10),
    )
  }
}
