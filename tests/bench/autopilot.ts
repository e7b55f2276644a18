// `npm run -s bench:autopilot -- --games N --seed S [--size 30] [--out FILE]`
// The rules that solvers are compared under: walls, and a snake of length 1 on a random cell. Game i has the seed S + i.
import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { runScript } from '../../build/commands'
import { runFrom } from '../../shared/play/run'
import { chance } from '../../shared/rules/chance'
import { createGame } from '../../shared/rules/create-game'
import { DEFAULT_SETUP } from '../../shared/rules/setup'
import { isValidSetup } from '../../shared/rules/valid-setup'
import { solve } from '../support/solve'

function playOne(size, seed) {
  const setup = { ...DEFAULT_SETUP, width: size, height: size, seed }
  const start = [Math.floor(chance(seed, 'start', 0) * size * size)]
  const run = runFrom(createGame(setup, { starts: [{ cells: start, heading: 'up' }] }), {
    setup,
    moves: [''],
    levels: [],
  })
  const foods = solve(run)
  const [moves] = run.recording.moves
  return {
    won: run.game.outcome?.type === 'won',
    steps: moves.length,
    trace: () => JSON.stringify({ width: size, height: size, start, foods, moves }),
  }
}

await runScript(() => {
  const { values } = parseArgs({
    options: {
      games: { type: 'string', default: '100' },
      seed: { type: 'string', default: '1' },
      size: { type: 'string', default: '30' },
      out: { type: 'string' },
    },
  })
  const [games, seed, size] = [values.games, values.seed, values.size].map(Number)
  if (!Number.isInteger(games) || games < 1) throw new Error('--games must be a whole number from 1 up.')
  if (size % 2 !== 0 || !isValidSetup({ ...DEFAULT_SETUP, width: size, height: size, seed })) {
    throw new Error('--size must be an even number from 6 to 120, and --seed a whole number.')
  }

  const steps: number[] = []
  const traces: string[] = []
  let losses = 0
  const cpuBefore = process.cpuUsage()
  const mean = () => steps.reduce((sum, count) => sum + count, 0) / steps.length
  while (steps.length < games) {
    const game = playOne(size, seed + steps.length)
    steps.push(game.steps)
    losses += Number(!game.won)
    if (values.out) traces.push(game.trace())
    process.stderr.write(`\r${steps.length} of ${games} games, mean ${mean().toFixed(0)} `)
  }
  const { user, system } = process.cpuUsage(cpuBefore)
  const variance = steps.reduce((sum, count) => sum + (count - mean()) ** 2, 0) / Math.max(1, games - 1)

  process.stderr.write('\n')
  console.log(`games: ${games}`)
  console.log(`losses: ${losses}`)
  console.log(`mean steps: ${mean().toFixed(1)}`)
  console.log(`standard error: ${Math.sqrt(variance / games).toFixed(1)}`)
  console.log(`CPU per game: ${((user + system) / 1e6 / games).toFixed(3)} s`)
  if (values.out) writeFileSync(values.out, `[\n${traces.join(',\n')}\n]\n`)
  if (losses > 0) process.exitCode = 1
})
