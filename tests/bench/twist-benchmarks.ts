import { playThrough } from '../../shared/play/timeline'
import { CLOCK_TWISTS } from '../../shared/rules/twists'
import { botRun, finish } from '../support/recordings'
import { ALLOWED_PAIRS, setupWith, someTwists, tryTwists } from '../support/twist-trials'
import { quantile, report } from './measure'

const GAMES = 21
const MOST_STEPS = 3000

/** For each twist on 20×20: how well the strong bot does, and what a step of those games costs. */
export function twists() {
  for (const twist of CLOCK_TWISTS) {
    const runs = Array.from({ length: GAMES }, (_, seed) =>
      botRun({ width: 20, height: 20, seed, rules: seed % 2 ? 'wrap' : 'classic', twists: [twist] }, MOST_STEPS),
    )
    const steps = runs.reduce((sum, { game }) => sum + game.steps, 0)
    const times = [0, 1, 2, 3, 4].map(() => {
      const startedAt = performance.now()
      for (const { recording } of runs) finish(playThrough(recording))
      return (1000 * (performance.now() - startedAt)) / steps
    })
    const [cost, isTrail] = [quantile(times, 0.5), twist === 'trail']
    const feat = quantile(
      runs.map(({ game }) => (isTrail ? game.snakes[0].length : game.meals)),
      0.5,
    )
    const least = isTrail ? 134 : 10
    report(
      twist,
      `a median of ${feat} ${isTrail ? 'cells' : 'meals'}, and ${cost.toFixed(1)} µs a step`,
      `at least ${least}, and under 20 µs`,
      feat >= least && cost < 20,
    )
  }
}

/** Long: every allowed pair on 40 setups, and 10,000 sets of up to six. */
export function twistSweep() {
  const setups = [
    ...ALLOWED_PAIRS.flatMap((pair, n) =>
      Array.from({ length: 40 }, (_, seed) => setupWith(pair, 1000 + 40 * n + seed)),
    ),
    ...Array.from({ length: 10_000 }, (_, n) => setupWith(someTwists(1000 + n), n)),
  ]
  let steps = 0
  const flaws = setups.flatMap((setup) => {
    const trial = tryTwists(setup, 400)
    steps += trial.steps
    return trial.flaws.map((flaw) => `${flaw}: ${JSON.stringify(setup)}`)
  })
  for (const flaw of flaws.slice(0, 10)) console.log(flaw)
  report(`${setups.length} games of mixed twists, ${steps} steps`, `${flaws.length} flaws`, 'none', flaws.length === 0)
}
