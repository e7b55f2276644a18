// `npm run expeditions [-- --runs N] [--seed S]`: plays the expedition with pilots, and checks its balance. See docs/developer/expedition.md.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { availableParallelism } from 'node:os'
import { parseArgs } from 'node:util'
import { RANKS } from '../../shared/rules/expedition/expedition'
import { PERK_NAMES } from '../../shared/rules/expedition/perks'
import { report } from '../bench/measure'
import { CAREFUL, LATE } from './play'
import type { Task } from './trials'

// The rules were tuned on seeds below 2,000.
const { values } = parseArgs({
  options: { runs: { type: 'string', default: '100' }, seed: { type: 'string', default: '2000' } },
})
const seeds = Array.from({ length: Number(values.runs) }, (_, run) => Number(values.seed) + run)
/** The foods past the goal that each policy eats in a room. */
const GREEDS = [0, 4, 10, 20, 70]

const workers = Array.from({ length: availableParallelism() }, () => fork(new URL('trials.ts', import.meta.url)))

/** The trial's result for each seed, shared out among the processors. */
async function forEachSeed(task: Omit<Task, 'seed'>) {
  const [waiting, results] = [[...seeds], [] as ReturnType<typeof JSON.parse>[]]
  await Promise.all(
    workers.map(async (worker) => {
      while (waiting.length > 0) {
        worker.send({ ...task, seed: waiting.shift() })
        results.push((await once(worker, 'message'))[0])
      }
    }),
  )
  return results
}

const meanOf = (list, field) => list.reduce((sum, member) => sum + Number(member[field]), 0) / list.length
const percent = (share) => `${Math.round(100 * share)}%`
const startedAt = performance.now()

const careful = await forEachSeed({ trial: 'run', rank: 1, policy: CAREFUL, provesLoss: true })
const [wins, losses] = [careful.filter(({ won }) => won), careful.filter(({ won }) => !won)]
report(
  'The careful pilot finishes, at the first rank',
  percent(meanOf(careful, 'won')),
  'at least 90%',
  meanOf(careful, 'won') >= 0.9,
)
console.log(
  `       in ${meanOf(wins, 'minutes').toFixed(1)} minutes of play, with ${meanOf(wins, 'perks').toFixed(1)} perks`,
)
const hopeless = losses.filter(({ couldBeWon }) => !couldBeWon)
report(
  'Its losses in a room that no other try wins',
  `${hopeless.length} of ${losses.length} ${hopeless.map(({ seed }) => `(seed ${seed})`).join(' ')}`.trim(),
  'none',
  hopeless.length === 0,
)

const byRank: Awaited<ReturnType<typeof forEachSeed>>[] = []
for (const rank of RANKS) byRank.push(await forEachSeed({ trial: 'run', rank, policy: LATE }))
const shares = byRank.map((runs) => meanOf(runs, 'won'))
report(
  'The late pilot finishes, by rank',
  shares.map(percent).join(', '),
  '25% to 55%, then ever less',
  shares[0] >= 0.25 && shares[0] <= 0.55 && shares.every((share, rank) => rank === 0 || share < shares[rank - 1]),
)

/** `usual` are that pilot's runs with its own greed. */
async function scoresByGreed(policy, usual): Promise<number[]> {
  const scores: number[] = []
  for (const greed of GREEDS) {
    const runs =
      greed === policy.greed ? usual : await forEachSeed({ trial: 'run', rank: 1, policy: { ...policy, greed } })
    scores.push(Math.round(meanOf(runs, 'score')))
  }
  return scores
}

const scores = await scoresByGreed(LATE, byRank[0])
const best = scores.indexOf(Math.max(...scores))
report(
  `The late pilot’s mean score, staying for ${GREEDS.join(', ')} more foods`,
  scores.join(', '),
  'best at neither end',
  best > 0 && best < GREEDS.length - 1,
)
console.log(`       the careful pilot’s, which never slips: ${(await scoresByGreed(CAREFUL, careful)).join(', ')}`)

const contests = (await forEachSeed({ trial: 'perks', rank: 1, policy: LATE })).flat()
const standings = PERK_NAMES.map((perk) => ({
  perk,
  offered: contests.filter(({ offered }) => offered.includes(perk)).length,
  best: contests.filter(({ best }) => best === perk).length,
})).sort((a, b) => b.best / b.offered - a.best / a.offered)
for (const { perk, offered, best } of standings)
  console.log(`       ${perk.padEnd(11)} the best of three in ${best} of ${offered} offers: ${percent(best / offered)}`)
const extremes = standings.filter(({ offered, best }) => best === 0 || best === offered).map(({ perk }) => perk)
report('Perks that are the best choice always or never', extremes.join(', ') || 'none', 'none', extremes.length === 0)

console.log(`All in ${((performance.now() - startedAt) / 60_000).toFixed(1)} minutes`)
for (const worker of workers) worker.kill()
