import type { RivalName } from '../../shared/rules/stage-format/named-rivals'
import type { Skin } from '../../shared/themes/theme'
import { paintAt, type Brush, type Point } from './brush'
import { circle, filled, outlined, paintDrawing, stroked, type Drawing } from './drawing'
import { PLAYER_HATS } from './player-hats'

/** Each named rival's hat. A hat is drawn upright, with the middle of its brim at the origin, and reaches at most 11 units up and 13 aside. */
export const HATS: Record<RivalName, Drawing> = {
  dozy: [
    outlined('M-7 0C-7-7-3-10 2-10 7-10 10-7 11-3L9-2Q8-5 5.5-5.5 7-3 7 0z', '#4a5fc1'),
    filled(circle(-2.5, -5, 0.9) + circle(2, -7, 0.9) + circle(2.5, -3.5, 0.7), '#ffe98a'),
    outlined('M-7-1.8Q0-3.4 7-1.8A1.9 1.9 0 0 1 7 2Q0 .5-7 2A1.9 1.9 0 0 1-7-1.8z', '#ffffff'),
    outlined(circle(10.2, -2.5, 2.2), '#ffffff'),
  ],
  barnacle: [
    outlined('M-12-3Q-8-3-6.5-6.5-4.5-10 0-10T6.5-6.5Q8-3 12-3 11 2 7 1.5 0 0-7 1.5-11 2-12-3z', '#343a4a'),
    stroked('M-9.5-1Q-8 0-6-.5 0-1.6 6-.5 8 0 9.5-1', '#ffcf3f', 1),
    stroked('M-3-6.2l6 3m0-3l-6 3', '#ffffff', 0.9),
    filled(circle(0, -6, 1.9), '#ffffff'),
  ],
  toady: [
    outlined('M-10.5-.5C-10.5-7-5-10 0-10S10.5-7 10.5-.5Q10.5 2 7 1.5 0 .3-7 1.5-10.5 2-10.5-.5z', '#e5412f'),
    filled(circle(-6, -3, 1.7) + circle(-1, -6.5, 1.8) + circle(5.5, -4, 2) + circle(0.3, -2, 1.1), '#ffffff'),
  ],
  flip: [
    outlined('M-3-1Q-4-5 0-8 4-5 3-1z', '#ffcf3f'),
    outlined('M-7 1Q-6.5-3-10-4.5-3-9 0 0z', '#35b6e0'),
    outlined('M7 1Q6.5-3 10-4.5 3-9 0 0z', '#e5412f'),
    outlined('M-7.5-1Q0-2.6 7.5-1V2Q0 .5-7.5 2z', '#ffffff'),
    outlined(circle(-10.5, -4, 1.9) + circle(0, -8.2, 1.9) + circle(10.5, -4, 1.9), '#ffcf3f'),
  ],
  murmur: [
    outlined('M-1.5 0Q-2-6-9.5-10-11-3-7 1.5zM1.5 0Q2-6 9.5-10 11-3 7 1.5z', '#7c68d9'),
    filled('M-4-.5Q-4.5-4-8-6.5-8.3-3-6.3 0zM4-.5Q4.5-4 8-6.5 8.3-3 6.3 0z', '#ffc2de'),
  ],
  lodestar: [
    outlined('M-7 1.5L-9-7-4-3.5 0-8.5 4-3.5 9-7 7 1.5Q0 .3-7 1.5z', '#ffe27a'),
    outlined(circle(-9, -7, 1.5) + circle(0, -8.6, 1.5) + circle(9, -7, 1.5), '#ffffff'),
    filled('M0-5l1.9 2.2L0-.6l-1.9-2.2z', '#e5412f'),
  ],
}

/** The player's hats are narrower than the rivals', and are worn larger so that they read on a small cell. */
export const PLAYER_HAT_SIZE = 1.15

export const hatOf = ({ hat }: Skin, rival?: RivalName): Drawing | undefined =>
  rival ? HATS[rival] : hat && PLAYER_HATS[hat]

/** Where a hat's brim sits, in cells from the centre of a head that points at `angle`: above the eyes, and back from the snout. */
export const brimOf = (angle: number): Point => ({ x: -0.24 * Math.cos(angle), y: -0.28 - 0.07 * Math.cos(angle) ** 2 })

/** On a head at the origin. The hat stays upright, whatever the head's angle. */
export function paintHat(brush: Brush, hat: Drawing, angle: number, size = 1): void {
  paintAt(brush, brimOf(angle), () => {
    brush.ctx.scale(size, size)
    paintDrawing(brush, hat)
  })
}
