import fc from 'fast-check'
import { Autopilot } from '../../shared/pilots/autopilot'
import { createBot } from '../../shared/pilots/bots'
import { chartOf, sightOf } from '../../shared/pilots/pilot'
import { layStreets } from '../../shared/pilots/solver/streets'
import { walkAlong } from '../../shared/pilots/solver/tour'
import { advanceRun, startRun } from '../../shared/play/run'
import { DIRECTIONS } from '../../shared/rules/board'
import { createGame } from '../../shared/rules/create-game'
import { sizeOf } from '../../shared/rules/mazes/maze'
import { wouldCrash } from '../../shared/rules/movement'
import { RULE_SET_NAMES } from '../../shared/rules/rule-sets'
import { DEFAULT_SETUP } from '../../shared/rules/setup'
import { step } from '../../shared/rules/step'
import { dice } from './dice'
import { finish } from './recordings'

/** Lets the autopilot play a run until it ends or `isDone`. Returns each food in the order that it appeared. */
export function solve(run, isDone: (game) => boolean = () => false) {
  const { game } = run
  const autopilot = new Autopilot(game)
  const foods = [...game.foods]
  while (!game.outcome && !isDone(game)) {
    advanceRun(run, [autopilot.choose(sightOf(game))])
    if (game.foodsServed > foods.length) foods.push(game.foods.at(-1))
  }
  return foods
}

/** The streets on which a snake keeps the rule, if it does for either direction of traffic. */
export const streetsUnder = (game, body) =>
  [false, true].map((mirrored) => finish(layStreets(game, mirrored))).find((streets) => walkAlong(streets, body))

/** A 20×20 game in which a careless player has grown to that length, and could still go on. */
export function midGame(seed, length) {
  for (; ; seed += 100_000) {
    const { roll, pick } = dice(seed)
    const run = startRun({ ...DEFAULT_SETUP, rules: pick(RULE_SET_NAMES), width: 20, height: 20, seed })
    const { game } = run
    const bot = createBot('medium', chartOf(game), 0)
    for (let extra = Math.floor(8 * roll()); !game.outcome && (game.snakes[0].length < length || extra-- > 0);) {
      const [chosen, whim] = [bot.choose(sightOf(game)), pick(DIRECTIONS)]
      advanceRun(run, [roll() < 0.05 && !wouldCrash(game, 0, whim) ? whim : chosen])
    }
    if (!game.outcome && game.snakes[0].length <= Math.max(length + 1, 12)) return run
  }
}

/** Plays until the autopilot promises the win, which is then as good as had. */
export function takesOver({ game }) {
  const autopilot = new Autopilot(game)
  while (!game.outcome && !autopilot.isStuck(game)) {
    const way = autopilot.choose(sightOf(game))
    if (autopilot.view().promisesWin) return true
    step(game, [way])
  }
  return false
}

/** Mazes of 2×2 blocks, of which a third are walls. */
export const blockBoards = fc
  .tuple(fc.integer({ min: 3, max: 6 }), fc.array(fc.constantFrom('##', '..', '..'), { minLength: 30, maxLength: 30 }))
  .map(([across, blocks]) =>
    [0, 1, 2, 3, 4].flatMap((row) => Array(2).fill(blocks.slice(row * across, (row + 1) * across).join(''))),
  )

/** With a snake of length 1. */
export function gameOnBlocks(maze, seed) {
  const open = [...maze.join('')].flatMap((mark, cell) => (mark === '.' ? [cell] : []))
  const starts = [{ cells: [open[seed % open.length] ?? 0], heading: 'up' as const }]
  return createGame({ ...DEFAULT_SETUP, ...sizeOf(maze), seed }, { maze, starts })
}
