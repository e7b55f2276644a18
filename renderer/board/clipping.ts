import type { Board } from '../../shared/rules/board'
import { areaOfBoard, type Area } from './brush'
import type { Layer, Sprite } from './sprite'

/** What lies flat on the floor ends where the floor does. */
const FLAT_LAYERS: Layer[] = ['floor', 'tubes']
/** Darkness covers only the cells, so in the dark anything else that overhung the frame would give itself away. */
const LIT_LAYERS: Layer[] = ['heads', 'night', 'news']

/**
 * The area that a sprite must be kept to, or undefined if it may overhang the frame. A sprite that reaches past two opposite edges
 * of a wrapping board is passing out at one and in at the other, so it is cut at both.
 */
export function clipOf({ layer, area }: Sprite, board: Board, isDark: boolean): Area | undefined {
  const { width, height, wraps } = board
  const [isLeft, isAbove, isRight, isBelow] = [area.left < 0, area.top < 0, area.right > width, area.bottom > height]
  if (!isLeft && !isAbove && !isRight && !isBelow) return undefined
  if (FLAT_LAYERS.includes(layer) || (isDark && !LIT_LAYERS.includes(layer))) return areaOfBoard(board)
  const [passesAcross, passesDown] = [isLeft && isRight, isAbove && isBelow]
  if (!wraps || layer === 'news' || !(passesAcross || passesDown)) return undefined
  return { ...area, ...(passesAcross && { left: 0, right: width }), ...(passesDown && { top: 0, bottom: height }) }
}
