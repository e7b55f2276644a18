// When each thing falls and lands, after a step under gravity. The board and the sounds both keep this time.
import type { BoardView, PlayEvent, PlayView } from './board-view'
import { neighbour, type Cell } from '../rules/board'
import type { Item } from '../rules/items'
import type { Crate } from '../rules/items/crate'
import { boardOf } from '../rules/setup'

/** The time to fall one cell. As in nature, four take only twice as long. */
const FIRST_CELL_MS = 150
/** The share of a replay's step that its move keeps, however far the fall. */
const LEAST_MOVE_SHARE = 0.4

/** All times are in ms since the step began. */
export interface Fall {
  cells: number
  startMs: number
  endMs: number
}

export interface Falls {
  /** How long the move takes, before anything falls. */
  moveMs: number
  /** By the cell that a head or a crate ends on. Crates that are only pushed are here too. */
  byCell: ReadonlyMap<Cell, Fall>
  /** The crates that filled a hole, as they would lie in it. The view has them no more, and something else may end on their cell. */
  sunk: { crate: Crate; fall: Fall }[]
  /** The keys, holes and gates that the view has lost, and how long each is still to be seen. */
  lingering: { item: Item; untilMs: number }[]
  /** When the last thing lands. */
  endMs: number
}

export const isSideView = ({ setup }: Pick<BoardView, 'setup'>): boolean => setup.twists.includes('gravity')

/** How far above its landing place a thing is, in cells. */
export function heightAt({ cells, startMs, endMs }: Fall, ms: number): number {
  if (ms >= endMs) return 0
  return ms <= startMs ? cells : cells * (1 - ((ms - startMs) / (endMs - startMs)) ** 2)
}

export const fellBy = ({ fell }: Crate, { steps }: BoardView): number => (fell?.at === steps ? fell.cells : 0)

/** The crate that filled a hole is the lowest of those that were above it once the move was made. */
function crateInto(hole: Cell, from: BoardView, view: BoardView): Crate[] {
  const { width, steps: at, snakes } = view
  const crates = from.items.flatMap((item) => {
    if (item.kind !== 'crate') return []
    const way = snakes.find(({ cells, fell }) => cells[0] - fell * width === item.cell)?.heading
    const cells = (hole - (way ? neighbour(boardOf(view.setup), item.cell, way)! : item.cell)) / width
    const isAbove = Number.isInteger(cells) && cells >= 0
    return isAbove ? { ...item, cell: hole, moved: way && { way, at }, fell: { cells, at } } : []
  })
  return crates.sort((a, b) => a.fell.cells - b.fell.cells).slice(0, 1)
}

function timed(from: BoardView, view: BoardView, moveMs: number, firstCellMs: number): Falls {
  const { width, snakes, items } = view
  const fallOf = (cells: number, startMs = moveMs) => ({
    cells,
    startMs,
    endMs: startMs + firstCellMs * Math.sqrt(cells),
  })
  const gone = (kind: Item['kind']) =>
    from.items.filter((item) => item.kind === kind && !items.some((now) => now.kind === kind && now.cell === item.cell))

  const sunk = gone('mark')
    .flatMap(({ cell }) => crateInto(cell, from, view))
    .map((crate) => ({ crate, fall: fallOf(fellBy(crate, view)) }))
  const holes = gone('mark').map((item) => ({
    item,
    untilMs: sunk.find(({ crate }) => crate.cell === item.cell)?.fall.endMs ?? 0,
  }))
  const keys = gone('key').map((item) => {
    const depths = snakes.map(({ cells, fell }) => fell - (cells[0] - item.cell) / width)
    const depth = depths.find((cells) => Number.isInteger(cells) && cells > 0)
    return { item, untilMs: depth ? fallOf(depth).endMs : 0 }
  })
  const opensMs = Math.max(0, ...[...holes, ...keys].map(({ untilMs }) => untilMs))
  const gates = gone('cage').map((item) => ({ item, untilMs: opensMs }))

  const byCell = new Map<Cell, Fall>()
  function add(landed: readonly Cell[], fell: number): void {
    // What lay on a gate waits for it to open.
    const waits = gates.some(({ item }) => landed.includes(item.cell + (fell - 1) * width))
    byCell.set(landed[0], fallOf(fell, waits && fell > 0 ? Math.max(moveMs, opensMs) : moveMs))
  }
  for (const item of items) if (item.kind === 'crate') add([item.cell], fellBy(item, view))
  for (const { cells, fell } of snakes) add(cells, fell)
  const endMs = Math.max(...[...byCell.values(), ...sunk.map(({ fall }) => fall)].map((fall) => fall.endMs))
  return { moveMs, byCell, sunk, lingering: [...holes, ...keys, ...gates], endMs }
}

/** `view` is one step after `from`. While a replay runs, the move and the fall share the time to its next step. */
export function fallsBetween(from: BoardView, view: PlayView): Falls {
  const { stepMs } = view
  const falls = timed(from, view, stepMs, FIRST_CELL_MS)
  const fallMs = falls.endMs - stepMs
  if (view.phase !== 'playing' || fallMs === 0) return falls
  const moveMs = Math.max(LEAST_MOVE_SHARE * stepMs, stepMs - fallMs)
  return timed(from, view, moveMs, (FIRST_CELL_MS * (stepMs - moveMs)) / fallMs)
}

/** How long an event of that step waits, to be seen and heard as it happens. */
export function delayOf(event: PlayEvent, { lingering, endMs }: Falls): number {
  if (event.type === 'won') return endMs
  if (event.type !== 'sign') return 0
  if (event.of === 'gravity') return endMs
  return event.of === 'keys' ? (lingering.find(({ item }) => item.cell === event.cell)?.untilMs ?? 0) : 0
}
