/** In CSS pixels. With a frame and a menu bar, the page fits the 672 that a 1080p screen at 150% leaves. */
const PAGE_SIDE = 612
export const CANVAS_SIDE = 540

/** Room for the title bar, the menu bar and the borders. */
const FRAME = { width: 16, height: 60 }
const LARGER_ZOOMS = [2, 1.75, 1.5, 1.25]
/** The window is made larger only while it leaves the desktop some room. */
const COMFORTABLE_SHARE = 0.78

interface Area {
  x: number
  y: number
  width: number
  height: number
}

/** The window's one size and its place, for a screen's work area. The whole page is zoomed, so its layout never differs. */
export function fitWindow(area: Area): { zoom: number; side: number; x: number; y: number } {
  const zoomToFill = (share: number) =>
    Math.min(area.width - FRAME.width, area.height * share - FRAME.height) / PAGE_SIDE
  const zoom = LARGER_ZOOMS.find((zoom) => zoom <= zoomToFill(COMFORTABLE_SHARE)) ?? Math.min(1, zoomToFill(1))
  const side = Math.round(PAGE_SIDE * zoom)
  return {
    zoom,
    side,
    x: area.x + Math.floor((area.width - side - FRAME.width) / 2),
    y: area.y + Math.floor((area.height - side - FRAME.height) / 2),
  }
}
