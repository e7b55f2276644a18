import type { BoardView } from '../../../shared/play/board-view'
import { rowOf, type Cell } from '../../../shared/rules/board'
import type { Fight } from '../../../shared/rules/bosses/boss'
import { DAZZLED_FOR, type State } from '../../../shared/rules/bosses/murmur'
import { isAtStart } from '../../../shared/rules/game'
import type { Hazard } from '../../../shared/rules/items/boss'
import { boardOf } from '../../../shared/rules/setup'
import { RIVAL_SKINS } from '../../../shared/themes/sceneries'
import {
  arc,
  areaAlong,
  areaAround,
  areaOfBoard,
  centreOf,
  clamp,
  easeOut,
  line,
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
  spikes,
  stroked,
  type Drawing,
} from '../drawing'
import { isStriking } from '../items/hazard'
import { glideEndOf, type Motion } from '../motion'
import type { Sprite } from '../sprite'
import { defeatAt, entranceAt, movingUntil, stepAt, type BossArt } from './art'
import { between, hazardsOf, headAt, paintPiece, shareOf } from './animation'
import { beaconSprite, paintGlow, paintInDark, paintRays, SLOW_FRAME_MS, solidsInDark } from './lighting'

const { head: FUR, body: SCALES, marking: MARKING } = RIVAL_SKINS.murmur
const [VIOLET, PINK, GOLD, THROAT] = ['#7c68d9', '#ffc2de', '#ffd84a', '#5a1f4d']
const SILHOUETTE = '#453a8c'

// Her right half, which is mirrored for the left. A wing and an ear are drawn about their roots.
const WING_EDGE = 'M0-3Q10-20 24-21 38-16 43 3 36-2 31 8 24 1 18 11 11 4 0 10z'
const WING: Drawing = [
  filled(WING_EDGE, MARKING),
  filled('M24-21Q31-8 31 8 24 1 18 11 23-5 24-21z', VIOLET),
  filled('M24-21Q12-4 0 10V-3Q10-20 24-21z', VIOLET),
  stroked('M24-21Q31-8 31 8M24-21Q23-5 18 11', '#2e2266', 1),
  outline(WING_EDGE),
  ...cased('M0-3Q10-20 24-21l2-4', SCALES, 2),
]
const EAR: Drawing = [
  outlined('M-8 3Q-8-15 10-25 17-8 7 8z', VIOLET),
  filled('M-3 2Q-3-10 8-18 11-7 4 4z', PINK),
  stroked('M1-3l5 1M3-8l5 1', '#e58fb9', 1),
]
const TAIL = 'M0 6C-2 16 12 16 11 24S-8 33-12 26'
const BODY: Drawing = [
  ...cased('M-12 26q-3-5 2-7', SCALES, 4),
  ...cased(TAIL, SCALES, 9.5),
  stroked('M1 18l5 0 0-4.5M7.5 24l2 4 4-2M1 26.5l-3 3.5 3 3M-6 25l-3 2.5 1 3', MARKING, 1.5),
]
const SKULL = 'M0-21C13-21 20-13 20-4 20 6 11 12 0 12S-20 6-20-4C-20-13-13-21 0-21z'
const HEAD: Drawing = [
  filled(SKULL, SCALES),
  filled(ellipse(-1.5, -6, 18, 14.5), FUR),
  outline(SKULL),
  stroked('M-3.5-18.5L0-16l3.5-2.5', MARKING, 1.6),
  shine('M-15-11q2-5 6-6.5'),
  filled(ellipse(-13.5, 2.5, 3.4, 2.2) + ellipse(13.5, 2.5, 3.4, 2.2), '#ff9fca'),
  filled(circle(-1.6, 0, 0.7) + circle(1.6, 0, 0.7), INK),
]

const EYEBALLS = ellipse(-8, -7, 6, 6.5) + ellipse(8, -7, 6, 6.5)
const LASHES = stroked('M-13.5-10l-3.5-2M13.5-10l3.5-2', INK, 1.4)
const OPEN_EYES: Drawing = [
  outlined(EYEBALLS, '#fff6c9'),
  filled(ellipse(-7, -6, 2.8, 4) + ellipse(7, -6, 2.8, 4), INK),
  filled(circle(-8, -7.5, 1.1) + circle(6, -7.5, 1.1), '#ffffff'),
  LASHES,
]
/** Her lids slant further with each phase. */
const lids = (slant: number): Drawing => [
  outlined(`M-14-9Q-13-14-8-14T-2 ${slant - 9}zM14-9Q13-14 8-14T2 ${slant - 9}z`, VIOLET),
]
const fangs = (y: number) => ({
  ...outlined(`M-6 ${y}l1.7 4.5L-2.5 ${y}zM6 ${y}l-1.7 4.5L2.5 ${y}z`, '#ffffff'),
  width: 0.9,
})
const SMIRK: Drawing = [fangs(5), stroked('M-8 3.5Q0 7.5 8 3.5', INK, 1.4)]
const SHUT_TIGHT = stroked('M-13-11l9 4-9 4M13-11L4-7l9 4', INK, 2)
const FACES = {
  sly: [...OPEN_EYES, ...lids(0), ...SMIRK],
  cross: [...OPEN_EYES, ...lids(2.5), ...SMIRK],
  furious: [...OPEN_EYES, ...lids(4), fangs(5), stroked('M-8 6.5Q0 2.5 8 6.5', INK, 1.4)],
  singing: [
    stroked('M-14-8q5.5 6 11 0M14-8Q8.5-2 3-8M-12.5-6.5l-2.5 2.5M12.5-6.5l2.5 2.5', INK, 1.7),
    outlined(ellipse(0, 6, 3.6, 4), THROAT),
    filled(ellipse(0, 8, 2, 1.3), PINK),
  ],
  startled: [
    outlined(EYEBALLS, '#fff6c9'),
    filled(circle(-7.5, -7, 1.5) + circle(7.5, -7, 1.5), INK),
    LASHES,
    outlined(ellipse(0, 6.5, 2.4, 2.6), THROAT),
  ],
  inhaling: [
    ...OPEN_EYES,
    ...lids(4),
    outlined(circle(-13, 4, 6) + circle(13, 4, 6), '#ff9fca'),
    outlined(circle(0, 6, 1.8), THROAT),
  ],
  screeching: [
    SHUT_TIGHT,
    outlined('M-9 2Q0 0 9 2 10 16 0 16T-9 2z', THROAT),
    filled(ellipse(0, 12.5, 4.5, 2.5), PINK),
    fangs(1.8),
  ],
  dazzled: [
    outlined(EYEBALLS, '#ffffff'),
    stroked(
      'M-8-7a1 1 0 0 1 2 0 2 2 0 0 1-4 0 3 3 0 0 1 6 0 4 4 0 0 1-7 2.6M8-7a1 1 0 0 1 2 0 2 2 0 0 1-4 0 3 3 0 0 1 6 0 4 4 0 0 1-7 2.6',
      INK,
      1,
    ),
    outlined('M-6 8q1-5 6-5t6 5q-6-2-12 0z', THROAT),
  ],
  content: [stroked('M-13-5q5-7 10 0M13-5Q8-12 3-5', INK, 1.7), ...SMIRK],
} satisfies Record<string, Drawing>
const MOODS = ['sly', 'cross', 'furious'] as const
const GLOWING_EYES: Drawing = [filled('M-14-10L-2.5-6Q-9 2-14-10zM14-10L2.5-6Q9 2 14-10z', '#fff08a')]
const SUNGLASSES: Drawing = [
  outlined('M-19-13H19l-2 4Q16 0 9 0T2-8H-2Q-2 0-9 0T-17-9z', '#2a2140'),
  stroked('M-13-5l4-5M-9-4l2-2.5M6-5l4-5M10-4l2-2.5', '#ffffffb0', 1.2),
]

const LANTERN: Drawing = [
  ...cased('M-3.5-7a3.5 4 0 0 1 7 0', '#c98a3c', 0.9),
  outlined('M-4.5-5h9Q8 1 4.5 7h-9Q-8 1-4.5-5z', '#fff3a0'),
  filled('M0-3Q4 2 2.2 4.5H-2.2Q-4 2 0-3z', '#ff9a1f'),
  outlined(rectangle(-5.5, -7.5, 11, 3, 1.2) + rectangle(-5.5, 6.5, 11, 3, 1.2), '#c98a3c'),
]
const NOTE: Drawing = [...cased('M2 4V-7q2 3.5 5 4', GOLD, 1.4), outlined(ellipse(-0.8, 4.5, 3.6, 2.9), GOLD)]
const SPARK: Drawing = [outlined(spikes(5, 2.2, 5), GOLD)]
const SPIKE = 'M-8-24l4-3 5 2 4-2 3.5 3Q5-6 0 5-5-8-8-24z'
const STALACTITE: Drawing = [
  filled(SPIKE, '#c9b4f0'),
  filled('M1-25l4-2 3.5 3Q5-6 0 5z', '#8f78c4'),
  outline(SPIKE),
  shine('M-4.5-21l1.5 8'),
]
const RUBBLE: Drawing = [outlined('M-13 8l2-6 5 2v5zM13 7l-2-6-5 3 1 5z', '#8f78c4')]

/** How she looks at one moment. `wings` is the angle by which they are raised, and `ears` that by which they droop. */
interface Figure {
  at: Point
  size: number
  face: keyof typeof FACES
  wings: number
  ears?: number
  tilt?: number
  opacity?: number
}

/** How far she reaches from her centre at size 1, in cells. */
const REACH = 2.9
const HALL_SIZE = 1.45

const silhouettes = new WeakMap<Drawing, Drawing>()

function silhouetteOf(drawing: Drawing): Drawing {
  const dimmed = () =>
    drawing.map((shape) => ({ ...shape, fill: shape.fill && SILHOUETTE, stroke: shape.stroke && SILHOUETTE }))
  return silhouettes.get(drawing) ?? silhouettes.set(drawing, dimmed()).get(drawing)!
}

/** `more` is painted about her centre, at her size. */
function paintFigure(brush: Brush, figure: Figure, isSilhouette = false, more?: () => void): void {
  const { ctx } = brush
  const { at, size, face, wings, ears = 0, tilt = 0, opacity = 1 } = figure
  const paint = (drawing: Drawing) => paintDrawing(brush, isSilhouette ? silhouetteOf(drawing) : drawing)
  const paintPair = (drawing: Drawing, x: number, y: number, angle: number) => {
    for (const side of [-1, 1])
      paintAt(brush, { x: side * x, y }, () => {
        ctx.scale(side, 1)
        ctx.rotate(angle)
        paint(drawing)
      })
  }
  paintAt(brush, at, () => {
    ctx.globalAlpha = opacity
    ctx.scale(size, size)
    ctx.rotate(tilt)
    paintPair(WING, 0.35, 0.55, -wings)
    paint(BODY)
    paintPair(EAR, 0.55, -0.85, ears)
    paint(HEAD)
    paintDrawing(brush, isSilhouette ? GLOWING_EYES : FACES[face])
    more?.()
  })
}

function paintDizziness(brush: Brush, time: number): void {
  for (let spark = 0; spark < 4; spark++) {
    const angle = time + (spark * TURN) / 4
    paintPiece(brush, SPARK, { x: 1.2 * Math.cos(angle), y: -1.25 + 0.3 * Math.sin(angle) }, 0.9)
  }
}

/** Her place at a perch, far enough from the edges for her face to be seen whole. */
function placeAt(view: BoardView, perch: Cell): Point {
  const { x, y } = centreOf(boardOf(view.setup), perch)
  return { x: clamp(x, 1.2, view.width - 1.2), y: clamp(y, 1.8, view.height - 1) }
}

/** She drops from the roof wrapped in her wings, turns upright and throws them open. */
function entranceSprite({ state }: Fight<State>, view: BoardView, motion: Motion): Sprite {
  const home = placeAt(view, state.perch)
  return {
    layer: 'air',
    area: { ...areaAround(home, 6), top: -1 },
    movesUntil: movingUntil(view, motion),
    paint(brush, now) {
      const share = entranceAt(view, motion, now)
      const [dropped, turned, opened] = [
        shareOf(share, 0, 0.35),
        shareOf(share, 0.35, 0.6),
        shareOf(share, 0.55, 0.8),
      ].map(easeOut)
      const at = between({ x: home.x, y: 1 }, home, dropped)
      if (share > 0.55 && share < 1)
        paintAt(brush, at, () => paintSong(brush, 14 * share, 5.5 * opened, 1 - shareOf(share, 0.85, 1)))
      paintFigure(brush, {
        at,
        size: mix(0.3, 1, dropped) * mix(1, HALL_SIZE, opened),
        face: opened > 0 ? 'sly' : 'singing',
        wings: mix(-1.2, 0.15, opened),
        tilt: (1 - turned) * (TURN / 2),
      })
    },
  }
}

/** The lantern's flash throws her clear of the head. She reels, large, and is gone before the snake moves on. */
function flinchSprite({ hit }: Fight<State>, view: BoardView, motion: Motion): Sprite {
  const [roost, head] = [placeAt(view, hit!.cell), headAt(view, motion, Infinity)]
  const at = { x: head.x + (head.x < view.width / 2 ? 3.1 : -3.1), y: clamp(head.y, 3, view.height - 2.4) }
  return {
    layer: 'news',
    area: areaAlong([at, head], 4.3),
    movesUntil: glideEndOf(motion),
    paint(brush, now) {
      const time = stepAt(view, motion, now) - hit!.at + 1
      const [burst, left] = [easeOut(shareOf(time, 0, 1)), 1 - shareOf(time, 3, DAZZLED_FOR)]
      paintAt(brush, head, () => paintRays(brush, [`${GOLD}60`], 12, 4 * burst * left, 0.08 * time))
      const figure = {
        at: between(roost, at, burst),
        size: mix(0.9, 1.35, burst) * left,
        wings: 0.75,
        ears: 0.4,
        tilt: 0.2 * Math.sin(2 * time),
      }
      paintFigure(brush, { ...figure, face: 'dazzled' }, false, () => paintDizziness(brush, time))
      paintPiece(brush, LANTERN, between(head, at, 0.33), 1.5 * left)
    },
  }
}

/** While the lantern lies unfetched she is a shape in the dark, and shows herself to screech. */
function flightSprites({ state, phase }: Fight<State>, view: BoardView, motion: Motion): Sprite[] {
  const [from, to] = [placeAt(view, state.left.cell), placeAt(view, state.perch)]
  const screech = hazardsOf(view, 'screech').at(0)
  const isFlying = view.steps < state.left.at + 3
  const figureAt = (now: number): Figure => {
    const time = stepAt(view, motion, now)
    const at = between(from, to, easeOut(shareOf(time, state.left.at - 1, state.left.at + 2)))
    const head = headAt(view, motion, now)
    // She is in the air, and must hide nothing from a snake that passes under her.
    const opacity = mix(0.3, 1, shareOf(Math.hypot(at.x - head.x, at.y - head.y), 2, 3.5))
    const size = mix(HALL_SIZE, 0.85, shareOf(time, 0, 4))
    const figure = { at, size, opacity, wings: 0.1 + 0.35 * Math.sin(2.2 * time) }
    if (!screech) return { ...figure, face: MOODS[phase] }
    if (isStriking(screech, view))
      return { ...figure, size: 1.05, face: 'screeching', wings: 0.6, tilt: 0.06 * Math.sin(14 * time) }
    return {
      ...figure,
      size: mix(0.85, 1.05, shareOf(time, screech.since, screech.from - 2)),
      face: 'inhaling',
      ears: -0.2,
    }
  }
  const sprite = {
    area: areaAlong(isFlying ? [from, to] : [to], REACH * (view.steps - view.startedAt < 5 ? HALL_SIZE : 1.05)),
    movesUntil: glideEndOf(motion),
  }
  const lit: Sprite = {
    ...sprite,
    layer: screech ? 'news' : 'tops',
    paint: (brush, now) => paintFigure(brush, figureAt(now)),
  }
  if (screech) return [lit]
  return [
    lit,
    {
      ...sprite,
      layer: 'news',
      paint: (brush, now) => paintInDark(brush, () => paintFigure(brush, figureAt(now), true)),
    },
  ]
}

/** Her true song: whole golden rings, with notes on them. */
function paintSong(brush: Brush, time: number, reach: number, opacity = 1): void {
  for (let ring = 0; ring < 3; ring++) {
    const spread = (time / 9 + ring / 3) % 1
    const radius = mix(0.15, 1, spread) * reach
    brush.ctx.globalAlpha = opacity * Math.min(1, 2.5 * (1 - spread))
    arc(brush, inTheme(GOLD, brush.theme), 0.13, radius, 0, TURN)
    for (let note = 0; note < 3; note++) {
      const angle = 0.7 * ring + (note * TURN) / 3 + 0.5 * spread
      paintPiece(brush, NOTE, { x: radius * Math.cos(angle), y: radius * Math.sin(angle) }, 0.6 + 0.6 * spread)
    }
  }
  brush.ctx.globalAlpha = 1
}

/** A false echo: cold, broken rings, with no notes. */
function paintFalseEcho(brush: Brush, time: number): void {
  brush.ctx.setLineDash([0.22, 0.36])
  for (let ring = 0; ring < 3; ring++) {
    const spread = (time / 9 + ring / 3) % 1
    brush.ctx.globalAlpha = Math.min(1, 2.5 * (1 - spread))
    arc(brush, inTheme('#7fa6d9', brush.theme), 0.1, mix(0.3, 2.2, spread), 0, TURN)
  }
}

/** While the snake has the lantern she hangs at her roost under the darkness, where only its light finds her. */
function huntSprites({ state }: Fight<State>, view: BoardView, motion: Motion): Sprite[] {
  const [former, roost] = [placeAt(view, state.left.cell), placeAt(view, state.perch)]
  const movesUntil = glideEndOf(motion)
  const about = (at: Point, reach: number, paint: (brush: Brush, time: number) => void): Sprite => ({
    layer: 'news',
    area: areaAround(at, reach),
    movesUntil,
    frameMs: SLOW_FRAME_MS,
    paint: (brush, now) => paintAt(brush, at, () => paint(brush, Math.max(0, stepAt(view, motion, now)))),
  })
  const head = headAt(view, motion, Infinity)
  const isFound = Math.hypot(head.x - roost.x, head.y - roost.y) < 3.7
  const singer = about(roost, REACH, (brush, time) => {
    const pose = { at: { x: 0, y: 0 }, size: 0.9, tilt: 0.1 * Math.sin(0.7 * time) }
    paintFigure(
      brush,
      isFound
        ? { ...pose, face: 'startled', wings: 0.5, ears: -0.2, opacity: 0.9 }
        : { ...pose, face: 'singing', wings: -0.2 },
    )
  })
  const leaving = about(former, 2 * REACH, (brush, time) => {
    const gone = shareOf(time, state.left.at - 1, state.left.at + 2)
    const way = Math.atan2(roost.y - former.y, roost.x - former.x)
    const at = { x: 3 * gone * Math.cos(way), y: 3 * gone * Math.sin(way) }
    paintFigure(brush, {
      at,
      size: mix(0.9, 0.4, gone),
      face: 'content',
      wings: 0.5 * Math.sin(5 * time),
      opacity: 1 - gone,
    })
  })
  const lantern: Sprite = {
    layer: 'numbers',
    area: areaAlong([headAt(view, motion, Infinity, 1)], 2.3),
    movesUntil,
    paint(brush, now) {
      const { x, y } = headAt(view, motion, now, 1)
      paintAt(brush, { x, y: y - 0.15 }, () => {
        paintGlow(brush, GOLD, 1)
        brush.ctx.rotate(0.2 * Math.sin(stepAt(view, motion, now)))
        paintDrawing(brush, LANTERN)
      })
    },
  }
  return [
    { ...singer, layer: isFound ? 'news' : 'tops' },
    lantern,
    ...(view.steps < state.left.at + 3 ? [leaving] : []),
    ...state.falseEchoes.map((cell) => about(placeAt(view, cell), 2.3, paintFalseEcho)),
    ...(isFound ? [] : [about(roost, 4.3, (brush, time) => paintSong(brush, time, 3.4))]),
  ]
}

/** Waves of sound race down the lane from her end of it. They are wider than the lane, to show round its red tiles. */
function screechSprites({ state }: Fight<State>, view: BoardView, motion: Motion): Sprite[] {
  const lane = hazardsOf(view, 'screech').filter((hazard) => isStriking(hazard, view))
  const board = boardOf(view.setup)
  const source = centreOf(board, state.perch)
  const isRow = lane.every(({ cell }) => rowOf(board, cell) === rowOf(board, state.perch))
  const angle = isRow ? (source.x < 1 ? 0 : TURN / 2) : source.y < 1 ? TURN / 4 : -TURN / 4
  return lane.map(({ cell }) => ({
    layer: 'news',
    area: areaAround(centreOf(board, cell), 1.3),
    movesUntil: glideEndOf(motion),
    paint: (brush, now) =>
      paintAt(brush, centreOf(board, cell), () => {
        brush.ctx.rotate(angle)
        brush.ctx.translate(((2 * stepAt(view, motion, now)) % 1) - 1.2, 0)
        arc(brush, inTheme(INK, brush.theme), 0.26, 1.1, -0.9, 0.9)
        arc(brush, inTheme('#ffffff', brush.theme), 0.15, 1.1, -0.9, 0.9)
      }),
  }))
}

/** It shakes above its cell, drops, and stands in the floor for as long as the cell is deadly. */
function stalactiteSprite(hazard: Hazard, view: BoardView, motion: Motion): Sprite {
  const { x, y } = centreOf(boardOf(view.setup), hazard.cell)
  const hasLanded = view.steps >= hazard.from
  return {
    layer: 'news',
    area: { left: x - 0.8, right: x + 0.8, top: y - 2.6, bottom: y + 0.6 },
    ...(hasLanded ? { key: `stalactite ${hazard.cell}` } : { movesUntil: glideEndOf(motion) }),
    paint(brush, now) {
      const time = stepAt(view, motion, now)
      const fallen = shareOf(time, hazard.from - 2, hazard.from - 1) ** 2
      if (fallen === 1) paintPiece(brush, RUBBLE, { x, y }, 1)
      const at = { x: x + 0.05 * (1 - fallen) * Math.sin(12 * time), y: y - 1.1 * (1 - fallen) }
      paintPiece(brush, STALACTITE, at, mix(0.7, 1, fallen))
    },
  }
}

const GARLAND_LANTERNS = 7

/** She tumbles to the middle of the hall, lanterns are lit across it one by one, and dark glasses come down on her nose. */
function defeatSprite({ hit }: Fight<State>, view: BoardView, motion: Motion): Sprite {
  const middle = { x: view.width / 2, y: view.height / 2 }
  const garlandAt = (along: number): Point => ({ x: along * view.width, y: 0.3 + 7 * along * (1 - along) })
  return {
    layer: 'air',
    area: areaOfBoard(boardOf(view.setup), 1),
    movesUntil: movingUntil(view, motion),
    paint(brush, now) {
      const share = defeatAt(view, motion, now)
      const [tumbled, lit, calmed] = [
        easeOut(shareOf(share, 0.05, 0.45)),
        shareOf(share, 0.3, 0.75),
        easeOut(shareOf(share, 0.65, 0.85)),
      ]
      const at = between(placeAt(view, hit!.cell), middle, tumbled)
      paintAt(brush, at, () => paintRays(brush, [`${GOLD}70`], 14, mix(2, 6.5, tumbled), share))
      if (lit > 0)
        line(
          brush,
          inTheme(INK, brush.theme),
          0.07,
          Array.from({ length: 25 }, (_, point) => garlandAt((lit * point) / 24)),
        )
      for (let index = 1; index <= GARLAND_LANTERNS; index++) {
        const along = index / (GARLAND_LANTERNS + 1)
        const [{ x, y }, size] = [garlandAt(along), easeOut(shareOf(lit, along, along + 0.12))]
        paintAt(brush, { x, y: y + 0.7 }, () => paintGlow(brush, GOLD, 1.2 * size))
        paintPiece(brush, LANTERN, { x, y: y + 0.7 }, 1.3 * size)
      }
      const figure = {
        at,
        size: mix(1, 1.8, tumbled),
        wings: mix(0.6, -0.1, calmed),
        ears: 0.5 * (1 - calmed),
        tilt: 2 * TURN * tumbled - 0.1 * calmed,
      }
      paintFigure(brush, { ...figure, face: calmed === 1 ? 'content' : 'dazzled' }, false, () => {
        if (calmed < 1) paintDizziness(brush, 16 * share)
        if (calmed > 0) paintPiece(brush, SUNGLASSES, { x: 0, y: -3 * (1 - calmed) }, 1)
      })
    },
  }
}

function bodySprites(fight: Fight<State>, view: BoardView, motion: Motion): Sprite[] {
  if (isAtStart(view)) return [entranceSprite(fight, view, motion)]
  if (fight.hit && view.steps < fight.hit.at + DAZZLED_FOR) return [flinchSprite(fight, view, motion)]
  return (fight.state.lantern === undefined ? huntSprites : flightSprites)(fight, view, motion)
}

export const murmur: BossArt<State> = (fight, view, motion) => {
  if (view.outcome?.type === 'won') return [defeatSprite(fight, view, motion)]
  const { lantern } = fight.state
  const paintLantern = (brush: Brush) => paintPiece(brush, LANTERN, { x: 0, y: 0 }, 1.15)
  return [
    solidsInDark(boardOf(view.setup), view.walls),
    ...screechSprites(fight, view, motion),
    ...bodySprites(fight, view, motion),
    ...hazardsOf(view, 'stalactite').map((hazard) => stalactiteSprite(hazard, view, motion)),
    ...(lantern === undefined ? [] : [beaconSprite(view, motion, lantern, paintLantern)]),
  ]
}
