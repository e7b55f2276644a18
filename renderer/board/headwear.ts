import type { BoardView } from '../../shared/play/board-view'
import { twistNamesOf, type TwistName } from '../../shared/rules/twists'
import { disc, line, TURN, type Brush } from './brush'
import { circle, filled, INK, outlined, paintDrawing, stroked, type Drawing } from './drawing'

/** A daisy behind the eyes. */
function paintDaisy(brush: Brush): void {
  for (const [colour, radius] of [
    ['#4a3340', 0.18],
    ['#fff0f6', 0.15],
  ] as const) {
    for (let petal = 0; petal < 5; petal++) {
      disc(brush, colour, -0.56 + 0.2 * Math.cos((petal * TURN) / 5), 0.2 * Math.sin((petal * TURN) / 5), radius)
    }
  }
  disc(brush, '#f5b301', -0.56, 0, 0.12)
}

/** Streaks along both sides of the head, which lengthen with the level. */
function paintStreaks(brush: Brush, { level }: BoardView): void {
  const reach = 0.3 + level * 0.05
  for (const side of [-1, 1]) {
    line(brush, brush.theme.danger, 0.11, [
      { x: 0.1, y: side * 0.64 },
      { x: -reach, y: side * 0.64 },
    ])
    line(brush, brush.theme.food, 0.09, [
      { x: -0.1, y: side * 0.84 },
      { x: 0.1 - reach, y: side * 0.84 },
    ])
  }
}

/** The lantern hangs in front of the head, like an angler fish's. */
export const LANTERN: Drawing = [
  filled(circle(14, 0, 6), '#ffe97a70'),
  stroked('M10 0h2', INK, 1.4),
  outlined(circle(14, 0, 3.2), '#ffe97a'),
]

/** A twist that places no items shows on the head instead. */
const HEADWEAR: Partial<Record<TwistName, (brush: Brush, view: BoardView) => void>> = {
  rush: paintStreaks,
  peaceful: paintDaisy,
  dark: (brush) => paintDrawing(brush, LANTERN),
}

/** On a head that lies at the origin and points right. It may reach one cell from there. */
export function paintHeadwear(brush: Brush, view: BoardView): void {
  for (const twist of twistNamesOf(view.setup)) HEADWEAR[twist]?.(brush, view)
}
