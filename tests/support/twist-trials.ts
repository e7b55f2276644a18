import { isDeepStrictEqual } from 'node:util'
import { serialise } from '../../shared/formats/format'
import { REPLAY_FORMAT } from '../../shared/formats/replay'
import { createBot } from '../../shared/pilots/bots'
import { chartOf, sightOf } from '../../shared/pilots/pilot'
import { advanceRun, startRun } from '../../shared/play/run'
import { DIRECTIONS, neighbour } from '../../shared/rules/board'
import { allItems, isOpen, itemAt, itemsAt, Tile } from '../../shared/rules/game'
import { ruleOf } from '../../shared/rules/items'
import { MAZE_NAMES } from '../../shared/rules/mazes'
import { landingOf, wouldCrash } from '../../shared/rules/movement'
import { RULE_SET_NAMES } from '../../shared/rules/rule-sets'
import { changeSetup, DEFAULT_SETUP, FOOD_COUNTS } from '../../shared/rules/setup'
import { cellsNearHeads } from '../../shared/rules/sites'
import { cellsOf, isIntoNeck } from '../../shared/rules/snake'
import { LEVELS } from '../../shared/rules/speed'
import { CLOCK_TWISTS, type TwistName } from '../../shared/rules/twists'
import { exclusionIn } from '../../shared/rules/twists/exclusions'
import { isValidSetup } from '../../shared/rules/valid-setup'
import { dice } from './dice'
import { flawsOf } from './invariants'
import { finish, readReplay } from './recordings'

export const ALL_PAIRS = CLOCK_TWISTS.flatMap((first, index) =>
  CLOCK_TWISTS.slice(index + 1).map((second) => [first, second]),
)
export const ALLOWED_PAIRS = ALL_PAIRS.filter((pair) => !exclusionIn(pair))

/** Three to six that go together. */
export function someTwists(seed) {
  const { pick, below } = dice(seed)
  const twists = new Set<TwistName>()
  for (const count = 3 + below(4); twists.size < count;) {
    const twist = pick(CLOCK_TWISTS)
    if (!exclusionIn([...twists, twist])) twists.add(twist)
  }
  return [...twists]
}

/** Any rule set, board, maze, number of foods and players. */
export function setupWith(twists, seed) {
  const { pick, below } = dice(seed)
  for (;;) {
    const setup = changeSetup(DEFAULT_SETUP, {
      ...pick([{ maze: pick(MAZE_NAMES) }, { width: 20, height: 20 }, { width: 6 + below(16), height: 6 + below(16) }]),
      rules: pick(RULE_SET_NAMES),
      foodCount: pick(FOOD_COUNTS),
      level: pick(LEVELS),
      players: Array(pick([1, 1, 1, 2, 4])).fill('human'),
      twists,
      seed,
    })
    if (isValidSetup(setup)) return setup
  }
}

/** The items that come as a surprise. A prowler, a pushed crate and an echo come where they were seen to be going; a husk was a body; and Mirror's middle wall is part of the board, as a maze's walls are. */
const isSurprise = (item) =>
  !ruleOf(item).isHarmless &&
  !item.moved &&
  item.since !== -Infinity &&
  !['echo', 'footprint', 'husk', 'portal', 'pad'].includes(item.kind)

function isWithinReach(game, goal) {
  const reached = new Set<number>(game.snakes.flatMap(cellsOf))
  const lasts = (cell) =>
    game.grid[cell] === Tile.wall || itemsAt(game, cell).some(({ kind }) => kind === 'wall' || kind === 'cage')
  for (const cell of reached) {
    for (const next of DIRECTIONS.map((way) => landingOf(game, cell, way)))
      if (next !== undefined && !lasts(next)) reached.add(next)
  }
  return reached.has(goal)
}

function unfairnessOf(game, before): string[] {
  const near = cellsNearHeads(game)
  const items = allItems(game)
  const has = (kinds, lock) => items.some((item) => kinds.includes(item.kind) && 'lock' in item && item.lock === lock)
  return items.flatMap((item) => {
    const isNew = !before.includes(item)
    if (
      isNew &&
      isSurprise(item) &&
      near.has(item.cell) &&
      !(item.kind === 'numeral' && itemAt(game, item.cell, 'mouse'))
    )
      return `a ${item.kind} appears near a head`
    if (isNew && item.kind === 'key' && !isWithinReach(game, item.cell)) return 'a key is out of reach'
    if (item.kind === 'cage' && !has(['key', 'mark'], item.lock)) return 'a cage has nothing to open it'
    if (item.kind === 'mark' && !has(['pad'], item.lock)) return 'a mark has no crate to come'
    if (item.kind === 'shell' && !item.open.some((side) => isOpen(game.grid[neighbour(game, item.cell, side)!])))
      return 'a shell has no usable side'
    return []
  })
}

/** Plays a game with bots that sometimes blunder, checking it after every step, and then replays it. */
export function tryTwists(setup, mostSteps) {
  const { roll, pick } = dice(setup.seed)
  const run = startRun(setup)
  const { game } = run
  const bots = setup.players.map((_, seat) => createBot('medium', chartOf(game), seat))
  const flaws = [...flawsOf(game), ...unfairnessOf(game, [])]
  while (!game.outcome && game.steps < mostSteps && flaws.length === 0) {
    const before = allItems(game)
    const ways = bots.map((bot, seat) => {
      const snake = game.snakes[seat]
      if (!snake.alive) return 'up'
      const [chosen, whim] = [bot.choose(sightOf(game)), pick(DIRECTIONS)]
      const risks = roll() < 0.1 && !isIntoNeck(snake, whim) && (!wouldCrash(game, seat, whim) || roll() < 0.05)
      return risks ? whim : chosen
    })
    advanceRun(run, ways)
    flaws.push(...flawsOf(game), ...unfairnessOf(game, before))
  }
  const replayed = finish(readReplay(serialise(REPLAY_FORMAT, run.recording))).game
  if (!isDeepStrictEqual(replayed, game)) flaws.push('the replay differs')
  return { flaws: flaws.map((flaw) => `${flaw} at step ${game.steps}`), steps: game.steps, meals: game.meals }
}
