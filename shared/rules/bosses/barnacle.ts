// Barnacle sits in a huge shell, which turns, and shows a pearl at its one opening. Ramming the pearl from its open side is a hit.
// He sends waves down lanes, most of all while he is shut after a hit, and a jet from the opening before it moves on.
// In the second phase currents run round him, which sweep away a snake that comes straight at the opening.
// In the third a whirlpool covers the opening, and only its twin, entered the way that the opening faces in, leads to the pearl.
import {
  cellAt,
  columnOf,
  DIRECTIONS,
  distance,
  neighbour,
  OFFSET,
  OPPOSITE,
  rowOf,
  turnedBy,
  type Board,
  type Cell,
  type Direction,
} from '../board'
import { addItem } from '../contents'
import { itemAt, Tile, type Game } from '../game'
import type { Arrow } from '../items/arrow'
import { cellsNearHeads } from '../sites'
import { cellsOf, headOf } from '../snake'
import type { Tick } from '../tick'
import type { Boss } from './boss'
import { blockAt, landHit, occupy, removeAll, threaten } from './moves'

/** Water that runs down a lane, from the cell `from` going `way`. It shows from step `since`, and is deadly from step `lands`. */
export interface Attack {
  type: 'wave' | 'jet'
  from: Cell
  way: Direction
  length: number
  since: number
  lands: number
}

export interface State {
  /** The quarter turns that the shell has made, clockwise. See `sideOf`. */
  turns: number
  latestTurn?: { by: number; at: number }
  /** The opening shows its pearl from step `opensAt`, once the snake is clear of it, and moves on at step `turnsAt`. */
  opensAt: number
  turnsAt: number
  isOpen: boolean
  /** The whirlpool that leads to the pearl. */
  whirlpool?: Cell
  /** Those of earlier hits, which stay until the tail is through them. */
  oldWhirlpools: Cell[]
  hasCurrents: boolean
  attacks: Attack[]
  waves: number
  nextWaveAt: number
}

const BOARD: Board = { width: 17, height: 15, wraps: false }
export const CENTRE = cellAt(BOARD, 8, 7)

/** The cell so far out from the centre on that side, and so far clockwise along it. */
function outAt(side: Direction, out: number, along = 0): Cell {
  const [ahead, aside] = [OFFSET[side], OFFSET[turnedBy(side, 1)]]
  return CENTRE + cellAt(BOARD, out * ahead.x + along * aside.x, out * ahead.y + along * aside.y)
}

/** A square of five cells a side, without its corners. */
const SHELL = blockAt(BOARD, outAt('up', 2, -2), 5).filter((cell) => distance(BOARD, cell, CENTRE) < 4)
const CURRENTS = DIRECTIONS.flatMap((side) =>
  [-4, -3, -1, 0, 1, 3, 4].map((along): Arrow => ({
    kind: 'arrow',
    cell: outAt(side, 5, along),
    way: turnedBy(side, 1),
  })),
)
const WHIRLPOOLS = [cellAt(BOARD, 2, 2), cellAt(BOARD, 14, 2), cellAt(BOARD, 14, 12), cellAt(BOARD, 2, 12)]

export const sideOf = ({ turns }: Pick<State, 'turns'>): Direction => DIRECTIONS[turns % 4]
export const pearlOf = (state: Pick<State, 'turns'>): Cell => outAt(sideOf(state), 3)

/** In steps. An attack's warning is longer than a ride on a current, so that nobody is carried into one unwarned. */
const WARNING = 7
/** The steps for which the water is deadly. */
export const FLOW = 5
/** In steps: how long the shell stays shut after a hit, and then open on one side. */
const [SHUT_FOR, OPEN_FOR] = [27, 32]
/** A snake that dives to the pearl comes up facing the shell, so it waits for so many steps while its player finds it. */
const REST_AFTER_DIVE = 3
/** The steps from one wave to the next: while he is shut, and while he is open in each phase. */
const WAVE_GAPS = { shut: 6, open: [14, 12, 11] }
const GROWTH_BY_PEARL = 3
/** Pearls do not feed a snake of this length, which has little room left among the rocks. */
const FULL_LENGTH = 45

/** Water washes over rocks, and stops at the shell. */
function flood(tick: Tick, type: Attack['type'], from: Cell, way: Direction): Attack {
  const { steps } = tick.game
  const cells: Cell[] = []
  for (
    let cell: Cell | undefined = from;
    cell !== undefined && !SHELL.includes(cell);
    cell = neighbour(BOARD, cell, way)
  )
    cells.push(cell)
  threaten(tick, cells, type, WARNING, FLOW)
  return { type, from, way, length: cells.length, since: steps, lands: steps + WARNING }
}

/** Waves run by turns along the head's row and its column, from the edge that is nearer to it. */
function sendWave(tick: Tick, { waves }: State): Attack {
  const head = headOf(tick.game.snakes[0])
  const [x, y] = [columnOf(BOARD, head), rowOf(BOARD, head)]
  const wave = (fromX: number, fromY: number, way: Direction) => flood(tick, 'wave', cellAt(BOARD, fromX, fromY), way)
  if (waves % 2) return y < rowOf(BOARD, CENTRE) ? wave(x, 0, 'down') : wave(x, BOARD.height - 1, 'up')
  return x < columnOf(BOARD, CENTRE) ? wave(0, y, 'right') : wave(BOARD.width - 1, y, 'left')
}

function attack(tick: Tick, state: State, phase: number): State {
  const { steps } = tick.game
  const attacks = state.attacks.filter(({ lands }) => steps <= lands + FLOW)
  if (state.isOpen && steps === state.turnsAt - WARNING)
    attacks.push(flood(tick, 'jet', outAt(sideOf(state), 4), sideOf(state)))
  if (steps < state.nextWaveAt) return { ...state, attacks }
  const gap = steps + WAVE_GAPS.shut < state.opensAt ? WAVE_GAPS.shut : WAVE_GAPS.open[phase]
  return { ...state, attacks: [...attacks, sendWave(tick, state)], waves: state.waves + 1, nextWaveAt: steps + gap }
}

/** Shuts the opening and turns it `by` quarters. It opens again after `wait` steps. */
function turn(game: Game, state: State, by: number, wait: number): State {
  removeAll(game, 'shell')
  const opensAt = game.steps + wait
  return {
    ...state,
    turns: state.turns + by,
    latestTurn: { by, at: game.steps },
    opensAt,
    turnsAt: opensAt + OPEN_FOR,
    isOpen: false,
    whirlpool: undefined,
  }
}

/** A test of whether something that hinders may be put on a cell now. */
function clearCells(game: Game): (cell: Cell) => boolean {
  const near = cellsNearHeads(game)
  return (cell) => game.grid[cell] < Tile.snake && !near.has(cell)
}

/** Shows the pearl, unless the snake is in the way. Behind whirlpools it stays until it is hit. */
function open(game: Game, state: State, phase: number, hits: number): State {
  const [side, pearl, isClear] = [sideOf(state), pearlOf(state), clearCells(game)]
  const cover = outAt(side, 4)
  const remoteness = (cell: Cell) => distance(BOARD, cell, headOf(game.snakes[0]))
  const [whirlpool] = phase < 2 ? [] : WHIRLPOOLS.filter(isClear).sort((a, b) => remoteness(b) - remoteness(a))
  if (!isClear(pearl) || (phase === 2 && (whirlpool === undefined || !isClear(cover)))) return state
  addItem(game, { kind: 'shell', cell: pearl, open: [side] })
  if (phase < 2) return { ...state, isOpen: true }
  addItem(game, { kind: 'portal', cell: whirlpool, twin: cover, pair: hits % 2 })
  addItem(game, { kind: 'portal', cell: cover, twin: whirlpool, pair: hits % 2 })
  return { ...state, isOpen: true, whirlpool, turnsAt: Number.MAX_SAFE_INTEGER }
}

/** Lays those of the currents' arrows that the snake is clear of. True once all are laid. */
function layCurrents(game: Game): boolean {
  const missing = CURRENTS.filter(({ cell }) => !itemAt(game, cell, 'arrow'))
  const isClear = clearCells(game)
  const laid = missing.filter(({ cell }) => isClear(cell))
  for (const arrow of laid) addItem(game, arrow)
  return laid.length === missing.length
}

function takeHit(tick: Tick, state: State): State {
  const { game } = tick
  const [snake] = game.snakes
  const { whirlpool, oldWhirlpools, waves } = state
  landHit(tick, pearlOf(state))
  removeAll(game, 'hazard')
  if (snake.length + snake.growth < FULL_LENGTH) snake.growth += GROWTH_BY_PEARL
  if (whirlpool !== undefined && game.fight!.hits < game.fight!.health) snake.rest = REST_AFTER_DIVE
  return {
    // The shell spins once round, and then on to any other side.
    ...turn(game, state, 5 + (waves % 3), SHUT_FOR),
    oldWhirlpools: whirlpool === undefined ? oldWhirlpools : [...oldWhirlpools, whirlpool],
    attacks: [],
    nextWaveAt: game.steps + snake.rest + FLOW,
  }
}

/** Takes away those pairs of whirlpools that the snake's body does not pass through, and returns the rest. */
function calm(tick: Tick, whirlpools: Cell[]): Cell[] {
  const { game } = tick
  const [snake] = game.snakes
  const cells = cellsOf(snake)
  const exits = snake.hops.map(({ at, way }) => neighbour(BOARD, cells[snake.travelled - at], OPPOSITE[way]))
  return whirlpools.filter((cell) => {
    const pair = [cell, itemAt(game, cell, 'portal')!.twin]
    if (pair.some((end) => exits.includes(end))) return true
    for (const end of pair) tick.remove(itemAt(game, end, 'portal')!)
    return false
  })
}

const isAwayFromShell = (cell: Cell): boolean =>
  Math.abs(columnOf(BOARD, cell) - columnOf(BOARD, CENTRE)) > 5 ||
  Math.abs(rowOf(BOARD, cell) - rowOf(BOARD, CENTRE)) > 5

export const barnacle: Boss<State> = {
  arena: `
    #....#.....#....#
    .>>A.............
    .................
    ....##.....##....
    ##..##.....##..##
    .................
    .................
    .................
    .................
    .................
    ##..##.....##..##
    ....##.....##....
    .................
    .................
    #....#.....#....#
  `,
  level: 4,
  foodCount: 1,
  hitsByPhase: [4, 4, 4],
  shows: ['shells', 'arrows', 'portals'],
  hooks: { foodSites: () => (cell) => isAwayFromShell(cell) && !WHIRLPOOLS.includes(cell) },
  begin(game, { phase, hits, since }) {
    occupy(game, SHELL)
    const shut = {
      turns: 2,
      opensAt: since,
      turnsAt: since + OPEN_FOR,
      isOpen: false,
      oldWhirlpools: [],
      hasCurrents: phase > 0 && layCurrents(game),
      attacks: [],
      waves: 0,
      nextWaveAt: since + WARNING,
    }
    return open(game, shut, phase, hits)
  },
  act(tick, { state, phase, hits }) {
    const { game } = tick
    if (state.isOpen && headOf(game.snakes[0]) === pearlOf(state)) return takeHit(tick, state)
    if (state.oldWhirlpools.length > 0) state = { ...state, oldWhirlpools: calm(tick, state.oldWhirlpools) }
    if (phase > 0 && !state.hasCurrents) state = { ...state, hasCurrents: layCurrents(game) }
    if (game.steps >= state.turnsAt) state = turn(game, state, 1, FLOW)
    else if (!state.isOpen && game.steps >= state.opensAt) state = open(game, state, phase, hits)
    return attack(tick, state, phase)
  },
}
