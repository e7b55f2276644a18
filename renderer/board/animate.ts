import { themeFor } from '../../shared/themes'
import type { BoardState } from './board-state'
import { isMoving } from './damage'
import { effectSprites } from './effects'
import { Painter } from './painter'
import { routeSprite } from './route'
import { gameScene, type Glide } from './scene'
import type { Scene, Sprite } from './sprite'
import { TUTORIAL_STEP_MS, tutorialScene } from './tutorial'

/** Returns the function that takes each state. Frames are asked for only while something moves. */
export function animateBoard(canvas: OffscreenCanvas): (state: BoardState) => void {
  const painter = new Painter(canvas.getContext('2d', { alpha: false })!)
  let latest: BoardState | undefined
  let scene: Scene
  let glide: Glide | undefined
  let effects: Sprite[] = []
  let frame = 0
  let tutorial: number | undefined

  function paintFrame(): void {
    const { theme, systemIsDark, side } = latest!
    const now = performance.now()
    painter.paint(scene, themeFor(theme, systemIsDark), side, now)
    frame = scene.sprites.some((sprite) => isMoving(sprite, now)) ? requestAnimationFrame(paintFrame) : 0
  }

  function show(next: Scene): void {
    scene = next
    frame ||= requestAnimationFrame(paintFrame)
  }

  return (state) => {
    const { view, reducedMotion } = state
    const before = latest?.view
    latest = state
    clearInterval(tutorial)
    if (view.panel === 'help') {
      let steps = 0
      if (!reducedMotion) tutorial = setInterval(() => show(tutorialScene(++steps)), TUTORIAL_STEP_MS)
      return show(tutorialScene(0))
    }
    if (before) {
      const now = performance.now()
      const stepsTaken =
        view.steps > 0 && view.id === before.id && view.setup.seed === before.setup.seed
          ? view.steps - before.steps
          : -1
      const glides = stepsTaken === 1 && themeFor(state.theme, state.systemIsDark).pieces === 'smooth' && !reducedMotion
      if (stepsTaken !== 0) glide = glides ? { from: before, startedAt: now, durationMs: view.stepMs } : undefined
      effects = [...effects.filter((effect) => stepsTaken >= 0 && isMoving(effect, now)), ...effectSprites(state, now)]
    }
    const { board, sprites } = gameScene(view, glide)
    const route =
      state.showRoute && view.autopilot ? [routeSprite(board, [view.snakes[0].cells[0], ...view.autopilot.route])] : []
    show({ board, sprites: [...route, ...sprites, ...effects] })
  }
}
