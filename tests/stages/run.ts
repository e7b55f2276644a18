// `npm run stages [-- --out DIR] [--prove ID,ID]`: checks every stage, and prints a table. See docs/developer/stages.md.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { serialise } from '../../shared/formats/format'
import { REPLAY_FORMAT } from '../../shared/formats/replay'
import { solvePuzzle } from '../../shared/pilots/search'
import { createStageGame } from '../../shared/rules/create-game'
import { twistsShownBy } from '../../shared/rules/stage-format/marks'
import { rivalsOf } from '../../shared/rules/stage-format/stage'
import { BUILT_IN, JOURNEY_IDS, PUZZLE_IDS, worldOf, WORLDS } from '../../shared/stages/built-in'
import { report } from '../bench/measure'
import { finish } from '../support/recordings'
import { codeOfStage, flawsOfStage, proofOf, PROOFS, PROOFS_FILE, prove } from './checks'
import { clearRate, isNeeded } from './difficulty'
import { greedyWalk } from './greedy-walk'
import { runAlong } from './planner'

const { values } = parseArgs({ options: { out: { type: 'string' }, prove: { type: 'string' } } })

for (const id of values.prove?.split(',') ?? []) {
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

for (const id of JOURNEY_IDS) {
  const stage = BUILT_IN.get(id)!
  const [moves] = PROOFS[id]
  const flaws = flawsOfStage(id)
  const ideas = twistsShownBy(stage).filter((twist) => WORLDS[worldOf(id)].twists.includes(twist))
  const seconds = Math.round(runAlong(stage, moves).game.playMs / 1000)
  const cells = [stage.goal.type.padEnd(7), `speed ${stage.level}`, `${moves.length} steps`.padStart(9), `${seconds} s`]
  if (isMeasuring) {
    rates[worldOf(id)].push(clearRate(stage))
    cells.push(`late pilot ${percent(rates[worldOf(id)].at(-1)).padStart(4)}`)
    // A rival's stage is about the rival.
    const taught = rivalsOf(stage).length > 0 ? [] : ideas
    flaws.push(...taught.filter((twist) => !isNeeded(stage, twist, moves)).map((twist) => `${twist} can be ignored`))
  }
  print(id, flaws, ...cells, ideas.join(', '))
}

for (const id of PUZZLE_IDS) {
  const stage = BUILT_IN.get(id)!
  const { moves, states } = finish(solvePuzzle(createStageGame(stage)))
  print(
    id,
    flawsOfStage(id),
    `par ${moves?.length}`,
    `${states} states`.padStart(12),
    greedyWalk(stage) ? 'greedy solves it' : 'greedy fails',
  )
}

if (isMeasuring) {
  const curve = rates.map((shares) => shares.reduce((sum, share) => sum + share) / shares.length)
  const isFalling = curve[0] >= 0.9 && curve.every((share, world) => world === 0 || share < curve[world - 1])
  report('The late pilot’s clears, by world', curve.map(percent).join(', '), '90% or more, then ever less', isFalling)
}

if (values.out) {
  mkdirSync(values.out, { recursive: true })
  for (const id of BUILT_IN.keys()) {
    writeFileSync(join(values.out, `${id}.snake`), serialise(REPLAY_FORMAT, proofOf(id)))
    writeFileSync(join(values.out, `${id}.txt`), `${codeOfStage(id)}\n`)
  }
}
