import type { BoardView } from '../../../shared/play/board-view'
import { OFFSET, type Board, type Cell, type Direction } from '../../../shared/rules/board'
import type { Fight } from '../../../shared/rules/bosses/boss'
import { BEDS, BLANKET, HOARD, isUnderDozy, SIZE, type Attack, type State } from '../../../shared/rules/bosses/dozy'
import { isAtStart } from '../../../shared/rules/game'
import { boardOf } from '../../../shared/rules/setup'
import {
  areaAlong,
  areaAround,
  box,
  centreOf,
  easeOut,
  mix,
  paintAt,
  SHADOW,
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
  OUTLINE,
  outlined,
  paintDrawing,
  paintStanding,
  rectangle,
  shine,
  spikes,
  stroked,
  UNITS,
  type Drawing,
} from '../drawing'
import { angleOf } from '../face'
import { HATS } from '../hats'
import { keyDrawing } from '../items/locks'
import { TOADSTOOL } from '../items/poison'
import type { Motion } from '../motion'
import { cellSprite, type Sprite } from '../sprite'
import { shareOf, hump } from './animation'
import { defeatAt, entranceAt, movingUntil, stepAt, type BossArt } from './art'
import {
  bold,
  CHEVRON,
  DROP,
  enlarged,
  EYE_WHITE,
  flinchAt,
  paintGlow,
  paintHitStars,
  place,
  PUPIL,
  WINCE,
} from './giant'

const [SKIN, SHADE, LIGHT, CREAM, GOLD] = ['#8fa6e8', '#6c82cf', '#b4c5f7', '#fff6c9', '#ffcf3f']

const TREATS: Drawing[] = [
  // A cupcake, a pie, a doughnut and a slice of cake.
  [
    outlined('M-6.5 1h13l-1.7 8h-9.6z', '#f0a24a'),
    stroked('M-2.2 3l.4 4.5M2.2 3l-.4 4.5', '#b9691f', 1),
    outlined('M-6 2.5Q-9.5 0-6-3-5-7 0-6.5 5-7 6-3 9.5 0 6 2.5z', '#ff9ec9'),
    outlined(circle(0, -7, 2.3), '#e5412f'),
  ],
  [
    outlined('M-8.5 2h17l-2 6h-13z', '#c9d2dc'),
    outlined('M-8 1Q-7-7 0-7T8 1z', '#f2b157'),
    stroked('M-3.5-3.5l-1 2M0-4.5v2.5M3.5-3.5l1 2', '#b3202c', 1.5),
    outlined(rectangle(-9.5, 0, 19, 3.6, 1.8), '#ffd591'),
  ],
  [
    outlined(circle(0, 0, 8.5), '#f2b157'),
    filled(circle(0, -0.4, 6.8), '#ff7fb4'),
    outlined(circle(0, 0, 2.3), '#8a5424'),
    stroked('M-4.5-3l1-1M2-5l1.4.5M4.7 1l-.2 1.4M-3.5 3.2l1.2.7', '#ffffff', 1.2),
  ],
  [
    outlined('M-8.5-1.5h17v9h-17z', '#8a4f2c'),
    stroked('M-7 3H7', CREAM, 2),
    outlined('M-8.5-1.5L4-7Q8.5-5.5 8.5-1.5z', '#ffffff'),
    outlined(circle(3, -6.2, 2.4), '#e5412f'),
  ],
]
const treatOf = (index: number): Drawing => TREATS[index % TREATS.length]

const PLATE: Drawing = [filled(ellipse(0, 4, 8, 4.5), '#ffffff90'), stroked('M-3 4h0M1 2.5h0M3 5h0', '#b9691f', 1.5)]
const BARS = 'M-9.5 9V-2Q-9.5-11 0-11T9.5-2V9M-4.5 9V-3Q-4.5-9 0-11 4.5-9 4.5-3V9'
const cageIn = (colour: string): Drawing => [
  stroked(BARS, INK, 1.6),
  stroked(BARS, colour, 0.8),
  outlined(rectangle(-10.5, 7, 21, 3.6, 1.6) + circle(0, -12, 1.8), colour),
]
const [GOLD_CAGE, IRON_CAGE] = [cageIn(GOLD), cageIn('#c9d2dc')]
const PADLOCK: Drawing = [
  ...cased('M-2-2v-1.5a2 2 0 0 1 4 0V-2', '#f2f5f7', 0.7),
  outlined(rectangle(-3.9, -2, 7.8, 6.6, 1.4), GOLD),
  stroked('M0 .5v1.6', INK, 1.5),
]
const KEY = keyDrawing(0)

const STONE_EDGE = 'M-10 4Q-10.5-4-6-8-1-10.5 5-9 10-6 10 3 10.5 9.5 3 9.5H-4Q-10 9.5-10 4z'
/** Stones hold the blanket down: one stands on each of the arena's walls inside it. */
const STONE: Drawing = [
  filled(STONE_EDGE, '#7f8896'),
  filled('M-10 3Q-10.5-4-6-8-1-10.5 5-9 8.5-6 7.5 0 5 6-10 3z', '#adb5c0'),
  stroked('M3-4l-2 3 2 2', '#7f8896', 1),
  stroked(STONE_EDGE, INK, OUTLINE),
  shine('M-6.5-2q.5-3 3-4'),
]

const PILLOW: Drawing = [
  bold('M-39-39Q0-33 39-39 35-15 39 10H-39Q-35-15-39-39z', '#fff3f7'),
  stroked('M-34-34l4 4M34-34l-4 4', '#e0b3c6', 1.5),
]
const coil = (reach: number, top: number): Drawing => [
  filled(rectangle(-reach, top, 2 * reach, 25, 12.5), SHADE),
  filled(rectangle(-reach, top, 2 * reach - 2, 19.5, 9.7), SKIN),
  stroked(rectangle(-reach, top, 2 * reach, 25, 12.5), INK, 1.9),
  stroked(`M${4 - reach} ${top + 11}q1-6 7-7`, LIGHT, 2),
]
const COILS = [...coil(40, 15), ...coil(37, -1)]
const MARKING: Drawing = [filled(spikes(5, 1.7, 3.6), CREAM)]
const MARKINGS = [
  [-29, 29],
  [-14, 31],
  [1, 31],
  [16, 31],
  [-29, 13],
]
const TAIL: Drawing = [
  filled('M8 5Q11 2 11-4 11-15 5-22 3-23 3-20 3-6-6-6 4-2 8 5z', SKIN),
  stroked('M-8 12Q11 13 11-4 11-15 5-22 3-23 3-20 3-6-6-6', INK, 1.9),
  stroked('M5-13l3-1.5M4-7.5l4.5.5', CREAM, 2),
]
const FLAG: Drawing = [
  ...cased('M3-8V-46', '#cf9150', 1.6),
  outlined('M3-45Q10-49 15-45T26-45V-30Q20-26 15-30T3-30z', '#ffffff'),
]
const SKULL = 'M0-21C17-21 24-12 26 0 29 15 16 21 0 21S-29 15-26 0C-24-12-17-21 0-21z'
const HEAD: Drawing = [
  filled(SKULL, SKIN),
  filled('M-24 11Q-12 3 0 4T24 11Q18 21 0 21T-24 11z', '#dfe7ff'),
  stroked(SKULL, INK, 1.9),
  filled(ellipse(-19.5, 6, 4.2, 2.8) + ellipse(19.5, 6, 4.2, 2.8), '#ff9db8'),
  stroked('M-3 3.5v1M3 3.5v1', INK, 1.7),
]
const SORE_NOSE: Drawing = [outlined(ellipse(0, 3.5, 5.5, 4), '#ff6f7d'), shine('M-2.5 2.5l1-.6')]
const HAT_SIZE = 2.7
const HAT = enlarged(HATS.dozy, HAT_SIZE)
const BLANK_EYE: Drawing = [bold(circle(0, 0, 8.5), LIGHT)]
const SHUT_EYE: Drawing = [filled(circle(0, -0.5, 8), LIGHT), stroked('M-7.5 1Q0 9 7.5 1', INK, 2.4)]
const HALF_LID: Drawing = [bold('M-8.5 0a8.5 8.5 0 0 1 17 0z', LIGHT)]
const BROW: Drawing = [stroked('M-6 0H6', '#2b3670', 3)]
const MOUTHS = {
  smile: [stroked('M-8 11Q0 17 8 11', INK, 1.9)],
  wobbly: [stroked('M-9 14q2.25-4 4.5 0t4.5 0 4.5 0 4.5 0', INK, 1.9)],
  round: [outlined(ellipse(0, 13, 3.6, 4), '#6b2442')],
  wide: [
    bold('M-10 17Q-10 8 0 8T10 17Q10 21 0 21T-10 17z', '#6b2442'),
    filled(ellipse(0, 18, 5.5, 2.2), '#ff8fa8'),
    filled('M-6 9.8l1.5 3.7 1.7-4.5zM6 9.8l-1.5 3.7-1.7-4.5z', '#ffffff'),
  ],
} satisfies Record<string, Drawing>
const BUBBLE: Drawing = [
  { path: circle(7, 2, 7), fill: '#d8f6ffc0', stroke: '#3f7fb0', width: 1 },
  shine('M4-1q1-1.5 3-1.5'),
]
const ZED: Drawing = cased('M-3-3.5h6l-6 7h6', '#7fd4ff', 2)
const QUERY: Drawing = cased('M-3.5-4Q-3.5-8 .5-8T3-2.5Q0-1 0 1M0 6.5v.1', GOLD, 2.6)
const ROLL_ARROW: Drawing = cased('M-2.5-5L2.5 0-2.5 5', SKIN, 2.6)
const ALARM: Drawing = cased('M0-8V1M0 6.5v.1', '#ff5a45', 3.2)

type Eye = 'shut' | 'half' | 'open' | 'wince'

interface Pose {
  eyes: [left: Eye, right: Eye]
  mouth: keyof typeof MOUTHS
  gaze?: Point
  /** The brows' slope. Above 0 he is cross, and below it worried. */
  frown?: number
  /** How far the head and the hat are raised, in units. */
  lift?: number
  hatLift?: number
  tilt?: number
  swell?: number
  /** What floats over him. Only sleep has the bubble at his nose. */
  sign?: 'sleep' | Drawing
}

const ASLEEP: Pose['eyes'] = ['shut', 'shut']
const AWAKE: Pose['eyes'] = ['open', 'open']
const WINCING: Pose['eyes'] = ['wince', 'wince']

/** `share` is how far the warning has got. */
function attackPose(attack: Attack, hasLanded: boolean, share: number): Pose {
  switch (attack.type) {
    case 'peek': {
      const gaze = OFFSET[attack.way]
      if (hasLanded) return { eyes: AWAKE, mouth: 'round', gaze, frown: 0.4, lift: 5, swell: 1.08, sign: ALARM }
      const eyes: Pose['eyes'] = attack.way === 'left' ? ['half', 'shut'] : ['shut', 'half']
      return { eyes, mouth: 'wobbly', gaze, lift: 4 * share, tilt: 0.07 * Math.sin(14 * share), sign: QUERY }
    }
    case 'sneeze':
      return share > 0.5
        ? { eyes: WINCING, mouth: 'wide', lift: -3, hatLift: 8 * hump(shareOf(share, 0.5, 1)), swell: 1.05 }
        : { eyes: ['half', 'half'], mouth: 'round', gaze: OFFSET.up, lift: 14 * share, swell: 1 + 0.4 * share }
    case 'roll':
      return { eyes: ASLEEP, mouth: 'wide', tilt: 0.3 * share * (attack.to - attack.from) }
  }
}

/** He wakes, looks round at the empty plates, and bursts into tears. */
function defeatPose(defeat: number): Pose {
  if (defeat < 0.45) {
    const gaze = { x: Math.sign(Math.sin(26 * defeat)), y: 0 }
    return { eyes: AWAKE, mouth: 'round', gaze, lift: 7, hatLift: 12 * hump(defeat / 0.45), swell: 1.1, sign: ALARM }
  }
  if (defeat < 0.9) return { eyes: WINCING, mouth: 'wide', frown: -0.4, lift: 5, tilt: 0.12 * Math.sin(50 * defeat) }
  return { eyes: AWAKE, mouth: 'wobbly', frown: -0.45, gaze: { x: 0, y: 0.3 }, tilt: -0.1 }
}

const isUnderWay = (attack: Attack | undefined, { steps, outcome }: BoardView): attack is Attack =>
  attack !== undefined && steps < attack.until && !outcome

function poseAt(fight: Fight<State>, view: BoardView, motion: Motion, now: number): Pose {
  const [time, entrance] = [stepAt(view, motion, now), entranceAt(view, motion, now)]
  const { attack } = fight.state
  const flinch = flinchAt(fight, view, time)
  if (view.outcome?.type === 'won') return defeatPose(defeatAt(view, motion, now))
  if (entrance < 0.45) return { eyes: ['half', 'half'], mouth: 'smile' }
  if (entrance < 0.9) return { eyes: WINCING, mouth: 'wide', lift: 7 * hump(shareOf(entrance, 0.45, 0.9)) }
  if (flinch > 0.3) return { eyes: WINCING, mouth: 'wide', frown: -0.4, hatLift: 10 * hump(flinch), lift: 4 * flinch }
  if (isUnderWay(attack, view))
    return attackPose(attack, view.steps + 1 >= attack.lands, shareOf(time, attack.since - 1, attack.lands))
  const breath = Math.sin(0.7 * time)
  const mouth = breath > 0.3 ? 'round' : fight.phase === 0 || view.outcome ? 'smile' : 'wobbly'
  return { eyes: ASLEEP, mouth, frown: [undefined, -0.3, 0.35][fight.phase], lift: breath, tilt: -0.08, sign: 'sleep' }
}

function paintEye(brush: Brush, eye: Eye, side: number, { gaze = { x: 0, y: 0 }, frown }: Pose): void {
  place(brush, { x: 10.5 * side, y: -6.5 }, () => {
    paintDrawing(brush, { shut: SHUT_EYE, wince: BLANK_EYE, half: EYE_WHITE, open: EYE_WHITE }[eye])
    if (eye === 'wince') place(brush, { isMirrored: side > 0 }, WINCE)
    if (eye === 'open') place(brush, { x: 3.6 * gaze.x, y: 3.6 * gaze.y }, PUPIL)
    if (eye === 'half') {
      place(brush, { x: 3.4 * gaze.x, y: 2.2 + gaze.y }, PUPIL)
      paintDrawing(brush, HALF_LID)
    }
    if (frown) place(brush, { y: -7.5, angle: -side * frown }, BROW)
  })
}

function paintHead(brush: Brush, pose: Pose, phase: number, time: number): void {
  const { eyes, mouth, lift = 0, hatLift = 0, tilt, swell, sign } = pose
  place(brush, { y: 3 - lift, angle: tilt, size: swell }, () => {
    paintDrawing(brush, HEAD)
    place(brush, { y: -19 - hatLift, angle: 0.04 * phase, size: HAT_SIZE }, HAT)
    paintEye(brush, eyes[0], -1, pose)
    paintEye(brush, eyes[1], 1, pose)
    paintDrawing(brush, MOUTHS[mouth])
    if (phase > 0) paintDrawing(brush, SORE_NOSE)
    if (phase > 1 && sign === 'sleep') place(brush, { x: -24, y: -10 }, DROP)
    if (sign === 'sleep') place(brush, { x: 3, y: 4, size: 0.8 + 0.35 * Math.sin(0.7 * time) }, BUBBLE)
  })
  if (sign && sign !== 'sleep') place(brush, { x: -29, y: -28, angle: -0.2, size: 1.25 }, sign)
  if (sign !== 'sleep') return
  for (let zed = 0; zed < 3; zed++) {
    const risen = (((time + 1) / 14 + zed / 3) % 1) * 0.9 + 0.1
    const size = Math.min(0.5 + risen, 12 * (1 - risen))
    place(brush, { x: -27 - 8 * risen, y: -46 * risen, angle: -0.2, size }, ZED)
  }
}

function paintTears(brush: Brush, defeat: number): void {
  if (defeat < 0.45) return
  for (const side of [-1, 1]) {
    place(brush, { x: 16 * side, y: 7 - side * 1.5 }, DROP)
    for (let tear = 0; defeat < 0.9 && tear < 5; tear++) {
      const flown = (5 * defeat + tear / 5) % 1
      const at = { x: side * (18 + 38 * flown), y: -8 - 24 * hump(flown) + 30 * flown ** 2 }
      place(brush, { ...at, angle: -side * (2 - 2 * flown), size: 1.2 }, DROP)
    }
  }
}

const SHADE_ON_BLANKET: Drawing = [filled(rectangle(-38, -30, 82, 74, 16), SHADOW.colour)]
/** His middle, from the centre of his bed's first cell. */
function middleOf(board: Board, bed: number): Point {
  const { x, y } = centreOf(board, BEDS[bed])
  return { x: x + (SIZE - 1) / 2, y: y + (SIZE - 1) / 2 }
}

function giantSprite(fight: Fight<State>, view: BoardView, motion: Motion): Sprite {
  const board = boardOf(view.setup)
  const { attack, bed } = fight.state
  const roll = attack?.type === 'roll' && (attack.to !== bed || isUnderWay(attack, view)) ? attack : undefined
  const [from, to] = [middleOf(board, roll?.from ?? bed), middleOf(board, roll?.to ?? bed)]
  return {
    layer: 'numbers',
    area: areaAlong([from, to], view.outcome || isAtStart(view) || roll ? 3.6 : 3),
    movesUntil: movingUntil(view, motion),
    paint(brush, now) {
      const [time, defeat] = [stepAt(view, motion, now), defeatAt(view, motion, now)]
      const [entrance, flinch] = [entranceAt(view, motion, now), flinchAt(fight, view, time)]
      const rolled = roll ? shareOf(time, roll.lands - 2, roll.lands) : 0
      const rocking = roll && rolled === 0 ? 0.1 * Math.sin(2 * (time - roll.since + 1)) : 0
      const wobble = 0.12 * flinch * Math.sin(3 * time) + 0.16 * hump(shareOf(entrance, 0.2, 0.45))
      paintAt(brush, { x: mix(from.x, to.x, rolled), y: from.y }, () => {
        const size = easeOut(shareOf(entrance, 0, 0.3))
        if (brush.theme.isGarden) place(brush, { size }, SHADE_ON_BLANKET)
        place(brush, { size, squash: 1 + wobble, angle: Math.sign(to.x - from.x) * (TURN * rolled + rocking) }, () => {
          paintDrawing(brush, PILLOW)
          place(brush, { y: 20, squash: 1 + 0.012 * Math.sin(0.7 * time) }, () =>
            place(brush, { y: -20 }, () => {
              paintDrawing(brush, COILS)
              for (const [x, y] of MARKINGS) place(brush, { x, y, angle: x }, MARKING)
            }),
          )
          place(brush, { x: 29, y: 28, angle: 0.08 * Math.sin(time + 25 * defeat) }, () => {
            place(brush, { x: 3, angle: 0.15, size: easeOut(shareOf(defeat, 0.7, 0.95)) }, FLAG)
            paintDrawing(brush, TAIL)
          })
          paintHead(brush, poseAt(fight, view, motion, now), fight.phase, time)
          paintTears(brush, defeat)
        })
        paintHitStars(brush, flinch)
      })
    },
  }
}

const CLOTHS = { light: ['#fffdf4', '#6cc6ff38', '#4f9fd6'], dark: ['#3b4a72', '#8fc0ff20', '#8fb4e6'] }

/** A chequered cloth, whose squares are the cells. The plain themes have only its hem. */
const BLANKET_SPRITE: Sprite = {
  layer: 'floor',
  key: 'blanket',
  area: { left: BLANKET.left - 0.3, top: BLANKET.top - 0.3, right: BLANKET.right + 0.3, bottom: BLANKET.bottom + 0.3 },
  paint(brush) {
    const { theme } = brush
    const { left, top, right, bottom } = BLANKET
    const [width, height] = [right - left, bottom - top]
    const [cloth, stripe, hem] = CLOTHS[theme.scheme]
    const edge = rectangle(UNITS * left, UNITS * top, UNITS * width, UNITS * height, 2)
    if (!theme.isGarden) return paintDrawing(brush, [stroked(edge, hem, 1)])
    box(brush, SHADOW.colour, left, top, width + 2 * SHADOW.x, height + SHADOW.y)
    box(brush, cloth, left, top, width, height)
    for (let x = left; x < right; x += 2) box(brush, stripe, x, top, 1, height)
    for (let y = top; y < bottom; y += 2) box(brush, stripe, left, y, width, 1)
    paintDrawing(brush, [stroked(edge, hem, 2.2)])
  },
}

function stoneSprites(board: Board, { walls }: BoardView): Sprite[] {
  const isOnBlanket = ({ x, y }: Point) =>
    x > BLANKET.left && x < BLANKET.right && y > BLANKET.top && y < BLANKET.bottom
  const paint = (brush: Brush) => paintStanding(brush, STONE)
  return walls
    .filter((cell) => isOnBlanket(centreOf(board, cell)))
    .map((cell) => cellSprite(board, cell, 'stone', paint))
}

/** A sprite on one cell that moves with the game's time. */
const livelySprite = (view: BoardView, motion: Motion, cell: Cell, paint: (brush: Brush, time: number) => void) => ({
  ...cellSprite(boardOf(view.setup), cell, '', (brush, now) => paint(brush, stepAt(view, motion, now)), 'numbers'),
  key: undefined,
  area: areaAround(centreOf(boardOf(view.setup), cell), 1.6),
  movesUntil: movingUntil(view, motion),
})

/** A taken key takes so many steps to fly to its cage. */
const KEY_FLIGHT = 2

function hoardSprites({ hits, state: { keys, latestKey } }: Fight<State>, view: BoardView, motion: Motion): Sprite[] {
  const board = boardOf(view.setup)
  return HOARD.map((cell, index) => {
    if (index < hits) return cellSprite(board, cell, 'plate', (brush) => paintDrawing(brush, PLATE), 'floor')
    const paintCaged = (brush: Brush, cage: Drawing) => {
      place(brush, { y: -1.5, size: 0.95 }, () => paintStanding(brush, treatOf(index)))
      paintDrawing(brush, cage)
    }
    if (index > hits) return cellSprite(board, cell, 'caged treat', (brush) => paintCaged(brush, IRON_CAGE), 'things')
    const inward = cell < board.width ? 1 : -1
    return livelySprite(view, motion, cell, (brush, time) => {
      if (keys.length > 0) {
        paintCaged(brush, GOLD_CAGE)
        keys.forEach((_, lock) => place(brush, { x: 8.5 * (lock - (keys.length - 1) / 2), y: 10 }, PADLOCK))
        return
      }
      const opened = latestKey ? shareOf(time, latestKey.at - 1, latestKey.at + 1) : 1
      paintGlow(brush, time, 1.05 * opened)
      place(brush, { size: 1.1, angle: 0.12 * Math.sin(1.5 * time) }, treatOf(index))
      place(brush, { size: 1 + 0.8 * opened, alpha: 1 - opened }, GOLD_CAGE)
      place(brush, { y: inward * (23 + 2 * Math.sin(1.5 * time)), angle: (-inward * TURN) / 4 }, CHEVRON)
    })
  })
}

function keySprites({ hits, state }: Fight<State>, view: BoardView, motion: Motion): Sprite[] {
  const board = boardOf(view.setup)
  const { keys, latestKey } = state
  const lying = keys.map((cell) => ({
    ...livelySprite(view, motion, cell, (brush, time) => {
      paintGlow(brush, time, 0.8)
      place(brush, { angle: 0.2 * Math.sin(1.5 * time + cell), size: 0.95 }, KEY)
    }),
    ...(isUnderDozy(state, cell) && { layer: 'ground' as const }),
  }))
  if (!latestKey || view.steps > latestKey.at + KEY_FLIGHT || !motion.glide) return lying
  const [from, to] = [centreOf(board, latestKey.cell), centreOf(board, HOARD[hits])]
  const flying: Sprite = {
    layer: 'air',
    area: areaAlong([from, to], 0.8),
    movesUntil: movingUntil(view, motion),
    paint(brush, now) {
      const flown = shareOf(stepAt(view, motion, now), latestKey.at - 0.5, latestKey.at + KEY_FLIGHT)
      if (flown === 0 || flown === 1) return
      const at = { x: mix(from.x, to.x, easeOut(flown)), y: mix(from.y, to.y, easeOut(flown)) }
      paintAt(brush, at, () => place(brush, { angle: 2 * TURN * flown, size: 1.2 }, KEY))
    },
  }
  return [...lying, flying]
}

/** His gaze, as a beam that widens from his eyes to the blanket's edge. */
function beamSprite(eyes: Point, way: Direction): Sprite {
  const { left, top, right, bottom } = BLANKET
  const [near, far] = [Math.max(left, eyes.x - 5), Math.min(right, eyes.x + 5)]
  const corners = {
    up: [near, top, far, top],
    down: [near, bottom, far, bottom],
    left: [left, top, left, bottom],
    right: [right, top, right, bottom],
  }[way]
  return {
    layer: 'ground',
    key: `beam ${eyes.x} ${way}`,
    area: BLANKET,
    paint({ ctx, theme }) {
      ctx.fillStyle = inTheme('#fff06a70', theme)
      ctx.beginPath()
      ctx.moveTo(eyes.x, eyes.y)
      ctx.lineTo(corners[0], corners[1])
      ctx.lineTo(corners[2], corners[3])
      ctx.fill()
    },
  }
}

function attackSprites({ state: { attack, bed } }: Fight<State>, view: BoardView, motion: Motion): Sprite[] {
  if (!isUnderWay(attack, view)) return []
  const board = boardOf(view.setup)
  const middle = middleOf(board, bed)
  if (attack.type === 'peek') return view.steps + 1 >= attack.lands ? [beamSprite(middle, attack.way)] : []
  if (view.steps >= attack.lands) return []
  const movesUntil = movingUntil(view, motion)
  if (attack.type === 'roll') {
    const [to, angle] = [middleOf(board, attack.to), angleOf(attack.to > attack.from ? 'right' : 'left')]
    const paint = (brush: Brush, now: number) =>
      paintAt(brush, to, () =>
        place(brush, { angle }, () => {
          for (const x of [-24, -4, 16])
            place(brush, { x: x + 3 * Math.sin(2 * stepAt(view, motion, now)), size: 2 }, ROLL_ARROW)
        }),
      )
    return [{ layer: 'ground', area: areaAround(to, SIZE / 2), movesUntil, paint }]
  }
  const targets = attack.cells.map((cell) => centreOf(board, cell))
  const paint = (brush: Brush, now: number) => {
    const flown = shareOf(stepAt(view, motion, now), (attack.since - 1 + attack.lands) / 2, attack.lands - 1)
    for (const { x, y } of flown > 0 ? targets : []) {
      const at = { x: mix(middle.x, x, flown), y: mix(middle.y + 0.8, y, flown) - 1.5 * hump(flown) }
      paintAt(brush, at, () => place(brush, { angle: TURN * flown, size: 1 + 0.3 * hump(flown) }, TOADSTOOL))
    }
  }
  return [{ layer: 'air', area: areaAlong([middle, ...targets], 2.4), movesUntil, paint }]
}

export const dozy: BossArt<State> = (fight, view, motion) => [
  BLANKET_SPRITE,
  ...stoneSprites(boardOf(view.setup), view),
  giantSprite(fight, view, motion),
  ...hoardSprites(fight, view, motion),
  ...keySprites(fight, view, motion),
  ...attackSprites(fight, view, motion),
]
