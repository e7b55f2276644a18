import type { BoardView } from '../../../shared/play/board-view'
import { OFFSET } from '../../../shared/rules/board'
import { CENTRE, FLOW, pearlOf, sideOf, type Attack, type State } from '../../../shared/rules/bosses/barnacle'
import type { Fight } from '../../../shared/rules/bosses/boss'
import { isAtStart } from '../../../shared/rules/game'
import { boardOf } from '../../../shared/rules/setup'
import { areaAlong, areaAround, centreOf, easeOut, mix, paintAt, SHADOW, TURN, type Brush, type Point } from '../brush'
import {
  cased,
  circle,
  ellipse,
  filled,
  INK,
  outlined,
  paintDrawing,
  rectangle,
  spikes,
  stroked,
  UNITS,
  type Drawing,
} from '../drawing'
import { angleOf } from '../face'
import { HATS } from '../hats'
import type { Motion } from '../motion'
import type { Sprite } from '../sprite'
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

const [SKIN, BAND, GOLD, DEPTHS, WATER] = ['#ff8a5c', '#fff2dc', '#ffcf3f', '#3a1c38', '#35b6e0']

/** The shell is a ring of plates. Each is drawn on the right, and the one that is there is the door. */
const PLATES = 12
const PLATE_EDGE = 'M24-6.4L47.5-12.7 51-9 50-5.5 56.5 0 50 5.5 51 9 47.5 12.7 24 6.4z'
const plateIn = (light: string, dark: string, band: string): Drawing => [
  filled(PLATE_EDGE, light),
  filled('M24 0H56.5L50 5.5 51 9 47.5 12.7 24 6.4z', dark),
  stroked('M33-8L36 0 33 8M41-10L45.5 0 41 10', band, 2.2),
  stroked(PLATE_EDGE, INK, 1.7),
]
const PLATE_LOOKS = [plateIn('#fff6ec', '#efd9cf', '#d9a79c'), plateIn('#ffd9cc', '#f0b9ab', '#d98f80')]
const DOOR = plateIn('#ffdf6b', '#f0b62a', '#c98a14')
const HOLLOW: Drawing = [filled(circle(0, 0, 47), DEPTHS)]
const RIM: Drawing = [bold(circle(0, 0, 29), '#f7ddd0'), bold(circle(0, 0, 25), DEPTHS)]
const SHELL_SHADE: Drawing = [filled('M36-36A51 51 0 1 1-36 36 62 62 0 0 0 36-36z', '#5a204026')]
const SHELL_SHADOW: Drawing = [filled(circle(2.5, 5, 54), SHADOW.colour)]
const TONGUE: Drawing = [bold('M24-5.5L58-7.5V7.5L24 5.5z', '#ff7f9f'), stroked('M30 0H50', '#d14a72', 1.3)]
/** The plates that crack, one for each hit. A crack turns into a hole as the hits go on. */
const CRACKING = [3, 8, 5, 10, 1, 7, 4, 11, 6, 2, 9]
const CRACK: Drawing = [stroked('M53 2l-7-5-4 6-6-6-6 3M42 3l1 6M46-3l1-6', DEPTHS, 2.4)]
const HOLE: Drawing = [outlined('M50-1l-5-7-3 4-6-3-2 7 5 2 2 6 4-4z', DEPTHS)]
const STARFISH: Drawing = [outlined(spikes(5, 2.8, 6.5), '#2fb39a')]
const PEARL: Drawing = [
  outlined(circle(0, 0, 6.3), '#d9cdf5'),
  filled(circle(-0.8, -0.8, 4.7), '#fbf8ff'),
  filled(circle(-2, -2.2, 1.6), '#ffffff'),
]

const SKULL = 'M0-19C16-19 23-11 25 0 27 14 15 21 0 21S-27 14-25 0C-23-11-16-19 0-19z'
const headIn = (skin: string): Drawing => [
  ...cased(circle(-25, 10, 3.5), GOLD, 1.2),
  filled(SKULL, skin),
  filled('M-23 10Q-12 3 0 4T23 10Q17 21 0 21T-23 10z', BAND),
  stroked(SKULL, INK, 1.9),
  stroked('M-2.7 3v1M2.7 3v1', INK, 1.6),
]
/** He reddens with each phase. */
const HEADS = [SKIN, '#fb7248', '#f2553a'].map(headIn)
const PATCH: Drawing = [
  stroked('M-2-17L24.5 0', INK, 2),
  bold('M3-11H18Q19 1 10.5 1T3-11z', '#343a4a'),
  stroked('M6-8q0 3 1.5 4.5', '#ffffff60', 1.3),
]
const BROW: Drawing = cased('M-7 0H7', '#ffffff', 2.4)
const BLUSH: Drawing = [filled(ellipse(-18, 5, 5, 3.2) + ellipse(18, 5, 5, 3.2), '#e8324a')]
const HAT_SIZE = 2.6
const HAT = enlarged(HATS.barnacle, HAT_SIZE)
const MOUTHS = {
  grin: [
    bold('M-13 8Q0 11 13 7 11 18 0 18T-13 8z', '#ffffff'),
    filled('M2 10l5-.8v7l-5 1z', GOLD),
    stroked('M-8 9.5v6M-3 10v7.5M2 10v7.5M7 9.5v6.5', INK, 1),
  ],
  snarl: [
    bold('M-12 16Q-12 8 0 8T12 16Q0 19-12 16z', '#ffffff'),
    filled('M2 9l5 .8v6.5l-5 .5z', GOLD),
    stroked('M-8 10v6.5M-3 8.5v8.5M2 8.5v8.5M7 10v6.5', INK, 1),
  ],
  puffed: [bold(circle(-17, 9, 9) + circle(17, 9, 9), BAND), outlined(ellipse(0, 12, 3, 2.4), WATER)],
  roar: [
    bold('M-11 16Q-11 7 0 7T11 16Q11 21 0 21T-11 16z', '#6b2442'),
    filled(ellipse(0, 18, 6, 2.2), '#ff8fa8'),
    filled('M2 8h4v4H2z', GOLD),
    filled('M-6 8h4v4h-4z', '#ffffff'),
  ],
  wobbly: [stroked('M-9 14q2.25-4 4.5 0t4.5 0 4.5 0 4.5 0', INK, 1.9)],
} satisfies Record<string, Drawing>

/** What is left of him without the shell: a thin snake in a swimming ring. */
const THIN_BODY = 'M0 0Q-5 14 0 24T16 34Q27 33 25 24'
const BARE: Drawing = [
  filled(ellipse(3, 33, 34, 12), '#35b6e070'),
  ...cased(THIN_BODY, SKIN, 7),
  stroked('M-5 11h6M9 30l-2 6M19 30l2 6', BAND, 2.2),
  bold(ellipse(0, 23, 16, 8), '#ffffff'),
  stroked('M-12 22.5l-.5 1M-4.5 27h1M6 26.5l1-.2M12.5 21v.5', '#e5412f', 5),
  outlined(ellipse(0, 20.5, 7.5, 3), '#35b6e0'),
  ...cased('M-2 12Q-2 16-1 19', SKIN, 6),
  stroked('M-2 8v8', SKIN, 6.5),
]

interface Pose {
  mouth: keyof typeof MOUTHS
  /** Unset, the eye winces. */
  gaze?: Point
  /** The brows' slope. Above 0 he is cross, and below it worried. */
  frown: number
  hatLift?: number
  tilt?: number
  swell?: number
}

/** True from the picture in which the attack's cells turn deadly until they are safe again. */
const isFlowing = ({ lands }: Attack, { steps }: BoardView): boolean => steps + 1 >= lands && steps + 1 < lands + FLOW

function poseAt(fight: Fight<State>, view: BoardView, motion: Motion, now: number): Pose {
  const [time, entrance, defeat] = [stepAt, entranceAt, defeatAt].map((at) => at(view, motion, now))
  const flinch = flinchAt(fight, view, time)
  const [head, own] = [view.snakes[0].cells[0], CENTRE].map((cell) => centreOf(boardOf(view.setup), cell))
  const toward = Math.atan2(head.y - own.y, head.x - own.x)
  const gaze = { x: Math.cos(toward), y: Math.sin(toward) }
  const frown = 0.2 + 0.15 * fight.phase
  if (view.outcome?.type === 'won') {
    if (defeat < 0.5) return { mouth: 'roar', frown: -0.4, hatLift: 14 * hump(shareOf(defeat, 0.25, 0.5)) }
    return { mouth: 'wobbly', frown: -0.45, gaze: defeat < 0.8 ? OFFSET.down : gaze, tilt: 0.12 }
  }
  if (entrance < 0.95) return { mouth: 'roar', gaze, frown, hatLift: 10 * hump(shareOf(entrance, 0.6, 0.95)) }
  if (flinch > 0.2)
    return { mouth: 'roar', frown: -0.4, hatLift: 10 * hump(flinch), tilt: 0.2 * flinch * Math.sin(3 * time) }
  const attack = view.outcome ? undefined : fight.state.attacks.find(({ lands }) => view.steps <= lands)
  if (!attack)
    return { mouth: fight.phase < 2 || view.outcome ? 'grin' : 'snarl', gaze, frown, tilt: 0.06 * Math.sin(time / 2) }
  if (isFlowing(attack, view)) return { mouth: 'roar', gaze, frown, hatLift: 3, swell: 1.08 }
  return { mouth: 'puffed', gaze, frown, swell: 1 + 0.12 * shareOf(time, attack.since, attack.lands) }
}

function paintHead(brush: Brush, { mouth, gaze, frown, hatLift = 0, tilt, swell }: Pose, phase: number): void {
  place(brush, { angle: tilt, size: swell }, () => {
    paintDrawing(brush, HEADS[phase])
    if (mouth === 'wobbly') paintDrawing(brush, BLUSH)
    paintDrawing(brush, MOUTHS[mouth])
    paintDrawing(brush, PATCH)
    place(brush, { y: -17 - hatLift, angle: -0.06, size: HAT_SIZE }, HAT)
    place(brush, { x: -10, y: -5.5 }, () => {
      paintDrawing(brush, EYE_WHITE)
      if (gaze) place(brush, { x: 3.5 * gaze.x, y: 3.5 * gaze.y }, PUPIL)
      else paintDrawing(brush, WINCE)
    })
    for (const side of [-1, 1]) place(brush, { x: 10 * side, y: -13, angle: -side * frown }, BROW)
    if (phase > 1) place(brush, { x: 25, y: -6 }, DROP)
  })
}

/** The angle at which the opening faces. A turn of the shell takes longer the further it goes. */
function facingAt({ turns, latestTurn }: State, time: number): number {
  const left = latestTurn
    ? latestTurn.by * (1 - easeOut(shareOf(time, latestTurn.at, latestTurn.at + 2 + latestTurn.by)))
    : 0
  return ((turns - 1 - left) * TURN) / 4
}

/** `burst` goes from 0 to 1 as the plates fly apart. */
function paintPlates(brush: Brush, hits: number, isOpen: boolean, burst: number): void {
  for (let plate = Number(isOpen); plate < PLATES; plate++) {
    const age = CRACKING.includes(plate) ? hits - CRACKING.indexOf(plate) : 0
    const flight = { x: 40 + burst * (14 + 9 * (plate % 3)), angle: burst * plate * 2.4, size: 1 - 0.35 * burst }
    place(brush, { angle: (plate * TURN) / PLATES }, () =>
      place(brush, { ...flight, size: flight.size + 0.4 * hump(burst) }, () =>
        place(brush, { x: -40 }, () => {
          paintDrawing(brush, plate === 0 ? DOOR : PLATE_LOOKS[plate % 2])
          if (age > 0) paintDrawing(brush, CRACK)
          if (age > 4) paintDrawing(brush, HOLE)
          if (plate === 9 && age <= 0) place(brush, { x: 42 }, STARFISH)
        }),
      ),
    )
  }
}

function paintShell(brush: Brush, { state, hits }: Fight<State>, time: number): void {
  const angle = facingAt(state, time)
  if (brush.theme.isGarden) paintDrawing(brush, SHELL_SHADOW)
  paintDrawing(brush, HOLLOW)
  place(brush, { angle }, () => {
    if (state.isOpen) paintDrawing(brush, TONGUE)
    paintPlates(brush, hits, state.isOpen, 0)
  })
  paintDrawing(brush, SHELL_SHADE)
  paintDrawing(brush, RIM)
}

function paintWreck(brush: Brush, { state, hits }: Fight<State>, burst: number): void {
  paintDrawing(brush, BARE)
  place(brush, { angle: facingAt(state, Infinity) }, () => paintPlates(brush, hits, false, burst))
  for (let pearl = 0; pearl < 7; pearl++) {
    const [angle, reach] = [2.1 + 0.85 * pearl, burst * (36 + 5 * (pearl % 2))]
    place(brush, { x: reach * Math.cos(angle), y: reach * Math.sin(angle) - 22 * hump(burst), size: 0.75 }, PEARL)
  }
}

/** The share of the defeat for which the shell only shakes. */
const BURSTS_AT = 0.3
const RIPPLE: Drawing = [stroked(circle(0, 0, 50), WATER, 4), stroked(circle(0, 0, 50), '#ffffff', 1.5)]

function giantSprite(fight: Fight<State>, view: BoardView, motion: Motion): Sprite {
  const centre = centreOf(boardOf(view.setup), CENTRE)
  return {
    layer: 'ground',
    area: areaAround(centre, view.outcome || isAtStart(view) ? 5 : 3.3),
    movesUntil: movingUntil(view, motion),
    paint(brush, now) {
      const [time, entrance, defeat] = [stepAt, entranceAt, defeatAt].map((at) => at(view, motion, now))
      const [flinch, risen] = [flinchAt(fight, view, time), easeOut(shareOf(entrance, 0, 0.55))]
      const burst = easeOut(shareOf(defeat, BURSTS_AT, 0.65))
      const shake = 2.5 * flinch * Math.sin(9 * time) + (burst > 0 ? 0 : 10 * defeat * Math.sin(150 * defeat))
      const peeping = shareOf(entrance, 0.5, 0.75)
      paintAt(brush, centre, () => {
        for (const share of [entrance, shareOf(defeat, BURSTS_AT, 0.7)])
          if (share > 0) place(brush, { size: 0.5 + 1.3 * easeOut(share), alpha: 1 - share }, RIPPLE)
        place(brush, { x: shake, size: risen }, () => {
          if (burst > 0) paintWreck(brush, fight, burst)
          else place(brush, { angle: (risen - 1) * TURN }, () => paintShell(brush, fight, time))
          const size = easeOut(peeping) + 0.25 * hump(peeping) - 0.12 * burst
          place(brush, { y: 5 - 18 * burst, size: 0.95 * size }, () =>
            paintHead(brush, poseAt(fight, view, motion, now), fight.phase),
          )
        })
        paintHitStars(brush, flinch)
      })
    },
  }
}

/** Arrows that run toward the origin from its right, for the way in to the pearl or its whirlpool. */
function paintWayIn(brush: Brush, time: number, arrows: number): void {
  for (let arrow = 0; arrow < arrows; arrow++)
    place(brush, { x: 21 + 11 * arrow + 2 * Math.sin(1.5 * time), isMirrored: true, size: 1.15 }, CHEVRON)
}

const BUBBLE: Drawing = [{ path: circle(0, 0, 3), fill: '#ffffff', stroke: '#3f9bf5', width: 1.3 }]

function pearlSprites({ state, phase }: Fight<State>, view: BoardView, motion: Motion): Sprite[] {
  if (!state.isOpen) return []
  const [board, side] = [boardOf(view.setup), sideOf(state)]
  const pearl = centreOf(board, pearlOf(state))
  const entry = state.whirlpool === undefined ? undefined : centreOf(board, state.whirlpool)
  const lively = (at: Point, reach: number, paint: (brush: Brush, time: number) => void): Sprite => ({
    layer: 'ground',
    area: areaAround(at, reach),
    movesUntil: movingUntil(view, motion),
    paint: (brush, now) =>
      paintAt(brush, at, () =>
        place(brush, { size: shareOf(entranceAt(view, motion, now), 0.5, 0.7) }, () =>
          paint(brush, stepAt(view, motion, now)),
        ),
      ),
  })
  const sprites = [
    lively(pearl, 1.1, (brush, time) => {
      paintGlow(brush, time, 1.1)
      paintDrawing(brush, PEARL)
    }),
    lively(entry ?? pearl, 2.2, (brush, time) => {
      if (entry) paintGlow(brush, time)
      // A second arrow would lie on the current, and seem to lead across it.
      place(brush, { angle: angleOf(side) }, () => paintWayIn(brush, time, phase === 1 ? 1 : 2))
    }),
  ]
  if (!entry) return sprites
  const cover = { x: pearl.x + OFFSET[side].x, y: pearl.y + OFFSET[side].y }
  const bubbles = Math.round(1.5 * Math.hypot(cover.x - entry.x, cover.y - entry.y))
  const trail: Sprite = {
    layer: 'tubes',
    key: `bubbles ${state.whirlpool} ${side}`,
    area: areaAlong([entry, cover], 0.3),
    paint(brush) {
      for (let bubble = 1; bubble < bubbles; bubble++) {
        const at = { x: mix(entry.x, cover.x, bubble / bubbles), y: mix(entry.y, cover.y, bubble / bubbles) }
        paintAt(brush, at, () => place(brush, { size: bubble % 2 ? 1 : 0.7 }, BUBBLE))
      }
    },
  }
  return [trail, ...sprites]
}

/** Water is drawn running to the right. */
const STREAM: Drawing = [
  filled(rectangle(-10.2, -5.8, 20.4, 11.6), WATER),
  stroked('M-10-5.8H10M-10 5.8H10', '#0f6385', 1.2),
]
const FOAM: Record<Attack['type'], Drawing> = {
  wave: [stroked('M-3-4Q2-2-1 0 2 2-3 4', '#ffffff', 1.8)],
  jet: [stroked('M-7-3h8M-1 3h8', '#ffffff', 1.6)],
}
const CREST: Drawing = [
  outlined('M-9-8H2V8H-9Q-5 0-9-8z', WATER),
  outlined('M1-9Q7-10 6.5-4.5 11-3 9 0 11 3 6.5 4.5 7 10 1 9-2 6 1 3.5-2 0 1-3.5-2-6 1-9z', '#ffffff'),
]

/** The water gathers at the head of its lane during the warning, and then rushes down it within a step. */
function waterSprites(attack: Attack, view: BoardView, motion: Motion): Sprite[] {
  const { type, way, length, since, lands } = attack
  if (view.steps + 1 >= lands + FLOW || view.outcome?.type === 'won') return []
  const from = centreOf(boardOf(view.setup), attack.from)
  const reach = isFlowing(attack, view) ? length - 1 : 0
  const paintLane = (brush: Brush, time: number) => {
    if (!isFlowing(attack, view))
      return place(brush, { x: 1.5 * Math.sin(3 * time), size: 0.6 + 0.5 * shareOf(time, since, lands - 2) }, CREST)
    const front = Math.round(reach * shareOf(time, lands - 2, lands - 1))
    for (let cell = 0; cell <= front; cell++) place(brush, { x: UNITS * cell }, STREAM)
    for (let cell = 0; cell < front; cell++) place(brush, { x: UNITS * (cell + ((1.4 * time) % 1)) }, FOAM[type])
    place(brush, { x: UNITS * front, size: 1.15 }, CREST)
  }
  return [
    {
      layer: 'ground',
      area: areaAlong([from, { x: from.x + reach * OFFSET[way].x, y: from.y + reach * OFFSET[way].y }], 0.7),
      movesUntil: movingUntil(view, motion),
      paint: (brush, now) =>
        paintAt(brush, from, () =>
          place(brush, { angle: angleOf(way) }, () => paintLane(brush, stepAt(view, motion, now))),
        ),
    },
  ]
}

export const barnacle: BossArt<State> = (fight, view, motion) => [
  ...fight.state.attacks.flatMap((attack) => waterSprites(attack, view, motion)),
  giantSprite(fight, view, motion),
  ...pearlSprites(fight, view, motion),
]
