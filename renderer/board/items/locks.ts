import type { BoardView } from '../../../shared/play/board-view'
import type { Cage, Key, Locked } from '../../../shared/rules/items/cage'
import type { Crate, Mark, Pad } from '../../../shared/rules/items/crate'
import { boardOf } from '../../../shared/rules/setup'
import { label, unitOf, type Brush } from '../brush'
import { cased, circle, filled, INK, outlined, paintDrawing, square, stroked, type Drawing } from '../drawing'
import { cellSprite, type Layer } from '../sprite'
import { slidingSprite, stillSprite, type ItemArt } from './art'

const LOCK_COLOURS = ['#ffcf3f', '#6cc6ff', '#ff9ad5', '#f2f5f7', '#ff9448']
const colourOf = (lock: number): string => LOCK_COLOURS[lock % LOCK_COLOURS.length]

export const keyDrawing = (lock: number): Drawing => [
  ...cased(`${circle(-4.5, -4.5, 3.9)}M-1.5-1.5L8 8M7.5 7.5l2.4-2.6M3.8 3.8l2.2-2.4`, colourOf(lock), 2.8),
]

export const cageDrawing = (lock: number): Drawing => [
  stroked('M-4-10v20M4-10v20', INK, 2.6),
  stroked('M-4-10v20M4-10v20', colourOf(lock), 1.1),
  ...cased(square(9.6, 3), colourOf(lock), 2),
]

export const crateDrawing = (lock: number): Drawing => [
  outlined(square(9.4, 1.5), '#b8793a'),
  outlined(square(6, 0.5), '#8a5524'),
  ...cased('M-5-5L5 5M5-5L-5 5', colourOf(lock), 2.2),
]

export const markDrawing = (lock: number): Drawing => [
  filled(square(8.5, 2), '#1d253040'),
  ...cased('M-9-4v-5h5M4-9h5v5M9 4v5h-5M-4 9h-5v-5', colourOf(lock), 1.8),
  ...cased('M-2.6-2.6l5.2 5.2m0-5.2l-5.2 5.2', colourOf(lock), 1.6),
]

const PAD: Drawing = [stroked('M-7-3v-4h4M3-7h4v4M7 3v4h-4M-3 7h-4v-4', '#a8703a', 1.4)]

/** Where there are several locks, a letter tells them apart without colour. */
function paintLetter(brush: Brush, lock: number): void {
  label(
    brush,
    String.fromCharCode(65 + lock),
    { x: -0.32, y: 0.32 },
    Math.min(0.58, 0.25 + 0.4 * unitOf(brush.board)),
    '#ffffff',
    INK,
  )
}

const hasSeveralLocks = ({ items }: BoardView): boolean =>
  new Set(items.flatMap((item) => ('lock' in item ? item.lock : []))).size > 1

function painterOf({ lock }: Locked, view: BoardView, drawingOf: (lock: number) => Drawing) {
  const isLettered = hasSeveralLocks(view)
  const paint = (brush: Brush) => {
    paintDrawing(brush, drawingOf(lock))
    if (isLettered) paintLetter(brush, lock)
  }
  return { look: `${lock} ${isLettered}`, paint }
}

const lockArt =
  (drawingOf: (lock: number) => Drawing, layer: Layer): ItemArt<Cage | Key | Mark> =>
  (item, view) => {
    const { look, paint } = painterOf(item, view, drawingOf)
    return [cellSprite(boardOf(view.setup), item.cell, `${item.kind} ${look}`, paint, layer)]
  }

export const keyArt = lockArt(keyDrawing, 'ground')
export const cageArt = lockArt(cageDrawing, 'casings')
export const markArt = lockArt(markDrawing, 'ground')

export const crateArt: ItemArt<Crate> = (item, view, motion) => {
  const { look, paint } = painterOf(item, view, crateDrawing)
  return [slidingSprite(view, item, motion, `crate ${look}`, paint)]
}

export const padArt: ItemArt<Pad> = ({ cell }, view) => [stillSprite(view, cell, 'pad', 'floor', PAD)]
