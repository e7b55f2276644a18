import type { Point, Rectangle, Size } from 'electron'
import { PAGE } from '../../shared/contract/page-size'
import type { WindowSize } from '../../shared/formats/settings'

/** Room for what the system puts round the page. */
const FRAME = { border: 4, title: 28, menu: 28 }
const PERCENTAGES = [75, 100, 125, 150, 175, 200, 250, 300]
/** Left to itself, the window is made larger only while it leaves the desktop some room. */
const COMFORTABLE_SHARE = 0.78

/** The whole page is zoomed, so its layout never differs. */
export const zoomToFill = ({ width, height }: Size): number => Math.min(width / PAGE.width, height / PAGE.height)

const roomIn = ({ width, height }: Size, share = 1): Size => ({
  width: width - 2 * FRAME.border,
  height: height * share - FRAME.title - FRAME.menu - FRAME.border,
})

/** The sizes that a screen's work area holds, in percent. */
export const sizesFor = (area: Size, share = 1): number[] =>
  PERCENTAGES.filter((size) => size <= 100 * zoomToFill(roomIn(area, share)))

export function pageSizeFor(size: WindowSize, area: Size): Size {
  const wanted =
    size === 'auto' ? Math.max(100, ...sizesFor(area, COMFORTABLE_SHARE)) : size === 'largest' ? Infinity : size
  const zoom = Math.min(wanted / 100, zoomToFill(roomIn(area)))
  return { width: Math.round(PAGE.width * zoom), height: Math.round(PAGE.height * zoom) }
}

/**
 * The position nearest to `wanted` at which all of the window is in the work area; without `wanted`, the middle. On Linux a
 * window's position is that of its inside, and the title bar lies above it.
 */
export function positionFor(page: Size, area: Rectangle, platform: string, wanted?: Point): Point {
  const inset = platform === 'linux' ? { x: FRAME.border, y: FRAME.title } : { x: 0, y: 0 }
  const room = roomIn(area)
  const along = (start: number, slack: number, wish = start + slack / 2) =>
    Math.round(Math.max(start, Math.min(wish, start + slack)))
  return {
    x: along(area.x + inset.x, room.width - page.width, wanted?.x),
    y: along(area.y + inset.y, room.height - page.height, wanted?.y),
  }
}

export const contains = ({ x, y, width, height }: Rectangle, point: Point): boolean =>
  point.x >= x && point.x < x + width && point.y >= y && point.y < y + height
