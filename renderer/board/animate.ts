import { happeningsBetween } from '../happenings'
import type { State, Store } from '../store'
import { isMoving } from './damage'
import { effectSprites } from './effects'
import { canvasSideAt } from './layout'
import { Painter } from './painter'
import { routeSprite } from './route'
import { gameScene, type Glide } from './scene'
import type { Scene, Sprite } from './sprite'
import { TUTORIAL_STEP_MS, tutorialScene } from './tutorial'

/** Keeps the canvas showing the store's view. Frames are asked for only while something moves. */
export function animateBoard(canvas: HTMLCanvasElement, store: Store): void {
  const painter = new Painter(canvas)
  let scene: Scene
  let glide: Glide | undefined
  let effects: Sprite[] = []
  let frame = 0
  let tutorial: number | undefined

  function paintFrame(): void {
    const { theme, pixelRatio } = store.getState()
    const now = performance.now()
    painter.paint(scene, theme, canvasSideAt(pixelRatio), now)
    frame = scene.sprites.some((sprite) => isMoving(sprite, now)) ? requestAnimationFrame(paintFrame) : 0
  }

  function show(next: Scene): void {
    scene = next
    frame ||= requestAnimationFrame(paintFrame)
  }

  function follow(state: State, before?: State): void {
    const { view, theme, reducedMotion } = state
    clearInterval(tutorial)
    if (view.panel === 'help') {
      let steps = 0
      if (!reducedMotion) tutorial = setInterval(() => show(tutorialScene(++steps)), TUTORIAL_STEP_MS)
      return show(tutorialScene(0))
    }
    if (before && view !== before.view) {
      if (view.phase === 'playing' && before.view.phase !== 'playing') painter.renew()
      const now = performance.now()
      const stepsTaken =
        view.steps > 0 && view.id === before.view.id && view.setup.seed === before.view.setup.seed
          ? view.steps - before.view.steps
          : -1
      const glides = stepsTaken === 1 && theme.pieces === 'smooth' && !reducedMotion
      if (stepsTaken !== 0) glide = glides ? { from: before.view, startedAt: now, durationMs: view.stepMs } : undefined
      effects = [
        ...effects.filter((effect) => stepsTaken >= 0 && isMoving(effect, now)),
        ...effectSprites(happeningsBetween(before, state), state, now),
      ]
    }
    const { board, sprites } = gameScene(view, glide)
    const route =
      state.settings.showRoute && view.autopilot
        ? [routeSprite(board, [view.snakes[0].cells[0], ...view.autopilot.route])]
        : []
    show({ board, sprites: [...route, ...sprites, ...effects] })
  }

  store.subscribe(follow)
  follow(store.getState())
  // The first board is painted at once, so that no frame shows an empty canvas.
  cancelAnimationFrame(frame)
  paintFrame()
}
