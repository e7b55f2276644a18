// Toady: a fat purple glutton in a bib, under a toadstool hat.
import type { BoardView } from '../../../shared/play/board-view'
import type { Fight } from '../../../shared/rules/bosses/boss'
import { LOCK, STALLS, type State } from '../../../shared/rules/bosses/toady'
import { isAtStart } from '../../../shared/rules/game'
import type { Hazard } from '../../../shared/rules/items/boss'
import { boardOf } from '../../../shared/rules/setup'
import { RIVAL_SKINS } from '../../../shared/themes/sceneries'
import {
  areaAlong,
  areaAround,
  centreOf,
  clamp,
  easeOut,
  label,
  mix,
  paintAt,
  TURN,
  type Brush,
  type Point,
} from '../brush'
import {
  cased,
  circle,
  ellipse,
  filled,
  INK,
  inTheme,
  outline,
  outlined,
  paintDrawing,
  rectangle,
  shine,
  stroked,
  type Drawing,
} from '../drawing'
import { HATS } from '../hats'
import { markDrawing } from '../items/locks'
import type { Motion } from '../motion'
import { cellSprite, type Sprite } from '../sprite'
import { between, hump, paintPiece } from './animation'
import { defeatAt, entranceAt, movingUntil, stepAt, type BossArt } from './art'
import { CHEVRON, GLOW, GOLD, paintBurst, PUFF, STAR } from './pieces'

const { head: SKIN, marking: SPOTS } = RIVAL_SKINS.toady
const [SHADE, BELLY, MOUTH, RED] = ['#7a35bd', '#f1dcff', '#5a1030', '#e5412f']

// His drawings are about the middle of his three cells by three, so they reach about 30 units each way.
const TRUNK = 'M0-19C14-19 20-13 22-5 30 1 30 14 25 20 19 28-19 28-25 20-30 14-30 1-22-5-20-13-14-19 0-19z'
const BODY: Drawing = [
  ...cased('M20 20q11 2 10-8-.5-4-3.5-4', SHADE, 3.4),
  filled(TRUNK, SHADE),
  filled('M0-19C12-19 18-13 19-5 26 2 25 13 20 18 12 24-19 25-26 17-30 11-29 1-22-5-20-13-14-19 0-19z', SKIN),
  filled(ellipse(0, 15, 17, 10.5), BELLY),
  filled(circle(-23, 5, 2.2) + circle(-20, 11, 1.3) + circle(23, 6, 2) + circle(20.5, 11.5, 1.2), SPOTS),
  outline(TRUNK),
  shine('M-25 3q1-3 3.5-5'),
  outlined(
    'M-11 27q1-7-7-7t-9 6q0 3 4 1.5 2 2.5 5 .3 4 2.5 7-.8zM11 27q-1-7 7-7t9 6q0 3-4 1.5-2 2.5-5 .3-4 2.5-7-.8z',
    SKIN,
  ),
  outlined('M-15 6Q0 12 15 6 9 17 0 23-9 17-15 6z', '#4fc3e8'),
  filled(circle(-6, 12.5, 1.4) + circle(0, 13.5, 1.4) + circle(6, 12.5, 1.4) + circle(0, 18.5, 1.4), '#ffffff'),
]

const LIDS = [outlined(circle(-11, -15, 8) + circle(11, -15, 8), SKIN)]
const WHITES = [...LIDS, outlined(circle(-11, -14.5, 5.8) + circle(11, -14.5, 5.8), '#ffffff')]
const PUPILS = [
  filled(circle(-11, -14, 2.8) + circle(11, -14, 2.8), INK),
  filled(circle(-12, -15, 1) + circle(10, -15, 1), '#ffffff'),
]
const NOSE = filled(circle(-2.4, -7.5, 0.9) + circle(2.4, -7.5, 0.9), INK)
const cheeks = (radius: number) => outlined(circle(-18, -1, radius) + circle(18, -1, radius), '#e78ae0')

/** By phase: he is smug, then cross, then furious. */
const BROWS: Drawing[] = [
  [outlined('M-16.8-15.5a5.8 5.8 0 0 1 11.6 0zM5.2-15.5a5.8 5.8 0 0 1 11.6 0z', SHADE)],
  [outlined('M-16.4-17.5A6 6 0 0 1-5.2-14.5zM5.2-14.5A6 6 0 0 1 16.4-17.5z', SHADE)],
  [
    outlined('M-15.5-19A6 6 0 0 1-5.4-13zM5.4-13A6 6 0 0 1 15.5-19z', RED),
    ...cased('M20-23q2.5 0 2.5-2.5M25.5-25.5q0 2.5 2.5 2.5M28-20q-2.5 0-2.5 2.5M22.5-17.5q0-2.5-2.5-2.5', RED, 1.2),
  ],
]

const FACES = {
  grinning: [
    stroked('M-16-3Q0 8 16-3M-17.5-1.5l3-3M17.5-1.5l-3-3', INK, 1.6),
    outlined('M3 2.3q4 7 7-1.8z', '#ff8fa8'),
  ],
  chewing: [stroked('M-13-1q3.2 3.5 6.5 1t6.5 0 6.5 0 6.5-1', INK, 1.6), cheeks(5.6)],
  gaping: [outlined('M-16-4Q0-1 16-4 13 10 0 10T-16-4z', MOUTH), filled(ellipse(0, 6.3, 7, 3), '#ff8fa8')],
  spitting: [cheeks(7.4), outlined(circle(0, 0.5, 4.6), '#e78ae0'), filled(circle(0, 0.5, 2.2), MOUTH)],
  shocked: [outlined(ellipse(0, 2.5, 6.5, 7), MOUTH), filled(ellipse(0, 6.3, 3.8, 2.3), '#ff8fa8')],
  sulking: [stroked('M-12 4Q0-6 12 4', INK, 2), outlined('M-18-9q-4 6 0 7.5 4-1.5 0-7.5z', '#8fdcff')],
} satisfies Record<string, Drawing>
const CROSSED_EYES = [stroked('M-14-17.5l6 3-6 3M14-17.5l-6 3 6 3', INK, 1.8)]

const APPLE: Drawing = [
  outlined('M0-3C5-7 8 0 4 4Q2 6 0 5-2 6-4 4C-8 0-5-7 0-3z', RED),
  stroked('M0-3q0-3 2-4', INK, 1.2),
  shine('M-3.6-.5l.6-1.4'),
]
const STRAW: Drawing = [
  filled(rectangle(-29, -29, 58, 58, 5), '#e9b93a70'),
  stroked(
    'M-25-20l8-4M-8-26l9 2M15-22l9 5M-26 2l5 8M-4-4l9-4M20 4l5-8M-20 23l9-3M3 14l8 5M16 25l8-4M-13-11l5 5',
    '#a8791a',
    1,
  ),
]
const TROUGH: Drawing = [outlined('M-19 23h38l-3 7.5h-32z', '#b9793c'), stroked('M-16 26.7h32', '#7d4c20', 0.9)]
/** His cheeks have bent the middle bars, which leaves his face in view. */
const BARS: Drawing = [
  ...cased('M-28-28v56M-17-28q-12 22 0 56M-7-28q-22 22 0 56M7-28q22 22 0 56M17-28q12 22 0 56M28-28v56', '#e4eaf0', 0.8),
  outlined(rectangle(-30, -31, 60, 4.6, 2) + rectangle(-30, 25.5, 60, 4.6, 2), GOLD),
]
const PADLOCK: Drawing = [
  ...cased('M-3.5 22v-3a3.5 3.5 0 0 1 7 0v3', '#c9d2dc', 1.6),
  outlined(rectangle(-6, 21.5, 12, 10, 2), GOLD),
  filled(`${circle(0, 25.3, 1.5)}M-.7 26h1.4v3H-.7z`, INK),
]
const TOADSTOOL: Drawing = [outlined('M-3.4 0h6.8l1 7.5q-4.4 2-8.8 0z', '#f4ecdc'), ...HATS.toady]
const SHADOW: Drawing = [filled(ellipse(1, 20, 29, 10), '#14203c48')]
const PLANK: Drawing = [outlined(rectangle(-7, -2, 14, 4, 1), '#cf9150')]

interface Pose {
  /** On the floor. `lift` is the height above it, in cells. */
  at: Point
  lift: number
  size: number
  /** Above 1 he is wider and lower. */
  squash: number
  tilt: number
  face: keyof typeof FACES
  /** How far the hat has jumped off, in cells. */
  hatLift: number
}

function paintToady(
  brush: Brush,
  { at, lift, size, squash, tilt, face, hatLift }: Pose,
  phase: number,
  gaze: Point,
): void {
  paintPiece(brush, SHADOW, at, size / (1 + 0.15 * lift))
  // He is scaled and tilted about his feet.
  paintAt(brush, { x: at.x, y: at.y + 1.3 - lift }, () => {
    brush.ctx.rotate(tilt)
    brush.ctx.scale(size * squash, size / squash)
    brush.ctx.translate(0, -1.25)
    paintDrawing(brush, BODY)
    // The hat keeps its size when he shrinks.
    paintPiece(brush, HATS.toady, { x: 0, y: -1 - hatLift }, 1.5 / Math.min(1, size), 0.5 * hatLift - 0.06)
    paintDrawing(brush, [...WHITES, NOSE, ...FACES[face]])
    if (face === 'shocked') return paintDrawing(brush, CROSSED_EYES)
    const angle = Math.atan2(gaze.y - at.y, gaze.x - at.x)
    paintPiece(brush, PUPILS, { x: 0.11 * Math.cos(angle), y: 0.09 * Math.sin(angle) })
    if (face !== 'sulking') paintDrawing(brush, BROWS[phase])
  })
}

const toadstoolsOf = ({ items }: BoardView): Hazard[] =>
  items.filter((item): item is Hazard => item.kind === 'hazard' && item.look === 'toadstool')

/** `step` is the game's time, with its fraction. */
function poseAt({ state }: Fight<State>, view: BoardView, step: number): Pose {
  const { doing, since, until } = state
  const [from, at] = [state.from, state.centre].map((cell) => centreOf(boardOf(view.setup), cell))
  const rest: Pose = { at, lift: 0, size: 1, squash: 1, tilt: 0, face: 'grinning', hatLift: 0 }
  const age = Math.max(0, step - since)
  if (doing === 'leaping') {
    const share = clamp(age / (until - since), 0, 1)
    const ground = between(from, at, 1 - (1 - share) ** 1.6)
    // Near the top edge he grows instead of rising, so that he stays in the picture.
    const lift = clamp(ground.y - 2.2, 0, 2.2) * hump(share)
    const squash = 1 - 0.12 * hump(share) + 0.25 * hump(8 * share)
    return {
      ...rest,
      at: ground,
      lift,
      size: 1 + 0.12 * hump(share),
      squash,
      face: 'gaping',
      hatLift: 0.3 * hump(share ** 3),
    }
  }
  if (doing === 'penned') {
    const tilt = 0.07 * Math.sin(7 * age)
    return { ...rest, face: 'shocked', tilt, squash: 1 + 0.12 * hump(age), hatLift: 0.2 * hump(age / 2) }
  }
  const landing = step > 0 && age < 1.5 ? 0.22 * hump(age / 1.5) : 0
  if (doing === 'squatting') return { ...rest, squash: 1 + landing }
  if (toadstoolsOf(view).some((item) => view.steps - item.since < 3)) return { ...rest, face: 'spitting', squash: 0.95 }
  const face = Math.floor(step / 2) % 3 === 1 ? 'gaping' : step > 0 ? 'chewing' : 'grinning'
  return { ...rest, face, squash: 1 + landing + 0.025 * Math.sin(Math.PI * step) }
}

/** He hops into his stall, and wobbles. */
function entering(pose: Pose, share: number): Pose {
  if (share === 1) return pose
  const [fall, settled] = [Math.min(1, share / 0.4), Math.max(0, (share - 0.4) / 0.6)]
  const at = { x: pose.at.x + 2.5 * (1 - fall), y: pose.at.y + 2.5 * (1 - fall) }
  const squash = 1 + 0.3 * Math.sin(3 * Math.PI * settled) * (1 - settled)
  return {
    ...pose,
    at,
    lift: 0.6 * hump(fall),
    size: easeOut(fall),
    squash,
    face: settled < 0.7 ? 'gaping' : 'grinning',
  }
}

/** The share of the defeat at which he bursts. */
const BURP = 0.4

/** He swells until he brings up all that he has eaten, and is left tiny. */
function defeated(pose: Pose, share: number): Pose {
  const [swell, shrink] = [Math.min(1, share / BURP), clamp((share - BURP) / 0.45, 0, 1)]
  const face = swell < 1 ? 'spitting' : shrink < 1 ? 'shocked' : 'sulking'
  // In a stall at the top he swells downward, to stay in the picture.
  const sunk = pose.at.y < 2 ? 0.7 * swell * (1 - shrink) : 0
  const at = { x: pose.at.x, y: pose.at.y + sunk - 0.35 * shrink }
  const tilt = 0.1 * Math.sin(70 * share) * (1 - shrink)
  return { ...pose, at, size: mix(1 + 0.2 * swell, 0.72, shrink), squash: 1, tilt, face, hatLift: 0.25 * hump(shrink) }
}

/** The apples that he brings up fly into the yard, and stay there. */
function paintApples(brush: Brush, mouth: Point, inward: Point, share: number): void {
  for (let index = 0; index < 22; index++) {
    const flown = clamp((share - BURP - 0.015 * index) / 0.25, 0, 1)
    const [angle, reach] = [(((index * 0.618) % 1) * TURN) / 4, 4.6 + 4 * ((index * 0.4142) % 1)]
    const rest = { x: mouth.x + inward.x * reach * Math.cos(angle), y: mouth.y + inward.y * reach * Math.sin(angle) }
    const { x, y } = between(mouth, rest, flown)
    if (flown > 0) paintPiece(brush, APPLE, { x, y: y - hump(flown) }, 1.25, Math.sin(index) + TURN * flown)
  }
}

/** The apples in his trough are the time that is left to shut him in. */
function paintTrough(brush: Brush, at: Point, left: number): void {
  for (let index = 0; index < Math.ceil(5 * left); index++)
    paintPiece(brush, APPLE, { x: at.x - 0.7 + 0.35 * index, y: at.y + 1.1 }, 0.8)
  paintPiece(brush, TROUGH, at)
}

function bodySprite(fight: Fight<State>, view: BoardView, motion: Motion): Sprite {
  const { doing, since, until, from, centre, snatched, stall, stomps } = fight.state
  const board = boardOf(view.setup)
  const [start, end, gaze] = [from, centre, view.snakes[0].cells[0]].map((cell) => centreOf(board, cell))
  const crumbs = doing === 'leaping' ? snatched.map((cell) => centreOf(board, cell)) : []
  const isWon = view.outcome?.type === 'won'
  return {
    layer: doing === 'leaping' ? 'air' : 'numbers',
    area:
      doing === 'leaping'
        ? areaAlong([start, end, ...crumbs], 5.4)
        : areaAround(end, isWon ? 10.5 : isAtStart(view) ? 4.5 : 2.8),
    movesUntil: movingUntil(view, motion),
    paint(brush, now) {
      const [step, entrance, defeat] = [stepAt, entranceAt, defeatAt].map((at) => at(view, motion, now))
      const age = step - since
      const living = entering(poseAt(fight, view, step), entrance)
      const pose = isWon ? defeated(living, defeat) : living
      for (const crumb of age < 3 ? crumbs : [])
        paintPiece(brush, APPLE, between(crumb, { x: pose.at.x, y: pose.at.y - pose.lift }, clamp(age / 3, 0, 1)), 1.3)
      if (doing === 'squatting') paintBurst(brush, PUFF, end, age / 2, 10)
      paintToady(brush, pose, fight.phase, gaze)
      paintBurst(brush, PUFF, end, (entrance - 0.4) / 0.4, 10)
      if (doing === 'feeding') paintTrough(brush, end, clamp((until - step) / (until - since), 0, 1))
      if (doing === 'leaping' && stomps === 1 && from === STALLS[stall].centre)
        paintBurst(brush, PLANK, start, age / 3, 9)
      if (doing !== 'penned') return
      // The bars come down as the crate slides home.
      paintPiece(brush, [...BARS, ...PADLOCK], end, mix(1.5, 1, clamp(age + 1, 0, 1)))
      if (isWon) paintApples(brush, end, STALLS[stall].inward, defeat)
      else paintBurst(brush, STAR, end, (age + 1) / 5, 7)
    },
  }
}

/** Each flies from his mouth while its cell shows the warning, and then stands there. */
function toadstoolSprite({ cell, since, from }: Hazard, mouth: Point, view: BoardView, motion: Motion): Sprite {
  const board = boardOf(view.setup)
  if (view.steps >= from)
    return cellSprite(board, cell, 'toadstool', (brush) => paintPiece(brush, TOADSTOOL, { x: 0, y: 0 }, 0.85))
  const to = centreOf(board, cell)
  return {
    layer: 'air',
    area: areaAlong([mouth, to], 1.8),
    movesUntil: movingUntil(view, motion),
    paint(brush, now) {
      const share = clamp((stepAt(view, motion, now) - since + 1) / (from - since), 0, 1)
      const { x, y } = between(mouth, to, share)
      paintPiece(brush, TOADSTOOL, { x, y: y - hump(share) }, mix(0.5, 0.85, share), 2 * TURN * share)
    },
  }
}

/** The door glows, and arrows on the floor lead its crate there: first into line with it, and then in. */
function guideSprites({ doors, stall }: State, view: BoardView): Sprite[] {
  const board = boardOf(view.setup)
  const glow = cellSprite(board, doors[0], 'door', (brush) => paintDrawing(brush, GLOW), 'tubes')
  const crate = view.items.find((item) => item.kind === 'crate' && item.home !== undefined)
  if (!crate) return [glow]
  const [door, start] = [doors[0], crate.cell].map((cell) => centreOf(board, cell))
  const corner = doors[0] === STALLS[stall].doors[0] ? { x: start.x, y: door.y } : { x: door.x, y: start.y }
  const arrows = [
    [start, corner],
    [corner, door],
  ].flatMap(([from, to]) => {
    const [length, angle] = [Math.hypot(to.x - from.x, to.y - from.y), Math.atan2(to.y - from.y, to.x - from.x)]
    return Array.from({ length }, (_, index): Sprite => {
      const at = between(from, to, index / length)
      const paint = (brush: Brush) => paintPiece(brush, CHEVRON, at, 1, angle)
      return { layer: 'floor', key: `arrow ${at.x} ${at.y} ${angle}`, area: areaAround(at, 0.5), paint }
    })
  })
  return [glow, ...arrows]
}

/** In the last phase the doors are numbered, and the one whose turn has not come is faint. */
function numberSprites({ doors }: State, view: BoardView): Sprite[] {
  return doors.map((door, index) => {
    const number = String(3 - doors.length + index)
    const paint = (brush: Brush) => {
      if (index > 0) paintDrawing(brush, markDrawing(LOCK + 3))
      paintDrawing(brush, [outlined(circle(0, 0, 6.5), index > 0 ? '#f2f5f7' : GOLD)])
      label(brush, number, { x: 0, y: 0 }, 0.55, inTheme(INK, brush.theme))
    }
    return cellSprite(boardOf(view.setup), door, `door ${number} ${index}`, paint, 'food')
  })
}

export const toady: BossArt<State> = (fight, view, motion) => {
  const { state, phase } = fight
  const board = boardOf(view.setup)
  const straw = STALLS.map(({ centre }): Sprite => {
    const at = centreOf(board, centre)
    return {
      layer: 'floor',
      key: `straw ${centre}`,
      area: areaAround(at, 1.5),
      paint: (brush) => paintPiece(brush, STRAW, at),
    }
  })
  return [
    ...straw,
    ...(state.doing === 'feeding' ? guideSprites(state, view) : []),
    ...(phase === 2 ? numberSprites(state, view) : []),
    bodySprite(fight, view, motion),
    ...toadstoolsOf(view).map((item) => toadstoolSprite(item, centreOf(board, state.centre), view, motion)),
  ]
}
