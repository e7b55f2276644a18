import type { SnakeView } from '../play/board-view'
import { OFFSET, OPPOSITE, type Direction } from '../rules/board'

/** From the head to the pointer, or from where a swipe began to where it is. `y` is downward. */
export interface Offset {
  x: number
  y: number
}

const across = ({ x }: Offset): Direction => (x < 0 ? 'left' : 'right')
const upOrDown = ({ y }: Offset): Direction => (y < 0 ? 'up' : 'down')

const isUpright = (way: Direction): boolean => way === 'up' || way === 'down'
const sideOf = (offset: Offset, course: Direction): Direction => (isUpright(course) ? across : upOrDown)(offset)

export const directionOfSwipe = (offset: Offset): Direction =>
  (Math.abs(offset.x) > Math.abs(offset.y) ? across : upOrDown)(offset)

/**
 * The direction that a click sends a snake; `offset` is in cells. A moving snake turns toward the clicked side of its
 * head, or goes on if the click is dead ahead. A waiting snake sets off as nearly toward the click as it can.
 */
export function directionOfClick(
  offset: Offset,
  { gaze, heading }: Pick<SnakeView, 'gaze' | 'heading'>,
  isMoving: boolean,
): Direction {
  const toward = directionOfSwipe(offset)
  if (!isMoving && toward !== OPPOSITE[heading]) return toward
  const course = isMoving ? gaze : heading
  const isInLine = Math.abs(isUpright(course) ? offset.x : offset.y) < 0.5
  return isInLine ? course : sideOf(offset, course)
}

/** The direction of a snake that follows a held mouse: on while that brings it nearer, and then to the mouse's side. */
export function directionOfHold(offset: Offset, course: Direction): Direction {
  const cellsAhead = offset.x * OFFSET[course].x + offset.y * OFFSET[course].y
  const isOnHead = Math.max(Math.abs(offset.x), Math.abs(offset.y)) < 0.5
  return cellsAhead >= 0.5 || isOnHead ? course : sideOf(offset, course)
}
