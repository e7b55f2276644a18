import { screen, type BrowserWindow, type Point, type Rectangle } from 'electron'
import type { Settings } from '../../shared/formats/settings'
import type { PlayerProfile } from '../storage/profile'
import { contains, pageSizeFor, positionFor, sizesFor, zoomToFill } from './window-fit'

/** A drag or a change of screens is over when nothing has moved for this long. */
const SETTLE_MS = 300

/** Where the window opens: where the player left it, if that is still on a screen, or else in the middle of the pointer's. */
export function openingBounds({ windowSize, windowPlace }: Settings): Rectangle {
  const home = windowPlace && screen.getAllDisplays().find(({ bounds }) => contains(bounds, windowPlace))
  const { workArea } = home ?? screen.getDisplayNearestPoint(screen.getCursorScreenPoint())
  const page = pageSizeFor(windowSize, workArea)
  return { ...page, ...positionFor(page, workArea, process.platform, home && windowPlace) }
}

/** Keeps all of the window on its screen, at the size that the player chose, and the page fitted to whatever size it really has. */
export function keepWindowFitted(window: BrowserWindow, profile: PlayerProfile, openedAt: Point): void {
  let known = openedAt
  const workArea = () => screen.getDisplayMatching(window.getBounds()).workArea
  let fittedTo = workArea()
  let timer: NodeJS.Timeout | undefined
  profile.noteDesktop({ sizes: sizesFor(fittedTo) })

  function zoomPage(): void {
    const [width, height] = window.getContentSize()
    // A minimised window has no size on Windows.
    if (width > 0 && height > 0) window.webContents.setZoomFactor(zoomToFill({ width, height }))
  }

  function fit(): void {
    fittedTo = workArea()
    const page = pageSizeFor(profile.settings.windowSize, fittedTo)
    const [[left, top], [width, height]] = [window.getPosition(), window.getContentSize()]
    const aboutItsMiddle: Point = { x: left + (width - page.width) / 2, y: top + (height - page.height) / 2 }
    const { x, y } = positionFor(page, fittedTo, process.platform, aboutItsMiddle)
    window.setContentSize(page.width, page.height)
    window.setPosition(x, y)
    zoomPage()
    profile.noteDesktop({ sizes: sizesFor(fittedTo) })
  }

  function settle(): void {
    if (window.isDestroyed() || window.isMinimized()) return
    const { width, height } = workArea()
    if (width !== fittedTo.width || height !== fittedTo.height) fit()
    const [x, y] = window.getPosition()
    if (x === known.x && y === known.y) return
    known = { x, y }
    profile.change({ windowPlace: known })
    profile.onNews()
  }

  const soon = () => {
    clearTimeout(timer)
    timer = setTimeout(settle, SETTLE_MS)
  }
  window.on('move', soon)
  window.on('restore', soon)
  window.on('close', () => timer && settle())
  screen.on('display-metrics-changed', soon)
  screen.on('display-removed', () => !window.isDestroyed() && fit())
  profile.store.subscribe(({ settings }, before) => settings.windowSize !== before.settings.windowSize && fit())
  window.on('resize', zoomPage)
  // Not webPreferences.zoomFactor: over that, Chromium prefers the zoom that it remembers from another screen.
  window.webContents.on('did-navigate', zoomPage)
}
