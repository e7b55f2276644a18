import { OPPOSITE, wayBetween } from '../../../shared/rules/board'
import type { Echo, Footprint } from '../../../shared/rules/items/echo'
import { circle, filled, outlined, stroked, INK, type Drawing } from '../drawing'
import { stillSprite, type ItemArt } from './art'
import { shapeSprites, TIP, tubeSprites, type TubeLook } from './tube'

export const ECHO_COLOUR = '#b9a8f5'
const LOOK: TubeLook = {
  colour: ECHO_COLOUR,
  mark: {
    line: [
      [-1.5, -3.5],
      [0.7, -1.3],
      [0.7, 1.3],
      [-1.5, 3.5],
    ],
    colour: '#5b46b5',
  },
}
const SKULL = 'M0-8.5C6-8.5 10.5-5 10.5 0S6 8.5 0 8.5C-5 8.5-8.5 5-8.5 0S-5-8.5 0-8.5z'
const FACE: Drawing = [
  outlined(circle(-0.4, -4.8, 4.4) + circle(-0.4, 4.8, 4.4), '#ffffff'),
  filled(circle(7, -2, 0.7) + circle(7, 2, 0.7), INK),
]
export const ECHO_FACE: Drawing = [outlined(SKULL, ECHO_COLOUR), ...FACE]
const PRINT: Drawing = [stroked('M-2-3.5L2 0l-4 3.5', '#7c68d9', 2)]

/** A snake's shape, solid and outlined unlike a race's ghost, and with blank eyes. */
export const echoArt: ItemArt<Echo> = ({ cell, way, since, seat }, view) => {
  const rest = view.items.filter((other): other is Echo => other.kind === 'echo' && other.seat === seat)
  const cameBy = rest.find(
    (other) => other.since < since && other.way && wayBetween(view, other.cell, cell) === other.way,
  )?.way
  const back = cameBy ? [OPPOSITE[cameBy]] : []
  if (since >= view.steps - 1 && rest.every((other) => other.since <= since))
    return [
      ...tubeSprites(view, cell, LOOK, back).filter(({ layer }) => layer !== 'ground'),
      ...shapeSprites(view, cell, LOOK, SKULL, cameBy ?? way),
      stillSprite(view, cell, 'echo face', 'things', FACE, cameBy ?? way),
    ]
  if (way && rest.every((other) => other.since >= since)) return shapeSprites(view, cell, LOOK, TIP, way)
  return tubeSprites(view, cell, LOOK, way ? [way, ...back] : back)
}

export const footprintArt: ItemArt<Footprint> = ({ cell, way }, view) => [
  stillSprite(view, cell, 'print', 'floor', PRINT, way),
]
