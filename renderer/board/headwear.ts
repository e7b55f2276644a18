import type { BoardView } from '../../shared/play/board-view'
import type { RivalName } from '../../shared/rules/stage-format/named-rivals'
import { rivalsOf } from '../../shared/rules/stage-format/stage'
import { twistNamesOf, type TwistName } from '../../shared/rules/twists'
import { disc, line, TURN, type Brush } from './brush'
import { cased, circle, filled, INK, outlined, paintDrawing, stroked, type Drawing } from './drawing'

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
  stroked('M2 0h10', INK, 1.4),
  outlined(circle(14, 0, 3.2), '#ffe97a'),
]

/** A twist that places no items shows on the head instead. */
const HEADWEAR: Partial<Record<TwistName, (brush: Brush, view: BoardView) => void>> = {
  rush: paintStreaks,
  peaceful: paintDaisy,
  dark: (brush) => paintDrawing(brush, LANTERN),
}

/** Each named rival's hat, placed behind the eyes. */
export const HATS: Record<RivalName, Drawing> = {
  dozy: [
    outlined('M-6-8Q-20-9-19 5-13 3-6 8z', '#4a5fc1'),
    ...cased('M-6-8V8', '#ffffff', 2),
    outlined(circle(-19, 6, 2.8), '#ffffff'),
  ],
  barnacle: [
    outlined('M-5-12Q-9 0-5 12-13 9-18 0-13-9-5-12z', '#2b2f3a'),
    stroked('M-13-2.5l4 5m0-5l-4 5', '#ffffff', 1.4),
  ],
  toady: [
    outlined('M-6-11Q-19-10-19 0T-6 11Q-8 0-6-11z', '#e5412f'),
    filled(circle(-11, -5, 1.8) + circle(-15, 1, 1.8) + circle(-10, 5, 1.5), '#ffffff'),
  ],
  flip: [
    outlined('M-6-8L-17-11-12-3-19 0-12 3-17 11-6 8z', '#35b6e0'),
    outlined(circle(-17, -11, 2) + circle(-19, 0, 2) + circle(-17, 11, 2), '#ffcf3f'),
  ],
  murmur: [outlined('M-5-4L-18-13-12-2zM-5 4L-18 13-12 2z', '#7c68d9')],
  lodestar: [outlined('M-7-7L-18-10-13-4-20 0-13 4-18 10-7 7z', '#fff3b0'), filled(circle(-10, 0, 1.8), '#e5412f')],
}

/** On a head that lies at the origin and points right. It may reach one cell from there. */
export function paintHeadwear(brush: Brush, view: BoardView, seat: number): void {
  const rival = view.stage && rivalsOf(view.stage)[seat - 1]
  if (rival) paintDrawing(brush, HATS[rival])
  for (const twist of twistNamesOf(view.setup)) HEADWEAR[twist]?.(brush, view)
}
