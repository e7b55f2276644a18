import type { GameView } from '../../shared/contract/view'
import type { BoardView, SnakeView } from '../../shared/play/board-view'
import { isHurried } from '../../shared/play/deadline'
import { RESUME_WAIT_MS } from '../../shared/play/game-loop'
import { neighbour, OPPOSITE, type Cell, type Direction } from '../../shared/rules/board'
import { boardOf } from '../../shared/rules/setup'
import { fallsBetween, fellBy, heightAt, isSideView, type Falls } from '../../shared/play/falls'
import { DIGESTED_AT } from './girth'
import { hasReversed, tailWaysOf, type Past } from './pose'

/** A step that is shown as a glide. */
export interface Glide {
  from: BoardView
  startedAt: number
  durationMs: number
  /** For each snake of `from`, and then its ghost. See `Past`. */
  tailWays: readonly (readonly Direction[])[]
  /** Under gravity, what follows the glide. */
  falls?: Falls
  /** How far each thing had still to fall when this step came, by the cell that it now ends on. */
  unfallen?: ReadonlyMap<Cell, number>
}

/** What the board remembers from one view to the next, so that things move. Times are those of `performance.now()`. */
export interface Motion {
  glide?: Glide
  /** Until then the snakes blink and the food breathes. */
  livelyUntil: number
  /** When a waiting snake began to look about. */
  idleSince?: number
  crashedAt?: number
  /** When each food appeared. */
  servedAt: ReadonlyMap<Cell, number>
  /** For each snake, the steps at which it ate the meals that are still on their way down. */
  swallowed: readonly (readonly number[])[]
}

export const STILL: Motion = { livelyUntil: -Infinity, servedAt: new Map(), swallowed: [] }

/** Idle animation stops after this long, so that a game which is left waiting uses no CPU. */
export const IDLE_MS = 4800
const MOST_LUMPS = 12

/** The steps from one view to the next, or -1 if they are not of one game. */
export function stepsBetween(before: GameView | undefined, view: GameView): number {
  // Replays have no id, and stages share a seed.
  const isSameGame =
    before?.setup.seed === view.setup.seed &&
    before.id === view.id &&
    before.stage?.rows === view.stage?.rows &&
    before.startedAt === view.startedAt
  return isSameGame ? Math.max(-1, view.steps - before.steps) : -1
}

/** A view's snakes, and then its ghost. */
const allSnakesOf = ({ snakes, ghost }: BoardView): (SnakeView | undefined)[] => [...snakes, ghost?.snake]

/** What is remembered of the snake at `index`. The ghost comes after the last of them. */
export const pastOf = ({ glide, swallowed }: Motion, index: number): Past => ({
  before: glide && allSnakesOf(glide.from)[index],
  tailWays: glide?.tailWays[index],
  swallowed: swallowed[index],
})

/** A quick press finds things in mid-air. They make up the rest of their fall during its glide, and so do not jump. */
function unfallenAt(motion: Motion, from: BoardView, view: BoardView, now: number): Map<Cell, number> {
  const unfallen = new Map<Cell, number>()
  for (const item of view.items) {
    if (item.kind !== 'crate') continue
    const { cell, moved } = item
    const top = cell - fellBy(item, view) * view.width
    const former = moved?.at === view.steps ? neighbour(boardOf(view.setup), top, OPPOSITE[moved.way])! : top
    unfallen.set(cell, liftOf(motion, former, now))
  }
  view.snakes.forEach(({ cells }, index) => unfallen.set(cells[0], liftOf(motion, from.snakes[index].cells[0], now)))
  return unfallen
}

export function nextMotion(motion: Motion, before: GameView | undefined, view: GameView, now: number): Motion {
  const steps = stepsBetween(before, view)
  const isCalm = !isHurried(view.stepMs)
  const beginsToWait = (view.phase === 'ready' && steps < 0) || (view.isHome && !before?.isHome)
  const idleSince = beginsToWait
    ? now
    : view.phase === 'playing' || view.panel || steps !== 0
      ? undefined
      : motion.idleSince
  const livelyUntil = view.phase === 'playing' ? now + view.stepMs + RESUME_WAIT_MS : (idleSince ?? -Infinity) + IDLE_MS
  if (steps === 0) return { ...motion, idleSince, livelyUntil }

  const from = steps === 1 ? before : undefined
  const falls = from && isSideView(view) ? fallsBetween(from, view) : undefined
  return {
    idleSince,
    livelyUntil,
    glide: from && {
      from,
      startedAt: now,
      durationMs: falls?.moveMs ?? view.stepMs,
      falls,
      unfallen: falls && unfallenAt(motion, from, view, now),
      tailWays: allSnakesOf(from).map((snake, index) =>
        snake ? tailWaysOf(boardOf(from.setup), snake, pastOf(motion, index)) : [],
      ),
    },
    crashedAt: from && view.events.some(({ type }) => type === 'died') ? now : undefined,
    servedAt: new Map(view.foods.map((cell) => [cell, motion.servedAt.get(cell) ?? (isCalm ? now : -Infinity)])),
    swallowed: view.snakes.map((snake, index) => {
      const { seat, cells, rest } = snake
      if (!from || !isCalm || rest > 0 || hasReversed(snake, from.snakes[index])) return []
      const going = (motion.swallowed[index] ?? []).filter(
        (step) => view.steps - step <= Math.min(cells.length, DIGESTED_AT),
      )
      const hasEaten =
        view.events.some((event) => event.type === 'ate' && event.player === seat) &&
        cells.length > from.snakes[index].cells.length
      return hasEaten ? [...going, view.steps].slice(-MOST_LUMPS) : going
    }),
  }
}

/** How far the step that is gliding by has got, from 0 to 1. */
export const progressOf = ({ glide }: Motion, now: number): number =>
  glide ? Math.min(1, (now - glide.startedAt) / glide.durationMs) : 1

/** When the step that is gliding by ends. */
export const glideEndOf = ({ glide }: Motion): number => (glide ? glide.startedAt + glide.durationMs : -Infinity)

/** How far above `cell` the head or the crate that ends there is, in cells. */
export function liftOf(motion: Motion, cell: Cell, now: number): number {
  const { glide } = motion
  const fall = glide?.falls?.byCell.get(cell)
  if (!glide || !fall) return 0
  return heightAt(fall, now - glide.startedAt) + (glide.unfallen?.get(cell) ?? 0) * (1 - progressOf(motion, now)) ** 2
}

/** The fall of the head or the crate that ends on `cell`. One that only glides has `fell` 0, and lands as its glide ends. */
export function timesOfFall({ glide }: Motion, cell: Cell): { fell: number; dropsAt: number; landsAt: number } {
  const { cells = 0, startMs = 0, endMs = 0 } = glide?.falls?.byCell.get(cell) ?? {}
  const startedAt = glide?.startedAt ?? -Infinity
  return { fell: cells, dropsAt: startedAt + startMs, landsAt: startedAt + endMs }
}
