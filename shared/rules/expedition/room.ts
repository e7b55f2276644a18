// One room: its board, and the rules that make it part of an expedition.
import { DIRECTIONS, distance, neighbour, type Cell } from '../board'
import { bossStageOf } from '../bosses/boss-stage'
import { chance } from '../chance'
import { addItem } from '../contents'
import { createGame } from '../create-game'
import { allItems, isOpen, type Game } from '../game'
import { findFreeCell, isInClearing } from '../sites'
import { setEffect, tailOf } from '../snake'
import { clampLevel } from '../speed'
import { setupOf, type Stage } from '../stage-format/stage'
import type { Tick } from '../tick'
import type { Twist } from '../twists/twist'
import { hasteOf, stirRoom } from './danger'
import {
  doorOf,
  fullLengthOf,
  hasRule,
  heal,
  HOME_POINTS,
  mostHearts,
  ROOMS,
  tierOf,
  update,
  type Door,
  type Expedition,
} from './expedition'
import { BOSS_OF, enterLair, followFight } from './lair'
import { LAYOUTS } from './layouts'
import { offerFor } from './offer'
import { perksAtWork } from './perks'
import { growTruffle } from './perks/perk'
import { gainTail } from './tail'

/** By tier: the foods that open a room's exit, and its speed level. */
const GOALS = [5, 6, 7]
const LEVELS = [4, 4, 5]
const HUNGRY_FOODS = 4
/** A room's first food is worth this, and each further one this much more. */
const POINTS_PER_FOOD = 10

const REWARD_TRUFFLES = 3

const FINDS = [{ kind: 'truffle' }, { kind: 'powerUp', power: 'magnet' }, { kind: 'powerUp', power: 'shield' }] as const

const MIRRORED: Record<string, string> = { '<': '>', '>': '<' }
const UPENDED: Record<string, string> = { '^': 'v', v: '^' }

function flipped(rows: string[], seed: number): string[] {
  const swap = (row: string, marks: Record<string, string>) => [...row].map((mark) => marks[mark] ?? mark)
  const across = chance(seed, 'mirrored', 0) < 0.5 ? rows.map((row) => swap(row, MIRRORED).reverse().join('')) : rows
  return chance(seed, 'upended', 0) < 0.5 ? across.map((row) => swap(row, UPENDED).join('')).reverse() : across
}

const seedOfRoom = ({ seed, room }: Pick<Expedition, 'seed' | 'room'>): number =>
  Math.floor(2 ** 32 * chance(seed, 'room', room))

/** The drawing of the room behind a door, if it is no boss's. */
export const rowsBehind = ({ world, layout }: Door, place: Pick<Expedition, 'seed' | 'room'>): string[] | undefined =>
  layout === undefined ? undefined : flipped(LAYOUTS[world][layout].trim().split(/\s+/), seedOfRoom(place))

function stageOf(expedition: Expedition): Stage {
  const door = doorOf({ expedition })
  const { world, twists } = door
  const rows = rowsBehind(door, expedition)
  const common = { name: '', scenery: world, stars: [], seed: seedOfRoom(expedition) }
  if (!rows) return { ...bossStageOf(BOSS_OF[world]), ...common }
  const tier = tierOf(expedition.room)
  const plain: Stage = {
    ...common,
    rows,
    rules: 'classic',
    pace: 'clock',
    level: LEVELS[tier],
    twists,
    foodCount: 1,
    goal: { type: 'exit', target: GOALS[tier] + (hasRule(expedition, 'hungry') ? HUNGRY_FOODS : 0) },
  }
  return perksAtWork(expedition).reduce((stage, perk) => perk.dress?.(stage) ?? stage, plain)
}

/** What the next food is worth. In a boss's room it does not rise, since nothing there grows more hostile. */
export function foodWorthIn(game: Game): number {
  if (game.fight) return POINTS_PER_FOOD
  const feast = Number(doorOf(game).reward?.type === 'feast')
  const times = perksAtWork(game.expedition!).reduce((sum, perk) => sum + (perk.bonus?.(game) ?? 0), 1 + feast)
  return times * POINTS_PER_FOOD * (game.snakes[0].meals + 1)
}

function setSpeed(game: Game): void {
  const expedition = game.expedition!
  const slowing = perksAtWork(expedition).reduce((sum, perk) => sum + (perk.slowsBy?.(game) ?? 0), 0)
  game.level = clampLevel(game.stage!.level + hasteOf(expedition) - slowing)
}

function giveReward(game: Game, { reward }: Door): void {
  if (reward?.type === 'heart') heal(game)
  if (reward?.type === 'tail') gainTail(game, reward.cells)
  if (reward?.type === 'perk') update(game, { perks: [...game.expedition!.perks, reward.perk] })
}

function leave({ game, events }: Tick): void {
  for (const perk of perksAtWork(game.expedition!)) perk.onLeave?.(game)
  giveReward(game, doorOf(game))
  if (game.fight && !hasRule(game.expedition!, 'weary')) update(game, { hearts: mostHearts(game.expedition!) })
  if (game.expedition!.room === ROOMS) {
    game.snakes[0].score += HOME_POINTS * fullLengthOf(game)
    return
  }
  game.outcome = undefined
  update(game, { offer: offerFor(game.expedition!) })
  events.push({ type: 'leftRoom' })
}

const isInTheOpen = (game: Game, cell: Cell): boolean =>
  DIRECTIONS.map((way) => neighbour(game, cell, way)).every((side) => side !== undefined && isOpen(game.grid[side]))

/** No food lies beside the exit, where a snake would leave by mistake. Nor does any lie against a wall. */
function foodSites(game: Game): (cell: Cell) => boolean {
  const exit = allItems(game).find(({ kind }) => kind === 'exit')
  return (cell) => !exit || (distance(game, cell, exit.cell) > 2 && isInTheOpen(game, cell))
}

/** Every second room, after the first, has a find lying in it. */
function placeFind(game: Game): void {
  const draw = Math.floor(2 * FINDS.length * chance(game.setup.seed, 'find', 0))
  const cell = findFreeCell(game, 'find', 1, (cell) => isInClearing(game, cell))
  if (game.expedition!.room > 1 && draw < FINDS.length && cell !== undefined) addItem(game, { ...FINDS[draw], cell })
}

const roomRules: Twist = {
  foodPoints: foodWorthIn,
  foodSites,
  onStart(game) {
    const [snake] = game.snakes
    const { length, score } = game.expedition!.brought
    // The rest of the snake comes in behind its first cells, so that no length can make a start deadly.
    Object.assign(snake, { score, growth: Math.max(0, length - snake.length), lastStep: game.steps })
    if (doorOf(game).reward?.type === 'shield') setEffect(snake, 'shield', Infinity)
    if (doorOf(game).reward?.type === 'truffles') for (let n = 0; n < REWARD_TRUFFLES; n++) growTruffle(game)
    addItem(game, { kind: 'entrance', cell: tailOf(snake) })
    if (game.goal.type === 'exit') placeFind(game)
  },
  afterStep(tick) {
    const { game } = tick
    if (game.fight) followFight(game)
    else stirRoom(tick)
    setSpeed(game)
  },
  onOutcome(tick) {
    const { game } = tick
    if (game.outcome!.type === 'won') return leave(tick)
    if (!game.fight) update(game, { hearts: game.expedition!.hearts - 1 })
    if (game.expedition!.hearts > 0) game.outcome = undefined
  },
}

/** The expedition's present room, at its start. `steps` and `playMs` are the game's so far. */
export function createRoom(expedition: Expedition, steps: number, playMs: number): Game {
  const stage = stageOf(expedition)
  const rules = [...perksAtWork(expedition), roomRules]
  const setup = { ...setupOf(stage), expedition: expedition.rank }
  const game = createGame(setup, { stage, room: { expedition, rules, steps, playMs } })
  if (game.fight) enterLair(game)
  // The speed is not the player's choice, so it sorts no records.
  game.slowestLevel = 1
  setSpeed(game)
  return game
}
