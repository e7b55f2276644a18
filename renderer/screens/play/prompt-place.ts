import { CANVAS_SIDE } from '../../../shared/contract/page-size'
import type { BoardView } from '../../../shared/play/board-view'
import { neighbour, type Cell } from '../../../shared/rules/board'
import { boardOf } from '../../../shared/rules/setup'
import { areaAround, centreOf, overlap } from '../../board/brush'
import { fitBoard } from '../../board/layout'

/** In CSS pixels, as all lengths here. */
const USUAL_GAP = 68
const LEAST_GAP = 8
const STRIDE = 12
/** Under Home's foot, which leaves room for the invitation to the accessibility settings. */
const FOOT_GAP = 84
/** It is not measured, since its card may come only once the shelf has been read. */
const FOOT_HEIGHT = 64

interface Size {
  width: number
  height: number
}

/** What it costs to hide a cell of each kind. */
const WORTH = { head: 1000, ahead: 100, prize: 30, obstacle: 1 }

function cellsWorthSeeing(view: BoardView): { cell: Cell; worth: number }[] {
  const board = boardOf(view.setup)
  const snakes = view.snakes.filter(({ cells }) => cells.length > 0)
  const cells = {
    head: snakes.map(({ cells }) => cells[0]),
    ahead: snakes.flatMap(({ cells, facing }) => neighbour(board, cells[0], facing) ?? []),
    prize: [...view.foods, ...view.items.map(({ cell }) => cell)],
    obstacle: [...view.walls, ...snakes.flatMap(({ cells }) => cells)],
  }
  return (Object.keys(WORTH) as (keyof typeof WORTH)[]).flatMap((kind) =>
    cells[kind].map((cell) => ({ cell, worth: WORTH[kind] })),
  )
}

/** How far below the canvas's top a centred card hides least. Of equal places, the one nearest to the usual one wins. */
export function promptTop(view: BoardView, card: Size, leastWorth = 0): number {
  const board = boardOf(view.setup)
  const { cell: size, left, top } = fitBoard(board, CANVAS_SIDE)
  const things = cellsWorthSeeing(view)
    .filter(({ worth }) => worth >= leastWorth)
    .map(({ cell, worth }) => {
      const { x, y } = centreOf(board, cell)
      return {
        worth,
        area: areaAround({ x: left + x * size, y: top + y * size }, worth === WORTH.head ? size : size / 2),
      }
    })
  const hiddenAt = (top: number) => {
    const covered = {
      left: (CANVAS_SIDE - card.width) / 2,
      right: (CANVAS_SIDE + card.width) / 2,
      top,
      bottom: top + card.height,
    }
    return things.reduce((sum, { worth, area }) => sum + (overlap(area, covered) ? worth : 0), 0)
  }
  // Inside the frame, if the board is tall enough.
  const gap = LEAST_GAP + (card.height + 4 * STRIDE < size * board.height ? top : 0)
  const places = []
  for (let top = gap; top + card.height <= CANVAS_SIDE - gap; top += STRIDE)
    places.push({ top, hidden: hiddenAt(top), detour: Math.abs(top - USUAL_GAP) })
  return places.sort((a, b) => a.hidden - b.hidden || a.detour - b.detour)[0].top
}

/** The title keeps its place unless that hides a head. */
export const titleTop = (view: BoardView, title: Size): number => promptTop(view, title, WORTH.head)

/** The tops of a card and of the foot that Home may have. The foot keeps to the bottom, unless the card comes down that far: then they move as one. */
export function placeWithFoot(topOf: (size: Size) => number, { width, height }: Size, hasFoot: boolean) {
  const apart = { card: topOf({ width, height }), foot: CANVAS_SIDE - FOOT_GAP - FOOT_HEIGHT }
  if (!hasFoot || apart.card + height <= apart.foot) return apart
  const card = topOf({ width, height: height + FOOT_HEIGHT })
  return { card, foot: card + height }
}
