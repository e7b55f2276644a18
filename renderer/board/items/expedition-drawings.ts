import { circle, ellipse, filled, INK, outline, outlined, shine, stroked, type Drawing } from '../drawing'

/** A cane and its thorns, in one outline. */
const cane = (stem: string, thorns: string, colour: string): Drawing => [
  stroked(stem, INK, 3.9),
  stroked(thorns, INK, 1.7),
  filled(thorns, '#fff0d8'),
  stroked(stem, colour, 2.1),
]

export const BRAMBLE: Drawing = [
  outlined('M-7.5 8.6Q-9-5 0-5.5 9-5 7.5 8.6z', '#3a1230'),
  ...cane(
    'M-3 8C-7-2-2-8 3-6.4S8 0 5 2',
    'M-4.4-3.4L-6-9.4-1.6-6.2zM0-7L2.2-10.8 3.8-6.4zM5-5.6L9.8-7 7-2.4z',
    '#7c2450',
  ),
  ...cane(
    'M4 8C3-2-4-4-6.4-.6S-7 6-5.6 8',
    'M-4.6-2.4L-10-3.6-7 1zM-7.4 2.4L-10.6 6-6.6 6.2zM-2-2.2L2.4-4.2 1.2.6z',
    '#9c2a58',
  ),
  ...cane('M-1.4 8Q0 2 4 2.2T7 8', 'M4.4 1.8L10.4 1 7.4 5zM-1.6 6L-4.4 1.8 .6 3z', '#bc3460'),
]

export const SEED: Drawing = [
  filled(ellipse(0, 5.4, 5.4, 2.3), '#a8743e'),
  stroked('M0 5V0', INK, 2.8),
  { path: 'M0 1Q-6 1.5-6.2-3.8-.5-4.2 0 1zM0 0Q0-6 6.4-5.8 6.4 .4 0 0z', fill: '#8fdc52', stroke: INK, width: 1 },
  stroked('M0 5V.4L2.6-2.6', '#8fdc52', 1.1),
]

const CAP = 'M-9.5 1Q-9-9.4 0-9.4T9.5 1Q0 4-9.5 1z'
/** The sparkle comes last, so that a small picture can leave it out. */
export const TRUFFLE: Drawing = [
  outlined('M-4.4 1h8.8q2.4 8.2-4.4 8.2T-4.4 1z', '#fff6dc'),
  filled(CAP, '#f09a14'),
  filled('M-9.3 0Q-8.5-9.4 0-9.4 7-9 7.5-.8 0 2-9.3 0z', '#ffd23f'),
  outline(CAP),
  shine('M-6.4-3.8q1-2.4 3.2-3.2'),
  filled(ellipse(-5.2, -1, 1.4, 0.9) + ellipse(5.2, -1, 1.4, 0.9), '#ff8a5c'),
  stroked('M-4-3q1.2-1.8 2.4 0M1.6-3q1.2-1.8 2.4 0M-1.5-.8q1.5 1.7 3 0', INK, 1),
  {
    path: 'M7.4-11.4q.5 3 3.4 3.5-2.9.5-3.4 3.5-.5-3-3.4-3.5 2.9-.5 3.4-3.5z',
    fill: '#ffffff',
    stroke: INK,
    width: 0.8,
  },
]

/** The hole that the snake comes in by. It has no outline, so that it is taken for floor. */
export const DOOR: Drawing = [
  filled(
    'M0-9.2Q4-10.2 6.4-7 10-5 9.2-.6 10.4 4 6.8 6.6 4.4 10.2 0 9.2-4.4 10-6.6 6.6-10.2 4.4-9.2 0-10-4.4-6.6-6.6-4.4-10 0-9.2z',
    '#a8743ec8',
  ),
  filled(circle(0, 0, 7.2), '#6a4424'),
  filled(circle(0.3, 0.9, 6.2), '#33200f'),
  filled(circle(-6.4, -5, 0.8) + circle(7.8, 2.6, 0.7) + circle(-3, 8, 0.7), '#dcb47c'),
]

const LUMP = 'M-7.8 1.4L-6-4.4.4-7.6 6.4-4.2 8 2.4 5 6.4H-4.4z'
export const ROCK: Drawing = [
  filled('M-10 4l3-1H7l3.2.6L8 6l1.4 2.8L5 8 2.6 10 0 8.2-4 9.8-5.4 7.6-9.4 8-8 5.6z', '#4a0c06'),
  filled(LUMP, '#7d7268'),
  filled('M-7.8 1.4L-6-4.4.4-7.6 5.4-4.6 4 1.6-2 3.4z', '#c4b9aa'),
  stroked('M.4-7.4L-1-3.8 1.8-1.8.2 1.2', INK, 1),
  outline(LUMP),
  shine('M-5.2-.2l.8-2.8'),
  {
    path: 'M-9.6 4.4l3-1.4 2 2.6-2.8 2zM6 4.4L9.2 2.6l.8 3.4-2.6 1.2zM6.2-8.4l3.2-.8-.8 3.4z',
    fill: '#e4dacb',
    stroke: INK,
    width: 0.9,
  },
]
