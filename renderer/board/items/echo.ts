import type { Echo, Footprint } from '../../../shared/rules/items/echo'
import { boardOf } from '../../../shared/rules/setup'
import { areaAround, centreOf } from '../brush'
import { cased, circle, outlined, stroked, type Drawing } from '../drawing'
import type { Sprite } from '../sprite'
import { spokes, stillSprite, type ItemArt } from './art'

export const ECHO_COLOUR = '#b9a8f5'
const RIPPLE: Drawing = [stroked('M-2-4q4 4 0 8', '#5b46b5', 1.5)]
export const ECHO_FACE: Drawing = [
  outlined(circle(0, 0, 9.5), ECHO_COLOUR),
  outlined(circle(2, -4, 2.8) + circle(2, 4, 2.8), '#ffffff'),
]
const PRINT: Drawing = [stroked('M-2-3.5L2 0l-4 3.5', '#7c68d9', 2)]

/** Solid and outlined, unlike a race's ghost, and with blank eyes. */
export const echoArt: ItemArt<Echo> = ({ cell, way, since, seat }, view) => {
  const isHead =
    since >= view.steps - 1 &&
    !view.items.some((other) => other.kind === 'echo' && other.seat === seat && other.since > since)
  if (isHead) return [stillSprite(view, cell, 'echo head', 'things', ECHO_FACE, way)]
  const [casing, tube] = cased(spokes(way ? [way] : [], 20), ECHO_COLOUR, 12.5)
  const reaching = (sprite: Sprite): Sprite => ({
    ...sprite,
    area: areaAround(centreOf(boardOf(view.setup), cell), 1.5),
  })
  return [
    reaching(stillSprite(view, cell, `echo casing ${way}`, 'floor', [casing])),
    reaching(stillSprite(view, cell, `echo ${way}`, 'tubes', [tube])),
    stillSprite(view, cell, 'ripple', 'things', RIPPLE, way),
  ]
}

export const footprintArt: ItemArt<Footprint> = ({ cell, way }, view) => [
  stillSprite(view, cell, 'print', 'floor', PRINT, way),
]
