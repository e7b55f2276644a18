import type { BoardView } from '../../../shared/play/board-view'
import type { Cage, Key } from '../../../shared/rules/items/cage'
import type { Crate, Mark, Pad } from '../../../shared/rules/items/crate'
import { boardOf } from '../../../shared/rules/setup'
import { label, legibleSize, type Brush } from '../brush'
import {
  cased,
  circle,
  filled,
  INK,
  outline,
  outlined,
  paintDrawing,
  paintShadow,
  rectangle,
  shine,
  square,
  stroked,
  type Drawing,
} from '../drawing'
import { falling } from '../falling'
import { cellSprite, type Layer } from '../sprite'
import { labelled, slidingSprite, stillSprite, type ItemArt } from './art'

const LOCK_COLOURS = ['#ffcf3f', '#6cc6ff', '#ff9ad5', '#f2f5f7', '#ff9448']
const colourOf = (lock: number): string => LOCK_COLOURS[lock % LOCK_COLOURS.length]

/** It lies level, clear of the leaf of a food below it. */
export const keyDrawing = (lock: number): Drawing => [
  outlined('M-1-2.8H9.4v8H6.2V1H4.8v3H1.8V1H-1z', colourOf(lock)),
  outlined(circle(-4.2, -0.9, 5.2), colourOf(lock)),
  filled(circle(-4.8, -0.9, 1.8), INK),
]

const HOOP = 'M-9 8V-1a9 9 0 0 1 18 0v9'

/** A food looks out between a birdcage's two bars. An empty cage is a gate, which has a padlock in its place. */
export function cageDrawing(lock: number, hasFood = true): Drawing {
  const colour = colourOf(lock)
  const bars = hasFood ? 'M-4.6 8V-8.2M4.6 8V-8.2' : 'M-4.4 8V-8.4M0 8V-9.4M4.4 8V-8.4'
  return [
    ...(hasFood ? [] : [stroked(bars, INK, 2.4)]),
    stroked(bars, colour, 1.2),
    stroked(HOOP, INK, 2.8),
    stroked(HOOP, colour, 1.2),
    outlined(rectangle(-9.8, 6.8, 19.6, 3, 1.4) + circle(0, -10.2, 1.7), colour),
    ...(hasFood ? [] : [outlined(square(3.4, 1.4), colour), filled(`${circle(0, -0.5, 1.1)}M-.6 0H.6v1.9H-.6z`, INK)]),
  ]
}

export const crateDrawing = (lock: number): Drawing => [
  filled(square(9.3, 1.8), '#cf9150'),
  filled(rectangle(-9.3, 6.4, 18.6, 2.9), '#9a6230'),
  filled(square(6, 0.5), '#7d4c20'),
  outline(square(9.3, 1.8)),
  shine('M-7.4-3v-4.4H-3'),
  ...cased('M-4.2-4.2l8.4 8.4m0-8.4l-8.4 8.4', colourOf(lock), 2.2),
]

export const markDrawing = (lock: number): Drawing => [
  filled(square(8, 2), `${colourOf(lock)}48`),
  ...cased('M-8-4.5V-8h3.5M4.5-8H8v3.5M8 4.5V8H4.5M-4.5 8H-8V4.5', colourOf(lock), 1.4),
  ...cased('M-2.6-2.6l5.2 5.2m0-5.2l-5.2 5.2', colourOf(lock), 1.8),
]

const PAD: Drawing = [stroked('M-7-3v-4h4M3-7h4v4M7 3v4h-4M-3 7h-4v-4', '#a8703a', 1.4)]

const letterSizeOn = ({ setup }: BoardView): number => legibleSize(boardOf(setup), 0.36)

const hasSeveralLocks = ({ items }: BoardView): boolean =>
  new Set(items.flatMap((item) => ('lock' in item ? item.lock : []))).size > 1

/** Where there are several locks, a letter tells them apart without colour. */
function painterOf({ kind, lock }: Cage | Key | Mark | Crate, view: BoardView, drawingOf: (lock: number) => Drawing) {
  const isLettered = hasSeveralLocks(view)
  const paint = (brush: Brush) => {
    if (kind === 'key' || kind === 'crate') paintShadow(brush)
    paintDrawing(brush, drawingOf(lock))
    if (isLettered)
      label(brush, String.fromCharCode(65 + lock), { x: -0.32, y: 0.3 }, letterSizeOn(view), '#ffffff', INK)
  }
  return { look: `${kind} ${lock} ${isLettered}`, paint }
}

const lockArt =
  (drawingOf: (lock: number) => Drawing, layer: Layer): ItemArt<Cage | Key | Mark> =>
  (item, view) => {
    const { look, paint } = painterOf(item, view, drawingOf)
    return [labelled(cellSprite(boardOf(view.setup), item.cell, look, paint, layer), letterSizeOn(view))]
  }

export const keyArt = lockArt(keyDrawing, 'ground')
export const cageArt: ItemArt<Cage> = (item, view, motion) =>
  lockArt((lock) => cageDrawing(lock, view.foods.includes(item.cell)), 'casings')(item, view, motion)
export const markArt = lockArt(markDrawing, 'ground')

export const crateArt: ItemArt<Crate> = (item, view, motion) => {
  const { look, paint } = painterOf(item, view, crateDrawing)
  const sprite = labelled(slidingSprite(view, item, motion, look, paint), letterSizeOn(view))
  return falling([sprite], view, [item.cell], motion)
}

export const padArt: ItemArt<Pad> = ({ cell }, view) => [stillSprite(view, cell, 'pad', 'floor', PAD)]
