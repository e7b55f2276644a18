// The pictures of the badges for the daily game and the daily puzzle.
import { circle, ellipse, filled, INK, rectangle, spikes, stroked, type Drawing } from '../../board/drawing'
import { AMBER, cord, dots, edged, eye, fine, GOLD, painted, RED, sparkle, STEEL, WHITE } from '../perks/parts'
import { placed } from '../perks/placed'
import { BARK, BLUE, gleam, line, mirrored, NAVY, ORANGE, PINK, PURPLE, SKY, SLATE, WOOD } from './parts'

export const dayMedal: Drawing = [
  ...placed([fine(spikes(10, 3.9, 5.6), AMBER), fine(circle(0, 0, 3.4), GOLD)], -4.4, -5.6),
  line('M-2.4 7v3.6h1.6M1.2 7v3.6h1.6', 1),
  edged('M-5 0L-11.4-1.6-10 1.2-11 3-5 5z', '#2f7ad4'),
  ...painted(
    'M-7 .6Q-3 .6-2.4-2.6C-1.4-8.6 7-8 7-2 7.4 10.4-7.4 10.6-7 .6z',
    BLUE,
    filled('M7-.6C6.6 5 3.4 8-1 7.9Q0 .4 7-.6z', '#ffb070'),
  ),
  fine('M-5.4 2Q-2 0 .4 2.2-1 7-5.4 2z', '#2f7ad4'),
  stroked('M8.4-6C11-4 8-2.6 9.2 0S8 3.6 9.8 5.4', INK, 2.8),
  stroked('M8.4-6C11-4 8-2.6 9.2 0S8 3.6 9.8 5.4', PINK, 1.3),
  fine('M6-4L11.4-2.2 6-.4z', GOLD),
  ...eye(3, -3.2, 1.9),
]

export const dayPuzzle: Drawing = [
  ...placed(
    [
      edged(rectangle(-6, -7.4, 14.4, 16, 1), STEEL),
      edged(rectangle(-7.4, -8.6, 14.4, 16, 1), WHITE),
      line('M-5-6H4.6', 1.8),
      fine(rectangle(-5.4, -3.4, 7.2, 7.2), SKY),
      filled(
        rectangle(-5.4, -3.4, 2.4, 2.4) +
          rectangle(-3, -1, 2.4, 2.4) +
          rectangle(-0.6, -3.4, 2.4, 2.4) +
          rectangle(-5.4, 1.4, 2.4, 2.4),
        NAVY,
      ),
      stroked('M3.4-3h1.8M3.4-1h1.8M-5.4 5.6h7', SLATE, 0.8),
    ],
    -1.4,
    -0.6,
    1,
    -9,
  ),
  ...cord('M7.6 3.6c4-.6 3.4 3.6-.4 3.6', RED, 0.7),
  edged('M.6 2.4H8V7.6q0 2.2-2.2 2.2h-3Q.6 9.8.6 7.6z', RED),
  fine(ellipse(4.3, 2.4, 3.7, 1.2), BARK),
  gleam('M2.2 5v2.4'),
]

const GLASS = 'M-4.6-7.6C-5-2.6-1-1.6-1 0S-5 2.6-4.6 7.6H4.6C5 2.6 1 1.6 1 0S5-2.6 4.6-7.6z'
export const timeTraveller: Drawing = [
  edged(circle(0, 0, 12), PURPLE),
  stroked('M8.6 4.6A9.8 9.8 0 0 0 1-9.7M-8.6-4.6A9.8 9.8 0 0 0-1 9.7', '#d8c2ff', 1.2),
  filled('M1.6-11.6L-1.8-9.8 1.4-7.6zM-1.6 11.6L1.8 9.8-1.4 7.6z', '#d8c2ff'),
  ...placed(
    [
      edged(mirrored('M2 0Q4-4.4 11.4-5 11.6-2.6 9.6-1.8 10 .4 7.6.6 7 2.8 2 1.6z'), WHITE),
      ...painted(GLASS, '#dff4ff', filled('M-3.6-4.2H3.6L.5-.6V3L4.6 6V7.6H-4.6V6L-.5 3V-.6z', '#ffb92e')),
      edged(rectangle(-5.8, -9.2, 11.6, 2.4, 1) + rectangle(-5.8, 6.8, 11.6, 2.4, 1), WOOD),
    ],
    0,
    0,
    0.9,
    18,
  ),
]

export const doubleDay: Drawing = [
  ...placed([edged(spikes(12, 8.2, 11), ORANGE)], -1, 0),
  edged(circle(-1, 0, 7.4), GOLD),
  ...painted(
    'M0-11.8A11.8 11.8 0 0 1 0 11.8z',
    NAVY,
    filled(dots(0.5, [9.6, -3], [9, 4.4], [4.6, -9], [4, 9.2]), WHITE),
  ),
  edged('M0-7.4A7.4 7.4 0 0 1 0 7.4z', '#e6ecff'),
  filled(circle(-3.6, -1.4, 1.2), INK),
  line('M2-1.6q1.4 1.6 2.8 0M-3 2.6q3 3 6 0'),
  filled(dots(1.1, [-5.6, 1.6], [5.2, 1.6]), '#ff8a8a'),
]

export const dayGold: Drawing = [
  ...cord(mirrored('M4 7L6 9.8'), AMBER, 1),
  ...cord('M0-6V-9.6M-1-9.8H1', AMBER, 0.6),
  ...[-1, 1].flatMap((side) => placed([edged('M-3.8 1.4a3.8 3.8 0 0 1 7.6 0z', GOLD)], 5.4 * side, -6.8, 1, 36 * side)),
  ...painted(circle(0, 1.4, 8.4), AMBER, filled(circle(-0.5, 0.8, 7.6), GOLD)),
  fine(circle(0, 1.4, 5.9), WHITE),
  stroked('M0-3.4v.6M0 6.2v-.6M-4.8 1.4h.6M4.8 1.4h-.6', AMBER, 1),
  line('M-2.2-.4L0 1.4 3-1.6', 1.1),
  filled(circle(0, 1.4, 1), RED),
  sparkle(9, 4, 3, WHITE),
  sparkle(-10.2, -1.4, 2.2, WHITE),
]
