import type { GameView } from '../../shared/contract/view'
import { directionOfClick, directionOfSwipe } from '../../shared/controls/pointing'
import { playerAtPointer } from '../../shared/controls/seats'
import type { SnakeView } from '../../shared/play/board-view'
import { cellAt, type Cell, type Direction } from '../../shared/rules/board'
import { boardOf } from '../../shared/rules/setup'
import { centreOf } from '../board/brush'
import { canvasSideAt, fitBoard } from '../board/layout'
import { send } from '../state/bridge'
import type { Store } from '../state/store'

const HIDDEN = 'no-pointer'
/** A press that moves this far, in CSS pixels, is a swipe. */
const SWIPE = 20
/** A press this soon after the window gets the focus is the one that brought it to the front, and must not move the snake. */
const WAKING_MS = 50

/** Until the mouse is next moved. */
export const hidePointer = (): void => document.documentElement.classList.add(HIDDEN)

/** Steers by clicks, taps and swipes on the board. A long swipe may turn more than once. */
export function listenToPointer(canvas: HTMLCanvasElement, store: Store): void {
  for (const type of ['pointermove', 'pointerdown'])
    addEventListener(type, () => document.documentElement.classList.remove(HIDDEN))
  addEventListener('pointerdown', () => store.getState().usesPad && store.setState({ usesPad: false }))

  let focusedAt = -Infinity
  addEventListener('focus', (event) => (focusedAt = event.timeStamp))
  const stage = canvas.closest<HTMLElement>('.stage')!
  /** By pointer. One that is down while another swipes or taps only rests there, and is no tap. */
  const presses = new Map<number, { x: number; y: number; swiped?: Direction; isResting?: boolean }>()
  function steer(choose: (snake: SnakeView, view: GameView) => { direction: Direction; toward?: Cell }): void {
    for (const press of presses.values()) press.isResting = true
    const { view } = store.getState()
    const player = playerAtPointer(view.setup)
    // After a failed try, a direction begins the next.
    const snake = view.snakes.find(({ seat, alive }) => seat === player && (alive || view.trial))
    if (snake && !view.replay) send({ type: 'steer', ...choose(snake, view), player, isWhole: true })
  }

  stage.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || (event.target as Element).closest('.card:has(button), .notice, .offer')) return
    if (event.timeStamp - focusedAt < WAKING_MS) return
    presses.set(event.pointerId, { x: event.x, y: event.y })
    stage.setPointerCapture(event.pointerId)
  })
  stage.addEventListener('pointermove', ({ x, y, pointerId }) => {
    const press = presses.get(pointerId)
    if (!press || Math.hypot(x - press.x, y - press.y) < SWIPE) return
    const swiped = directionOfSwipe({ x: x - press.x, y: y - press.y })
    if (swiped !== press.swiped) steer(() => ({ direction: swiped }))
    presses.set(pointerId, { x, y, swiped })
  })
  stage.addEventListener('pointerup', ({ x, y, pointerId }) => {
    const press = presses.get(pointerId)
    if (!press || press.swiped || press.isResting) return
    steer((snake, view) => {
      const { pixelRatio } = store.getState()
      const { cell, left, top } = fitBoard(view, canvasSideAt(pixelRatio))
      const corner = canvas.getBoundingClientRect()
      const at = { x: ((x - corner.x) * pixelRatio - left) / cell, y: ((y - corner.y) * pixelRatio - top) / cell }
      const head = centreOf(boardOf(view.setup), snake.cells[0])
      const isOnBoard = at.x >= 0 && at.y >= 0 && at.x < view.width && at.y < view.height
      return {
        direction: directionOfClick({ x: at.x - head.x, y: at.y - head.y }, snake, view.phase === 'playing'),
        toward: isOnBoard ? cellAt(view, Math.floor(at.x), Math.floor(at.y)) : undefined,
      }
    })
  })
  stage.addEventListener('lostpointercapture', ({ pointerId }) => presses.delete(pointerId))
}
