// The board's thread. Its first message is the canvas, and every later one is a patch of its state. It answers once, when it has drawn.
import { applyPatch, type Patch } from '../../shared/contract/patch'
import { boardOf } from '../../shared/rules/setup'
import type { BoardState } from './board-state'
import { effectSprites } from './effects'
import { loadFontFor } from './font'
import { coveredSprites, destinationSprites, hintSprites, routeSprite } from './guides'
import { nextMotion, stepsBetween, STILL } from './motion'
import { Painter } from './painter'
import { gameScene } from './scene'
import { isMoving, type Scene, type Sprite } from './sprite'

/** Returns the function that takes each new state. Frames are asked for only while something moves. */
function animateBoard(canvas: OffscreenCanvas): (state: BoardState) => void {
  const painter = new Painter(canvas.getContext('2d', { alpha: false })!)
  let latest: BoardState | undefined
  let scene: Scene
  let motion = STILL
  let effects: Sprite[] = []
  let frame = 0
  let bosses: typeof import('./bosses') | undefined

  const shownMotion = ({ theme, reducedMotion }: BoardState) =>
    theme.pieces === 'smooth' && !reducedMotion ? motion : STILL

  function paintFrame(): void {
    const now = performance.now()
    painter.paint(scene, latest!.theme, latest!.side, now)
    frame = scene.sprites.some((sprite) => isMoving(sprite, now)) ? requestAnimationFrame(paintFrame) : 0
  }

  function compose(): void {
    const { view, theme, showRoute } = latest!
    const route =
      showRoute && view.autopilot?.route.length ? [routeSprite(boardOf(view.setup), view.autopilot.route)] : []
    const shown = shownMotion(latest!)
    const guides = [...route, ...hintSprites(view, shown), ...destinationSprites(view), ...coveredSprites(view)]
    const extras = [...guides, ...(bosses?.bossSprites(view, shown) ?? []), ...effects]
    scene = gameScene(view, theme, shown, performance.now(), extras)
    frame ||= requestAnimationFrame(paintFrame)
  }

  function repaint(): void {
    painter.invalidate()
    frame ||= requestAnimationFrame(paintFrame)
  }

  return (state) => {
    const hasNewWords = state.banners !== latest?.banners
    const { view } = state
    const now = performance.now()
    if (state.viewNumber !== latest?.viewNumber) {
      const lasting = effects.filter((effect) => stepsBetween(latest?.view, view) >= 0 && isMoving(effect, now))
      motion = nextMotion(motion, latest?.view, view, now)
      effects = latest ? [...lasting, ...effectSprites(state, now, shownMotion(state).glide?.falls)] : []
    }
    latest = state
    compose()
    if (view.fight && !bosses) void import('./bosses').then((loaded) => ((bosses = loaded), compose()))
    // After that frame, which must not wait for the font. If it cannot be read, the system's font stays.
    if (hasNewWords) requestAnimationFrame(() => void loadFontFor(Object.values(state.banners)).then(repaint, () => {}))
  }
}

onmessage = ({ data: canvas }: MessageEvent<OffscreenCanvas>) => {
  const follow = animateBoard(canvas)
  let state: BoardState
  onmessage = ({ data: patch }: MessageEvent<Patch>) => follow((state = applyPatch(state, patch)))
  addEventListener('message', () => requestAnimationFrame(() => postMessage('drawn')), { once: true })
}
