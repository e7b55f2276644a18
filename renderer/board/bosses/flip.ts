// Flip: a harlequin with a pink head at one end and a yellow one at the other, each in a jester's cap.
import type { BoardView } from '../../../shared/play/board-view'
import { OFFSET } from '../../../shared/rules/board'
import type { Fight } from '../../../shared/rules/bosses/boss'
import {
  dashStepsOf,
  DAZED,
  dazedHeadsOf,
  luresFor,
  POND,
  POND_REACH,
  wayToIce,
  type State,
} from '../../../shared/rules/bosses/flip'
import { isAtStart } from '../../../shared/rules/game'
import { boardOf } from '../../../shared/rules/setup'
import { RIVAL_SKINS } from '../../../shared/themes/sceneries'
import {
  arc,
  areaAlong,
  areaOfBoard,
  areaAround,
  centreOf,
  clamp,
  easeOut,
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
  paintStanding,
  rectangle,
  shine,
  stroked,
  UNITS,
  type Drawing,
} from '../drawing'
import { angleOf } from '../face'
import { HATS } from '../hats'
import type { Motion } from '../motion'
import { cellSprite, type Sprite } from '../sprite'
import { between, hump, paintPiece } from './animation'
import { defeatAt, entranceAt, movingUntil, stepAt, type BossArt } from './art'
import { CHEVRON, GLOW, GOLD, paintBurst, PUFF, STAR } from './pieces'

const [PINK, YELLOW] = [RIVAL_SKINS.flip.head, RIVAL_SKINS.flip.shades![0]]
const [SNOW, SNOW_SHADE, MOUTH] = ['#ffffff', '#c3cdf2', '#7a1f43']

const diamonds = (places: number[][]): string => places.map(([x, y]) => `M${x} ${y - 3.6}l3 3.6-3 3.6-3-3.6z`).join('')

/** A body in two halves, which run from its middle to each head. */
const bodyOf = (pink: string, yellow: string, marks: number[][]): Drawing => [
  stroked(pink + yellow, INK, 15.8),
  stroked(pink, PINK, 13),
  stroked(yellow, YELLOW, 13),
  filled(diamonds(marks), '#ffffff'),
]

// Her bodies face right, about the middle of her three cells by three.
const COIL = bodyOf('M0 0C-4 14 0 22 9 22S21 12 18 0', 'M0 0C4-14 0-22-9-22S-21-12-18 0', [
  [-1.5, 10],
  [3, 20],
  [14, 20.5],
  [1.5, -10],
  [-3, -20],
  [-14, -20.5],
  [0, 0],
])
/** Crumpled against the bank. */
const HEAP = bodyOf('M-2 0C-2-12 2-21 10-21S20-26 20-38', 'M-2 0C-2 12 2 21 10 21S20 26 20 38', [
  [-2, 0],
  [-0.5, -11],
  [8, -20.5],
  [-0.5, 11],
  [8, 20.5],
])
const MOUND = 'M31-19Q20-22 17-14 7-14 8-5 1 0 8 5 7 14 17 14 20 22 31 19z'
const BANK: Drawing = [filled(MOUND, SNOW), stroked('M22-9q-4 1-4 5M24 5q-4 1-4 5', SNOW_SHADE, 1.6), outline(MOUND)]

const SKULL = 'M0-11C8-11 13-6 13 1S8 12 0 12-13 8-13 1-8-11 0-11z'
const skullOf = (colour: string, shade: string): Drawing => [
  filled(SKULL, shade),
  filled('M0-11C7-11 11.5-6 11.5 0S6 9.5-1 9.5-13 7-13 1-8-11 0-11z', colour),
  outline(SKULL),
  filled(ellipse(-8.6, 4.6, 2.4, 1.6) + ellipse(8.6, 4.6, 2.4, 1.6), '#e5412f70'),
]
const SKULLS = [skullOf(PINK, '#e05a88'), skullOf(YELLOW, '#eaa52a')]
const EYES: Drawing = [
  stroked('M-8.5-4.5l-3-1.8M8.5-4.5l3-1.8', INK, 1.3),
  { path: circle(-4.9, -1.6, 4.5) + circle(4.9, -1.6, 4.5), fill: '#ffffff', stroke: INK, width: 1.1 },
]
const PUPILS: Drawing = [
  filled(circle(-4.9, -1.6, 2.3) + circle(4.9, -1.6, 2.3), INK),
  filled(circle(-5.6, -2.4, 0.8) + circle(4.2, -2.4, 0.8), '#ffffff'),
]
const SCOWL = stroked('M-9.5-7L-1-3.6M9.5-7L1-3.6', INK, 2)
const mouth = (path: string) => ({ path, fill: MOUTH, stroke: INK, width: 1 })

const FACES = {
  merry: [mouth('M-5 5Q0 6 5 5 4 9.5 0 9.5T-5 5z'), filled(ellipse(0, 8.2, 2.2, 1), '#ff9db5')],
  sly: [SCOWL, stroked('M-4.5 6.5Q1 9.5 5.5 5', INK, 1.4)],
  cross: [
    SCOWL,
    { path: rectangle(-5, 5, 10, 3.8, 1.6), fill: '#ffffff', stroke: INK, width: 1 },
    stroked('M-1.7 5v3.8M1.7 5v3.8', INK, 0.7),
  ],
  fierce: [SCOWL, mouth('M-6 4.5H6Q5 10.5 0 10.5T-6 4.5z'), filled('M-4.5 5h2.6l-1.3 3zM1.9 5h2.6l-1.3 3z', '#ffffff')],
  alarmed: [mouth(ellipse(0, 7.2, 2.8, 3.4)), outlined('M12.5-9q-3 4.5 0 5.5 3-1 0-5.5z', '#8fdcff')],
  dazed: [
    stroked(
      'M-4.9-1.6a.9.9 0 0 1 1.8 0 1.8 1.8 0 0 1-3.6 0 2.7 2.7 0 0 1 4.5-2M4.9-1.6a.9.9 0 0 1 1.8 0 1.8 1.8 0 0 1-3.6 0 2.7 2.7 0 0 1 4.5-2',
      INK,
      1,
    ),
    outlined('M.5 6.8v3.5a2 2 0 0 0 4 0v-3.5z', '#ff5f7e'),
    stroked('M-5 7q1.7-1.8 3.4 0t3.4 0 3.4 0', INK, 1.3),
  ],
  bitten: [
    stroked('M-7-3.7l4.2 4.2m0-4.2L-7 .5M2.8-3.7L7 .5m0-4.2L2.8.5', INK, 1.4),
    stroked('M-4 8.5Q0 4.5 4 8.5', INK, 1.4),
    ...cased('M7.5 5l4.5 4.5M12 5L7.5 9.5', '#fff0d8', 1.8),
  ],
} satisfies Record<string, Drawing>
type Face = keyof typeof FACES
/** By phase. */
const WATCHING: Face[] = ['merry', 'sly', 'cross']

const SHADOW: Drawing = [filled(circle(1.5, 3.5, 29), '#14203c2c')]
const STREAKS = cased('M-36-20h-20M-40 0h-30M-36 20h-20', SNOW, 2)
const DRIFT_SHAPE = 'M-9.5 8Q-12 0-6.5-2-6-9.5 1-9 7-8.5 7-2.5 12 0 9.5 8 0 10.5-9.5 8z'
const DRIFT: Drawing = [
  filled(DRIFT_SHAPE, SNOW),
  filled('M-9.5 8Q4 7 7-2.5 12 0 9.5 8 0 10.5-9.5 8z', SNOW_SHADE),
  outline(DRIFT_SHAPE),
]
const LURE: Drawing = [
  ...GLOW,
  ...cased(circle(0, 0, 9), GOLD, 2),
  outlined('M-6 0Q0-7 6 0 0 7-6 0z', '#ffffff'),
  filled(circle(0, 0, 2.2), INK),
]
const ICE_BLOCK: Drawing = [
  { path: rectangle(-35, -32, 70, 66, 7), fill: '#b8eeff50', stroke: INK, width: 1.6 },
  filled('M-34 25h68v2a6 6 0 0 1-6 6h-56a6 6 0 0 1-6-6z', '#4aa8d890'),
  stroked('M-28-10l14-14M-28-1l5-5M16 22l11-11', '#ffffffd0', 2.4),
  outlined('M-36-26q0-9 8-9h56q8 0 8 9l-3 9-4-9q-7 3-13 0l-3 6-3-6q-10 3-20 0l-3 10-4-10q-5 2-9 0l-3 6z', SNOW),
  shine('M-31 18V6'),
]

interface Pose {
  /** On the floor. `lift` is the height above it, in cells. */
  at: Point
  lift: number
  /** The way that the pink head lies from her middle. */
  angle: number
  size: number
  /** Her length from head to head, as a share of the usual. */
  stretch: number
  face: Face
}

function paintHead(brush: Brush, index: number, at: Point, face: Face, gaze: Point, tilt = 0): void {
  paintAt(brush, at, () => {
    brush.ctx.rotate(tilt)
    paintDrawing(brush, [...SKULLS[index], ...EYES])
    const angle = Math.atan2(gaze.y - at.y, gaze.x - at.x)
    if (face !== 'dazed' && face !== 'bitten')
      paintPiece(brush, PUPILS, { x: 0.08 * Math.cos(angle), y: 0.08 * Math.sin(angle) })
    paintPiece(brush, HATS.flip, { x: 0, y: -0.47 }, 1.05)
    paintDrawing(brush, FACES[face])
  })
}

function paintCoiled(brush: Brush, { at, lift, angle, size, stretch, face }: Pose, gaze: Point): void {
  paintPiece(brush, SHADOW, at, size / (1 + 0.2 * lift))
  paintAt(brush, { x: at.x, y: at.y - lift }, () => {
    brush.ctx.scale(size, size)
    paintAt(brush, { x: 0, y: 0 }, () => {
      brush.ctx.rotate(angle)
      brush.ctx.scale(stretch, 1)
      paintDrawing(brush, COIL)
    })
    // Her faces stay upright however her body turns, and the lower is in front.
    const [x, y] = [0.85 * stretch * Math.cos(angle), 0.8 * stretch * Math.sin(angle)]
    for (const index of y > 0 ? [1, 0] : [0, 1]) {
      const place = index === 0 ? { x, y } : { x: -x, y: -y }
      paintHead(brush, index, place, face, { x: gaze.x - at.x, y: gaze.y - at.y })
    }
  })
}

/** Each head that can still be bitten glows, inside a ring that runs out as she comes round. */
function paintStuck(brush: Brush, { state, hit }: Fight<State>, step: number): void {
  const { centre, way, heads, since, until } = state
  const [at, { x, y }] = [centreOf(brush.board, centre), OFFSET[way]]
  const left = clamp((until - step) / (heads.length > 1 ? DAZED.crash : DAZED.bite), 0, 1)
  const ends = dazedHeadsOf(state).map((cell) => {
    const middle = centreOf(brush.board, cell)
    // Drawn a little off the bank, so that the frame cuts off no hat.
    return { cell, place: { x: middle.x - 0.15 * x, y: middle.y - 0.15 * y } }
  })
  for (const { place } of ends.filter(({ cell }) => heads.includes(cell))) {
    paintPiece(brush, GLOW, place, 1.5 + 0.08 * Math.sin(2 * step))
    paintAt(brush, place, () => {
      arc(brush, inTheme(INK, brush.theme), 0.22, 0.95, TURN * (3 / 4 - left), TURN * (3 / 4))
      arc(brush, inTheme(GOLD, brush.theme), 0.12, 0.95, TURN * (3 / 4 - left), TURN * (3 / 4))
    })
  }
  paintPiece(brush, [...BANK, ...HEAP], at, 1, angleOf(way))
  ends.forEach(({ cell, place }, index) => {
    const isDazed = heads.includes(cell)
    paintHead(
      brush,
      index,
      place,
      isDazed ? 'dazed' : 'bitten',
      place,
      isDazed ? 0.2 * Math.sin(step + 2 * index) : 0.4,
    )
    for (const star of isDazed ? [0, 1, 2] : []) {
      const angle = 0.9 * step + (star * TURN) / 3
      paintPiece(brush, STAR, { x: place.x + 0.95 * Math.cos(angle), y: place.y - 0.7 + 0.2 * Math.sin(angle) }, 0.7)
    }
  })
  paintBurst(brush, PUFF, at, (step - since) / 3, 11)
  if (hit && hit.at > since) paintBurst(brush, STAR, centreOf(brush.board, hit.cell), (step - hit.at + 1) / 3, 7)
}

/** From 0 to 1 over the dash that ends a charge, and below 0 in the wind-up. */
const dashAt = (state: State, step: number): number => Math.min(1, 1 + (step - state.until) / dashStepsOf(state))

/** `step` is the game's time, with its fraction. */
function poseAt({ state, phase }: Fight<State>, view: BoardView, step: number): Pose {
  const { doing, since, until, way, ending } = state
  const [from, at] = [state.from, state.centre].map((cell) => centreOf(boardOf(view.setup), cell))
  const rest: Pose = { at, lift: 0, angle: angleOf(way), size: 1, stretch: 1, face: WATCHING[phase] }
  const age = Math.max(0, step - since)
  if (doing === 'somersaulting') {
    const share = Math.min(1, age / (until - since))
    const ground = between(from, at, share)
    const lift = Math.min(1.6, ground.y - 1.5) * hump(share)
    return { ...rest, at: ground, lift, angle: rest.angle + 2 * TURN * share, face: share < 0.6 ? 'alarmed' : 'cross' }
  }
  if (doing === 'stuck') return { ...rest, stretch: 0.8, face: 'alarmed' }
  if (doing !== 'charging') return { ...rest, angle: rest.angle + 0.12 * Math.sin(0.8 * step) }
  const dash = dashAt(state, step)
  if (dash > 0 && ending === 'stop')
    return { ...rest, at: between(from, at, easeOut(dash)), stretch: 1 + 0.25 * hump(dash), face: 'fierce' }
  if (dash > 0) return { ...rest, at: between(from, at, dash), angle: rest.angle + TURN * dash ** 2, face: 'alarmed' }
  // She spins round to face her line, and then draws back, trembling.
  const [spin, drawn] = [easeOut(Math.min(1, age / 1.5)), Math.min(1, age / 4)]
  const back = 0.2 * drawn + 0.04 * Math.sin(14 * age)
  const place = { x: from.x - back * OFFSET[way].x, y: from.y - back * OFFSET[way].y }
  return { ...rest, at: place, angle: rest.angle - (TURN / 2) * (1 - spin), stretch: 1 - 0.15 * drawn, face: 'fierce' }
}

/** She pirouettes off the pond. */
function entering(pose: Pose, pond: Point, share: number): Pose {
  const done = easeOut(share)
  return {
    ...pose,
    at: between(pond, pose.at, done),
    angle: pose.angle - 3 * TURN * (1 - done),
    size: Math.min(1, 5 * share),
  }
}

/** The share of the defeat at which she freezes. */
const FROZEN = 0.65

/** She is flung onto the pond, spins to a stop, and freezes solid. */
function paintDefeat(brush: Brush, from: Point, pond: Point, share: number): void {
  const [flown, spun, frozen] = [Math.min(1, share / 0.3), Math.min(1, share / FROZEN), (share - FROZEN) / (1 - FROZEN)]
  const at = between(from, pond, flown)
  const face = frozen > 0 ? 'dazed' : 'alarmed'
  paintCoiled(brush, { at, lift: 1.5 * hump(flown), angle: 6 * TURN * easeOut(spun), size: 1, stretch: 1, face }, pond)
  paintBurst(brush, PUFF, pond, (share - 0.3) / 0.25, 12)
  if (frozen <= 0) return
  paintPiece(brush, ICE_BLOCK, pond, easeOut(Math.min(1, 4 * frozen)) + 0.12 * hump(2 * frozen))
  paintBurst(brush, STAR, pond, frozen, 10)
}

function bodySprite(fight: Fight<State>, view: BoardView, motion: Motion): Sprite {
  const { state } = fight
  const board = boardOf(view.setup)
  const [from, at, pond, gaze] = [state.from, state.centre, POND, view.snakes[0].cells[0]].map((cell) =>
    centreOf(board, cell),
  )
  const isWon = view.outcome?.type === 'won'
  const isAloft = isWon || state.doing === 'somersaulting'
  const isDashing = state.doing === 'charging' && dashAt(state, view.steps) > 0
  const route =
    isWon || isAtStart(view) ? [pond, at] : isAloft || isDashing ? [from, at] : [state.doing === 'charging' ? from : at]
  return {
    layer: isAloft || isDashing ? 'air' : 'numbers',
    area: areaAlong(route, state.doing === 'stuck' ? 4.6 : isAloft || isDashing ? 3.7 : 2.3),
    movesUntil: movingUntil(view, motion),
    paint(brush, now) {
      const step = stepAt(view, motion, now)
      if (isWon) return paintDefeat(brush, at, pond, defeatAt(view, motion, now))
      // The step in which she reaches the bank still shows the end of her skid.
      if (state.doing === 'stuck' && step >= state.since) return paintStuck(brush, fight, step)
      const pose = entering(poseAt(fight, view, step), pond, entranceAt(view, motion, now))
      if (isDashing) paintPiece(brush, STREAKS, pose.at, 1, angleOf(state.way))
      paintCoiled(brush, pose, gaze)
    },
  }
}

/** A target where the snake should show itself, and arrows along the line that she would then take. */
function lureSprites({ state: { centre }, phase }: Fight<State>, view: BoardView): Sprite[] {
  const board = boardOf(view.setup)
  const from = centreOf(board, centre)
  return luresFor(centre, phase).flatMap((cell) => {
    const to = centreOf(board, cell)
    const [length, angle] = [Math.hypot(to.x - from.x, to.y - from.y), Math.atan2(to.y - from.y, to.x - from.x)]
    const size = wayToIce(centre, phase) ? 1 : 0.75
    const arrows = Array.from({ length: length - 2 }, (_, index): Sprite => {
      const at = between(from, to, (index + 2) / length)
      const paint = (brush: Brush) => paintPiece(brush, CHEVRON, at, size, angle)
      return { layer: 'tubes', key: `arrow ${at.x} ${at.y} ${angle} ${size}`, area: areaAround(at, 0.5), paint }
    })
    return [
      ...arrows,
      cellSprite(board, cell, `lure ${size}`, (brush) => paintPiece(brush, LURE, { x: 0, y: 0 }, size)),
    ]
  })
}

/** A rectangle whose sides are rows of arcs, one to each cell, that bulge outward or inward. Its sizes are in cells. */
function scalloped(width: number, height: number, bulge: 'outward' | 'inward'): string {
  const sweep = Number(bulge === 'outward')
  const side = (cells: number, x: number, y: number) => `a14 14 0 0 ${sweep} ${UNITS * x} ${UNITS * y}`.repeat(cells)
  const sides = side(width, 1, 0) + side(height, 0, 1) + side(width, -1, 0) + side(height, 0, -1)
  return `M${(-UNITS * width) / 2} ${(-UNITS * height) / 2}${sides}z`
}

/** The snow that is heaped along the banks, and round the pond. Where the pond has shrunk, the snow covers what was ice. */
function snowSprite(view: BoardView): Sprite {
  const board = boardOf(view.setup)
  const [width, height, pond] = [board.width, board.height, 2 * POND_REACH[0] + 1]
  const [banks, rim] = [scalloped(width, height, 'inward'), scalloped(pond, pond, 'outward')]
  // Anticlockwise, so that only what lies between it and the banks is filled.
  const edge = `M${-10 * width} ${-10 * height}v${UNITS * height}h${UNITS * width}v${-UNITS * height}z`
  const paint = (brush: Brush) => {
    if (!brush.theme.isGarden) return
    const [snow, shade] = brush.theme.scheme === 'light' ? [SNOW, SNOW_SHADE] : ['#4f5f9c', '#1c2450']
    paintPiece(
      brush,
      [stroked(banks + rim, shade, 2.6), filled(edge + banks, snow), filled(rim, snow)],
      centreOf(board, POND),
    )
  }
  return { layer: 'floor', key: 'snow', area: areaOfBoard(board), paint }
}

export const flip: BossArt<State> = (fight, view, motion) => {
  const { doing, drifts } = fight.state
  return [
    snowSprite(view),
    ...(doing === 'watching' ? lureSprites(fight, view) : []),
    ...drifts.map((cell) => cellSprite(boardOf(view.setup), cell, 'drift', (brush) => paintStanding(brush, DRIFT))),
    bodySprite(fight, view, motion),
  ]
}
