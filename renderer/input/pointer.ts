import type { GameView } from '../../shared/contract/view'
import { directionOfClick, directionOfHold, directionOfSwipe, type Offset } from '../../shared/controls/pointing'
import { playerAtPointer } from '../../shared/controls/seats'
import type { SnakeView } from '../../shared/play/board-view'
import { cellAt, type Cell, type Direction } from '../../shared/rules/board'
import { boardOf } from '../../shared/rules/setup'
import { centreOf, type Point } from '../board/brush'
import { canvasSideAt, fitBoard } from '../board/layout'
import { send } from '../state/bridge'
import type { Store } from '../state/store'

const HIDDEN = 'no-pointer'
/** A press that moves this far, in CSS pixels, is a swipe. */
const SWIPE = 20
/** A mouse that stays down this long without a swipe is held. */
const HOLD_MS = 350
/** A press this soon after the window gets the focus is the one that brought it to the front, and must not move the snake. */
const WAKING_MS = 50

/** Until the mouse is next moved. */
export const hidePointer = (): void => document.documentElement.classList.add(HIDDEN)

interface Press extends Point {
  swiped?: Direction
  /** Something has steered since it went down, so its release is no tap. */
  isSpent?: boolean
  /** The snake follows it. */
  isHeld?: boolean
  /** While it is held, the cell that the snake was last sent to. */
  toward?: Cell
}

interface Aim {
  direction: Direction
  toward?: Cell
}

/** Steers by clicks, taps, swipes and a held mouse on the board. A long swipe may turn more than once. */
export function listenToPointer(canvas: HTMLCanvasElement, store: Store): void {
  for (const type of ['pointermove', 'pointerdown'])
    addEventListener(type, () => document.documentElement.classList.remove(HIDDEN))
  addEventListener('pointerdown', () => store.getState().usesPad && store.setState({ usesPad: false }))

  let focusedAt = -Infinity
  addEventListener('focus', (event) => (focusedAt = event.timeStamp))
  const stage = canvas.closest<HTMLElement>('.stage')!
  /** By pointer. */
  const presses = new Map<number, Press>()

  function steer(choose: (snake: SnakeView, view: GameView) => Aim | undefined): void {
    for (const press of presses.values()) press.isSpent = true
    const { view } = store.getState()
    const player = playerAtPointer(view.setup)
    // After a failed try, a direction begins the next.
    const snake = view.snakes.find(({ seat, alive }) => seat === player && (alive || view.trial))
    const aim = snake && !view.replay && choose(snake, view)
    if (aim) send({ type: 'steer', ...aim, player, isWhole: true })
  }

  /** Where a point of the window is from the snake's head, in cells, and its cell if it is on the board. */
  function locate({ x, y }: Point, snake: SnakeView): { offset: Offset; toward?: Cell } {
    const { view, pixelRatio } = store.getState()
    const { cell, left, top } = fitBoard(view, canvasSideAt(pixelRatio))
    const corner = canvas.getBoundingClientRect()
    const at = { x: ((x - corner.x) * pixelRatio - left) / cell, y: ((y - corner.y) * pixelRatio - top) / cell }
    const head = centreOf(boardOf(view.setup), snake.cells[0])
    const isOnBoard = at.x >= 0 && at.y >= 0 && at.x < view.width && at.y < view.height
    return {
      offset: { x: at.x - head.x, y: at.y - head.y },
      toward: isOnBoard ? cellAt(view, Math.floor(at.x), Math.floor(at.y)) : undefined,
    }
  }

  const click = (point: Point) =>
    steer((snake, { phase }) => {
      const { offset, toward } = locate(point, snake)
      return { direction: directionOfClick(offset, snake, phase === 'playing'), toward }
    })

  const follow = (press: Press) =>
    steer((snake) => {
      const { offset, toward } = locate(press, snake)
      const direction = directionOfHold(offset, snake.gaze)
      if (direction === snake.gaze && toward === press.toward) return undefined
      press.toward = toward
      return { direction, toward }
    })

  /** It begins as a click, so that a slow click does all that a quick one does. */
  function hold(id: number, press: Press): void {
    if (presses.get(id) !== press || press.isSpent || store.getState().view.movesByPress) return
    press.isHeld = true
    click(press)
  }

  stage.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || (event.target as Element).closest('.card:has(button), .notice, .offer')) return
    if (event.timeStamp - focusedAt < WAKING_MS) return
    const press = { x: event.x, y: event.y }
    presses.set(event.pointerId, press)
    stage.setPointerCapture(event.pointerId)
    // A finger rests on the screen between its swipes.
    if (event.pointerType === 'mouse') setTimeout(() => hold(event.pointerId, press), HOLD_MS)
  })
  stage.addEventListener('pointermove', ({ x, y, pointerId }) => {
    const press = presses.get(pointerId)
    if (press?.isHeld) return void Object.assign(press, { x, y })
    if (!press || Math.hypot(x - press.x, y - press.y) < SWIPE) return
    const swiped = directionOfSwipe({ x: x - press.x, y: y - press.y })
    if (swiped !== press.swiped) steer(() => ({ direction: swiped }))
    Object.assign(press, { x, y, swiped })
  })
  stage.addEventListener('pointerup', (event) => {
    const press = presses.get(event.pointerId)
    if (press && !press.isSpent) click(event)
  })
  stage.addEventListener('lostpointercapture', ({ pointerId }) => presses.delete(pointerId))
  // A held mouse steers once a step, and so never resumes a paused game or begins the next try.
  store.subscribe(({ view }, before) => {
    if (view.phase !== 'playing' || view.steps === before.view.steps || view.movesByPress) return
    for (const press of presses.values()) if (press.isHeld) follow(press)
  })
}
