/** The usual limits of a double-click, in ms and in pixels. A finger needs the room. */
const [MOST_MS, MOST_PIXELS] = [500, 12]

export interface Click {
  x: number
  y: number
  timeStamp: number
}

export const isSecondClick = (first: Click | undefined, { x, y, timeStamp }: Click): boolean =>
  first !== undefined && timeStamp - first.timeStamp < MOST_MS && Math.hypot(x - first.x, y - first.y) < MOST_PIXELS
