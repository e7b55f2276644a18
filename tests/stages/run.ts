// `npm run stages [-- --out DIR] [--prove ID,ID] [--only ID,ID] [--tries N]`: checks every stage, and prints a table. See docs/developer/stages.md.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { serialise } from '../../shared/formats/format'
import { REPLAY_FORMAT } from '../../shared/formats/replay'
import { twistsShownBy } from '../../shared/rules/stage-format/marks'
import { BUILT_IN, JOURNEY_IDS, PUZZLE_IDS, worldOf, WORLDS } from '../../shared/stages/built-in'
import { report } from '../bench/measure'
import { codeOfStage, flawsOfStage, LONG_MS, proofOf, PROOFS, PROOFS_FILE, prove } from './checks'
import { clearRate, fightWithout, isNeeded } from './difficulty'
import { runAlong } from './planner'
import { figuresOfPuzzle, reportMedians } from './puzzle-figures'

const { values } = parseArgs({
  options: { out: { type: 'string' }, prove: { type: 'string' }, only: { type: 'string' }, tries: { type: 'string' } },
})
const idsIn = (list?: string) => (list === 'puzzles' ? PUZZLE_IDS : list?.split(','))
const chosen = idsIn(values.only ?? values.prove)
const isChosen = (id) => chosen?.includes(id) ?? true

for (const id of idsIn(values.prove) ?? []) {
  const stage = BUILT_IN.get(id)!
  PROOFS[id] = runAlong(stage, prove(stage) ?? '').recording.moves
  writeFileSync(PROOFS_FILE, `${JSON.stringify(PROOFS, undefined, 2)}\n`)
}

/** The curve takes minutes, and is no part of what is written. */
const isMeasuring = !values.out && !values.prove
const percent = (share) => `${Math.round(100 * share)}%`
const rates = WORLDS.map((): number[] => [])

function print(id, flaws, ...cells) {
  console.log(
    [id.padEnd(5), BUILT_IN.get(id)!.name.padEnd(18), ...cells, ...flaws.map((flaw) => `FLAW: ${flaw}`)].join('  '),
  )
  if (flaws.length > 0) process.exitCode = 1
}

const durations = new Map<string, number>()

/** The late pilot's clears of a long stage or a boss. */
const FAIR_RATES = { least: 0.4, most: 0.85 }

for (const id of JOURNEY_IDS.filter(isChosen)) {
  const stage = BUILT_IN.get(id)!
  const [moves] = PROOFS[id]
  const flaws = flawsOfStage(id)
  const ideas = twistsShownBy(stage).filter((twist) => WORLDS[worldOf(id)].twists.includes(twist))
  const { playMs, fight, snakes } = runAlong(stage, moves).game
  const isLong = playMs >= LONG_MS
  durations.set(id, playMs)
  const cells = [
    stage.goal.type.padEnd(7),
    `speed ${stage.level}`,
    `${moves.length} steps`.padStart(9),
    `${Math.round(playMs / 1000)} s`.padStart(5),
    `length ${snakes[0].greatestLength}`.padEnd(9),
  ]
  if (isMeasuring) {
    const rate = clearRate(stage, isLong, Number(values.tries) || undefined)
    cells.push(`late pilot ${percent(rate).padStart(4)}`)
    if (!isLong) rates[worldOf(id)].push(rate)
    else if (rate < FAIR_RATES.least || rate > FAIR_RATES.most) flaws.push('the late pilot does not clear 40% to 85%')
    if (isLong && !fight && clearRate(stage, isLong, 1, 0) < 1) flaws.push('a pilot that is never late fails')
    if (fight) {
      const [eater, idler] = [({ foods }) => foods, () => []].map((aimsOf) => fightWithout(stage, aimsOf))
      cells.push(`hits of ${fight.health}: by eating ${eater.hits}, by waiting ${idler.hits}`)
      if (Math.max(eater.hits, idler.hits) >= fight.health) flaws.push('it is won by only eating and keeping safe')
    } else {
      flaws.push(...ideas.filter((twist) => !isNeeded(stage, twist, moves)).map((twist) => `${twist} can be ignored`))
    }
  }
  print(id, flaws, ...cells, ideas.join(', '))
}

const depths = new Map<string, number>()
for (const id of PUZZLE_IDS.filter(isChosen)) {
  const { depth, cells, flaws } = figuresOfPuzzle(id)
  depths.set(id, depth)
  print(id, [...flawsOfStage(id), ...flaws], ...cells)
}
if (depths.size === PUZZLE_IDS.length) reportMedians(depths)

if (!chosen) {
  const main = [...durations].filter(([id]) => worldOf(id as never) < 6).map(([, ms]) => ms / 1000)
  const long = main.filter((seconds) => 1000 * seconds >= LONG_MS)
  const sumOf = (times) => times.reduce((sum, seconds) => sum + seconds, 0)
  const [minutes, mean] = [sumOf(main) / 60, sumOf(long) / long.length]
  report('The six worlds’ proofs together', `${minutes.toFixed(1)} minutes`, 'at least 36', minutes >= 36)
  report(
    'Stages of a minute or more',
    `${long.length}, of ${mean.toFixed(0)} s on average`,
    '18, of 85 s',
    long.length >= 18 && mean >= 85,
  )
}

if (isMeasuring && !chosen) {
  const curve = rates.map((shares) => shares.reduce((sum, share) => sum + share) / shares.length)
  const isFalling = curve[0] >= 0.9 && curve.every((share, world) => world === 0 || share < curve[world - 1])
  report(
    'The late pilot’s clears of short stages, by world',
    curve.map(percent).join(', '),
    '90% or more, then ever less',
    isFalling,
  )
}

if (values.out) {
  mkdirSync(values.out, { recursive: true })
  for (const id of BUILT_IN.keys()) {
    writeFileSync(join(values.out, `${id}.snake`), serialise(REPLAY_FORMAT, proofOf(id)))
    writeFileSync(join(values.out, `${id}.txt`), `${codeOfStage(id)}\n`)
  }
}
