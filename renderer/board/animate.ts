import { stepMsAt } from '../../shared/rules/speed'
import type { State, Store } from '../store'
import type { Area } from './brush'
import { effectsOf, type Effect } from './effects'
import { canvasSideAt } from './layout'
import { Painter } from './painter'
import { gameScene, type Glide, type Scene } from './scene'
import { TUTORIAL_STEP_MS, tutorialScene } from './tutorial'

const enclose = (areas: Area[]): Area => ({
  left: Math.min(...areas.map((area) => area.left)),
  top: Math.min(...areas.map((area) => area.top)),
  right: Math.max(...areas.map((area) => area.right)),
  bottom: Math.max(...areas.map((area) => area.bottom)),
})

/** Keeps the canvas showing the store's view. Frames are asked for only while something moves, and repaint only that. */
export function animateBoard(canvas: HTMLCanvasElement, store: Store): void {
  const painter = new Painter(canvas)
  let scene: Scene
  let glide: Glide | undefined
  let effects: (Effect & { startedAt: number })[] = []
  /** What moved in the last frame, and so is due in the next. Undefined when everything is. */
  let due: Area[] | undefined
  let frame = 0
  let tutorial: number | undefined

  function paintFrame(): void {
    const { theme, pixelRatio } = store.getState()
    const now = performance.now()
    effects = effects.filter((effect) => now < effect.startedAt + effect.durationMs)
    const paint: Scene['paint'] = (brush) => {
      scene.paint(brush, now)
      for (const effect of effects) {
        brush.ctx.save()
        effect.paint(brush, (now - effect.startedAt) / effect.durationMs)
        brush.ctx.restore()
      }
    }
    painter.paint({ ...scene, paint }, theme, canvasSideAt(pixelRatio), now, due && enclose(due))
    due = [...scene.movingAreas(now), ...effects.map((effect) => effect.area)]
    frame = due.length > 0 ? requestAnimationFrame(paintFrame) : 0
  }

  function show(next: Scene): void {
    scene = next
    due = undefined
    frame ||= requestAnimationFrame(paintFrame)
  }

  function follow({ view, theme, reducedMotion }: State, before?: State): void {
    clearInterval(tutorial)
    if (view.panel === 'help') {
      let steps = 0
      effects = []
      if (!reducedMotion) tutorial = setInterval(() => show(tutorialScene(++steps)), TUTORIAL_STEP_MS)
      return show(tutorialScene(0))
    }
    if (before && view !== before.view) {
      const startedAt = performance.now()
      const stepsTaken = view.setup.seed === before.view.setup.seed ? view.steps - before.view.steps : -1
      const glides = stepsTaken === 1 && theme.pieces === 'smooth' && !reducedMotion
      if (stepsTaken !== 0 || view.steps === 0)
        glide = glides ? { from: before.view, startedAt, durationMs: stepMsAt(view.level) } : undefined
      if (stepsTaken < 0) effects = []
      effects.push(...effectsOf(view, !reducedMotion).map((effect) => ({ ...effect, startedAt })))
    }
    show(gameScene(view, glide))
  }

  store.subscribe(follow)
  follow(store.getState())
  // The first board is painted at once, so that no frame shows an empty canvas.
  cancelAnimationFrame(frame)
  paintFrame()
}
