import type { BoardView } from '../../../shared/play/board-view'
import { rowOf, type Cell } from '../../../shared/rules/board'
import type { Fight } from '../../../shared/rules/bosses/boss'
import { CHANGES_FOR, LAYOUTS, RING, THRONE, type State } from '../../../shared/rules/bosses/lodestar'
import { isAtStart } from '../../../shared/rules/game'
import type { Hazard } from '../../../shared/rules/items/boss'
import { boardOf } from '../../../shared/rules/setup'
import { SCENERIES } from '../../../shared/rules/stage-format/stage'
import { RIVAL_SKINS, staged } from '../../../shared/themes/sceneries'
import type { Theme } from '../../../shared/themes/theme'
import {
  arc,
  areaAlong,
  areaAround,
  areaOfBoard,
  box,
  centreOf,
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
  shine,
  spikes,
  square,
  stroked,
  type Drawing,
} from '../drawing'
import { isStriking } from '../items/hazard'
import { cageArt, keyDrawing } from '../items/locks'
import { glideEndOf, type Motion } from '../motion'
import { paintScenery } from '../scenery'
import { cellSprite, tagSprite, type Sprite } from '../sprite'
import { defeatAt, entranceAt, movingUntil, stepAt, type BossArt } from './art'
import { between, hazardsOf, headAt, paintPiece, shareOf } from './animation'
import { beaconSprite, paintGlow, paintRays, SLOW_FRAME_MS, solidsInDark } from './lighting'

const { head: GOLD, body: AMBER } = RIVAL_SKINS.lodestar
const [ROYAL, PALE_GOLD, LIPS] = ['#6a4fc4', '#fff0b0', '#c22e4e']
/** By world. */
const JEWEL_COLOURS = ['#5fd13a', '#22c3d6', '#f0452f', '#7fb2ff', '#b45cf0', '#ff8fc7']

const onCircle = (radius: number, angle: number): Point => ({
  x: radius * Math.sin(angle),
  y: -radius * Math.cos(angle),
})

const HALO: Drawing = [
  outlined(spikes(16, 27, 33), '#b9a8f5'),
  outlined(circle(0, 0, 27), '#3b2a8c'),
  filled(
    Array.from({ length: 12 }, (_, star) => onCircle(23.5, (star * TURN) / 12))
      .map(({ x, y }) => circle(x, y, 0.9))
      .join(''),
    '#ffffff',
  ),
]
const COILS: Drawing = [
  ...cased('M-20 22Q0 29 20 22', AMBER, 10),
  ...cased('M20 22q7-3 5.5-11', AMBER, 4.5),
  filled(
    [-16, -5.5, 5.5, 16].map((x) => `M${x} ${25.5 - x ** 2 / 90}m0-3l1 2 2 1-2 1-1 2-1-2-2-1 2-1z`).join(''),
    '#ffffff',
  ),
  outlined('M-17 10q-4 8 3 9 2 5 8 2.5 6 4 12 0 6 2.5 8-2.5 7-1 3-9z', '#ffffff'),
  stroked('M-11 16.5v1.5M0 20v1.5M11 16.5v1.5', INK, 1.3),
]
const SKULL = 'M0-14C12-14 19-7 19 2 19 11 10 17 0 17S-19 11-19 2C-19-7-12-14 0-14z'
const HEAD: Drawing = [
  filled(SKULL, AMBER),
  filled(ellipse(-1.5, 0.5, 17, 14), GOLD),
  outline(SKULL),
  filled(ellipse(-13, 7.5, 3.2, 2) + ellipse(13, 7.5, 3.2, 2), '#ff8a5c'),
  filled(circle(-1.5, 6, 0.65) + circle(1.5, 6, 0.65), INK),
]
const EYEBALLS = ellipse(-7.5, -1, 5.5, 5.8) + ellipse(7.5, -1, 5.5, 5.8)
const LASHES = stroked('M-12.5-3l-4-2.5M-13-.5l-3.5-.5M12.5-3l4-2.5M13-.5l3.5-.5', INK, 1.2)
const eyes = (slant: number): Drawing => [
  outlined(EYEBALLS, '#ffffff'),
  filled(circle(-7, 0.5, 3.2) + circle(7, 0.5, 3.2), '#3b2a8c'),
  filled(circle(-8, 0.5, 1) + circle(6, 0.5, 1), '#ffffff'),
  outlined(`M-13-2.5Q-12-7.2-7.5-7.2T-2 ${slant - 2.5}zM13-2.5Q12-7.2 7.5-7.2T2 ${slant - 2.5}z`, '#9d86ee'),
  LASHES,
]
const SMILE = outlined('M-5.5 9.5Q0 11.5 5.5 9.5 3 14 0 14T-5.5 9.5z', LIPS)
const TONGUE = cased('M0 12v5l-2 2.5M0 17l2 2.5', '#ff5c7a', 1)
const FACES = {
  serene: [...eyes(0), ...TONGUE, stroked('M-7 9Q0 13.5 7 9', INK, 1.4)],
  stern: [...eyes(1.5), outlined('M-4.5 11.5Q0 8.5 4.5 11.5 0 14.5-4.5 11.5z', LIPS)],
  furious: [...eyes(3), outlined('M-6 13.5Q-5 9 0 9T6 13.5z', '#ffffff'), stroked('M-2 9.5v4M2 9.5v4', INK, 0.8)],
  casting: [
    outlined(EYEBALLS, '#ffffff'),
    filled(
      'M-7.5-6l1.4 3.6L-2.5-1l-3.6 1.4L-7.5 4l-1.4-3.6L-12.5-1l3.6-1.4zM7.5-6l1.4 3.6L12.5-1 8.9.4 7.5 4 6.1.4 2.5-1l3.6-1.4z',
      '#e8321e',
    ),
    LASHES,
    outlined(ellipse(0, 11.5, 4, 3), LIPS),
  ],
  worried: [
    outlined(EYEBALLS, '#ffffff'),
    filled(circle(-7, -1, 1.6) + circle(7, -1, 1.6), INK),
    LASHES,
    stroked('M-5 12q1.7-2.5 3.3 0t3.4 0T5 12', INK, 1.4),
    outlined('M17-8q4 6 0 6t0-6z', '#9fe0ff'),
  ],
  struck: [stroked('M-12-5l8 4-8 4M12-5L4-1l8 4', INK, 2), outlined(ellipse(0, 11.5, 5, 4), LIPS)],
  glad: [stroked('M-12.5 1q5-7 10 0M12.5 1q-5-7-10 0M-12-.5l-3.5-2M12-.5l3.5-2', INK, 1.7), SMILE],
} satisfies Record<string, Drawing>
const MOODS = ['serene', 'stern', 'furious'] as const

/** The crown is drawn about the middle of its brim. Its six points each hold a jewel, at these places in cells. */
const SETTINGS: Point[] = [
  [-21, -11],
  [-13, -15],
  [-4.5, -17.5],
  [4.5, -17.5],
  [13, -15],
  [21, -11],
].map(([x, y]) => ({ x: x / 20, y: y / 20 }))
const CROWN: Drawing = [
  outlined('M-15 2L-21-11l7.5 5 .5-9 5.5 7.5 3-10L0-8l4.5-9.5 3 10L13-15l.5 9 7.5-5-6 13Q0-1-15 2z', PALE_GOLD),
  ...cased('M-14.5 1Q0-2 14.5 1', ROYAL, 2),
  filled(SETTINGS.map(({ x, y }) => circle(20 * x, 20 * y, 1.8)).join(''), INK),
]
const BRIM = { x: 0, y: -0.56 }
const JEWEL_EDGE = 'M0-5l4.2 2.5v5L0 5l-4.2-2.5v-5z'
const JEWELS = JEWEL_COLOURS.map((colour): Drawing => [
  filled(JEWEL_EDGE, colour),
  filled('M0-5l4.2 2.5L0 0l-4.2-2.5z', '#ffffff80'),
  { ...outline(JEWEL_EDGE), width: 1.1 },
])
const STAR: Drawing = [outlined(spikes(5, 5, 10.5), '#fff36b'), shine('M-2.5-2.5L-.5-6')]
const BURNING_STAR: Drawing = [
  outlined(spikes(8, 7, 14), '#ff7a1f'),
  filled(spikes(8, 4, 8.5), '#ffe98a'),
  filled(circle(0, 0, 3), '#ffffff'),
]
/** From the outside in, with their widths in cells. */
const BEAM_BANDS = [
  ['#ff7a1fc0', 1.2],
  ['#ffe98a', 0.6],
  ['#ffffff', 0.3],
] as const
const SCEPTRE = cased('M0 0v-20', '#ffffff', 1.4)
const SOCKET: Drawing = [
  { path: square(8.6, 4), fill: '#fff3a0b0', stroke: '#c98a14', width: 1.2 },
  stroked(spikes(5, 2.6, 5.6), '#c98a14', 1.2),
]

/** How she looks at one moment. `jewels` is the first that she still has, and `sceptre` how far it is raised, from 0 to 1. */
interface Figure {
  size: number
  face: keyof typeof FACES
  time: number
  jewels: number
  sceptre?: number
  tilt?: number
  isCrownless?: boolean
}

/** How far she reaches from her centre at size 1, in cells. */
const REACH = 2.2
/** Leaves her jewels clear of a body that lies above her. */
const HEAD_SIZE = 0.94

function paintCrown(brush: Brush, first: number, pulse = 0): void {
  paintDrawing(brush, CROWN)
  for (let jewel = JEWELS.length - 1; jewel >= first; jewel--)
    paintPiece(brush, JEWELS[jewel], SETTINGS[jewel], jewel === first ? 1 + pulse : 0.9)
}

function paintFigure(brush: Brush, { size, face, time, jewels, sceptre = 0, tilt = 0, isCrownless }: Figure): void {
  const { ctx } = brush
  paintAt(brush, { x: 0, y: 0 }, () => {
    ctx.scale(size, size)
    paintAt(brush, { x: 0, y: 0 }, () => {
      ctx.rotate(0.04 * time)
      paintDrawing(brush, HALO)
    })
    paintDrawing(brush, COILS)
    paintAt(brush, { x: 1.27, y: 0.75 - 0.3 * sceptre }, () => {
      paintDrawing(brush, SCEPTRE)
      ctx.translate(0, -1)
      if (sceptre > 0) paintGlow(brush, '#ffffff', 0.85 * sceptre)
      ctx.rotate(sceptre * time)
      paintPiece(brush, STAR, { x: 0, y: 0 }, 0.55 + 0.35 * sceptre)
    })
    ctx.translate(0, 0.08 + 0.03 * Math.sin(0.8 * time))
    ctx.scale(HEAD_SIZE, HEAD_SIZE)
    ctx.rotate(tilt)
    paintDrawing(brush, HEAD)
    paintDrawing(brush, FACES[face])
    if (!isCrownless) paintAt(brush, BRIM, () => paintCrown(brush, jewels, 0.25 + 0.12 * Math.sin(time)))
  })
}

const throneOf = (view: BoardView): Point => centreOf(boardOf(view.setup), THRONE)

const wallsOf = (world: number): Cell[] =>
  [...LAYOUTS[world]].flatMap(([cell, [{ kind }]]) => (kind === 'wall' ? [cell] : []))

/** The floors of the two latest worlds, with their walls. Painting one takes too long to do in every frame. */
let floors: { theme: Theme; pixel: number; world: number; picture: OffscreenCanvas }[] = []

const themeOf = (theme: Theme, world: number): Theme => staged(theme, { scenery: SCENERIES[world], rows: [] })

function floorOf({ theme, board, pixel }: Brush, view: BoardView, world: number): OffscreenCanvas {
  const known = floors.find((floor) => floor.theme === theme && floor.pixel === pixel && floor.world === world)
  if (known) return known.picture
  const picture = new OffscreenCanvas(Math.round(board.width / pixel), Math.round(board.height / pixel))
  const ctx = picture.getContext('2d')!
  ctx.scale(1 / pixel, 1 / pixel)
  ctx.lineCap = ctx.lineJoin = 'round'
  paintScenery({ ctx, theme: themeOf(theme, world), board, pixel }, [...view.walls, ...wallsOf(world)])
  floors = [...floors.slice(-1), { theme, pixel, world, picture }]
  return picture
}

const paintFloor = (brush: Brush, view: BoardView, world: number): void =>
  brush.ctx.drawImage(floorOf(brush, view, world), 0, 0, view.width, view.height)

/** The world's own floor and walls, in place of the sky and of plain boulders. A wall that has yet to appear is faint. */
function worldSprites({ hits: world, state: { pending } }: Fight<State>, view: BoardView): Sprite[] {
  const board = boardOf(view.setup)
  const paintWall = (cell: Cell) => (brush: Brush) => {
    const { x, y } = centreOf(board, cell)
    const { ctx, theme, pixel } = brush
    if (pending.includes(cell)) return box(brush, `${themeOf(theme, world).ground[0]}b8`, x - 0.5, y - 0.5, 1)
    const [left, top, side] = [x - 0.5, y - 0.5, 1].map((length) => Math.round(length / pixel))
    ctx.drawImage(floorOf(brush, view, world), left, top, side, side, x - 0.5, y - 0.5, 1, 1)
  }
  return [
    {
      layer: 'floor',
      key: `world ${world}`,
      area: areaOfBoard(board),
      paint: (brush) => paintFloor(brush, view, world),
    },
    ...wallsOf(world).map((cell): Sprite => ({
      layer: pending.includes(cell) ? 'floor' : 'food',
      key: `wall ${world} ${cell} ${pending.includes(cell)}`,
      area: areaAround(centreOf(board, cell), 0.5),
      paint: paintWall(cell),
    })),
  ]
}

/** Covers the board with that world, except for a circle round her that grows with `share`. */
function paintFormerWorld(brush: Brush, view: BoardView, world: number, share: number, rim: string): void {
  if (share >= 1) return
  const { ctx } = brush
  const [{ x, y }, radius] = [throneOf(view), mix(2, Math.hypot(view.width, view.height) / 2, share)]
  paintAt(brush, { x: 0, y: 0 }, () => {
    ctx.beginPath()
    ctx.rect(0, 0, view.width, view.height)
    ctx.clip()
    ctx.moveTo(x + radius, y)
    ctx.arc(x, y, radius, 0, TURN)
    ctx.clip('evenodd')
    paintFloor(brush, view, world)
    ctx.translate(x, y)
    arc(brush, inTheme(rim, brush.theme), 0.9, radius, 0, TURN)
    arc(brush, inTheme('#ffffff', brush.theme), 0.35, radius, 0, TURN)
  })
}

/** In the dark the walls show faintly, and her own light falls on her cage. */
function darkSprites(view: BoardView, motion: Motion): Sprite[] {
  const walls = view.items.flatMap(({ kind, cell }) => (kind === 'wall' ? [cell] : []))
  const cage = view.items.flatMap((item) => (item.kind === 'cage' ? cageArt(item, view, motion) : []))
  return [
    solidsInDark(boardOf(view.setup), [...view.walls, ...walls]),
    ...cage.map((sprite): Sprite => ({ ...sprite, layer: 'news' })),
  ]
}

/** What holds the cage shut: each prize beckons, at the end of a chain that runs to it. */
function prizeSprites({ hits: world, state }: Fight<State>, view: BoardView, motion: Motion): Sprite[] {
  const throne = throneOf(view)
  const isDark = view.light !== undefined
  return state.prizes.flatMap((cell): Sprite[] => {
    const prize = centreOf(boardOf(view.setup), cell)
    const [across, down] = [Math.abs(prize.x - throne.x), Math.abs(prize.y - throne.y)]
    const ends = [
      between(throne, prize, 2.5 / Math.max(across, down)),
      between(prize, throne, 1 / Math.hypot(across, down)),
    ]
    const key = LAYOUTS[world].get(cell)!.find((item) => item.kind === 'key')
    const chain: Sprite = {
      layer: isDark ? 'news' : 'things',
      key: `chain ${world} ${cell}`,
      area: areaAlong(ends, 0.2),
      paint: (brush) =>
        paintAt(brush, { x: 0, y: 0 }, () => {
          brush.ctx.setLineDash([0.01, 0.36])
          line(brush, inTheme(`${INK}90`, brush.theme), 0.2, ends)
          line(brush, inTheme('#ffe98a', brush.theme), 0.12, ends)
        }),
    }
    return [
      chain,
      beaconSprite(
        view,
        motion,
        cell,
        isDark && key ? (brush) => paintDrawing(brush, keyDrawing(key.lock)) : undefined,
      ),
    ]
  })
}

/** The cells to cover, once the cage is open: an empty star on each, which lights where the body lies. */
function ringSprites(view: BoardView, motion: Motion): Sprite[] {
  const [board, throne] = [boardOf(view.setup), throneOf(view)]
  const isDark = view.light !== undefined
  const track: Sprite = {
    layer: isDark ? 'news' : 'tubes',
    area: areaAround(throne, 2.8),
    movesUntil: glideEndOf(motion),
    frameMs: SLOW_FRAME_MS,
    paint: (brush, now) =>
      paintAt(brush, throne, () => {
        brush.ctx.setLineDash([10, 8])
        brush.ctx.lineDashOffset = -9 * stepAt(view, motion, now)
        paintDrawing(brush, cased(square(51.5, 10), '#ffe98a', 2))
      }),
  }
  const cells = RING.map((cell) =>
    view.snakes[0].cells.includes(cell)
      ? cellSprite(
          board,
          cell,
          'lit',
          (brush) => {
            paintGlow(brush, '#fff36b', 0.7)
            paintPiece(brush, STAR, { x: 0, y: 0 }, 0.75)
          },
          isDark && cell !== view.snakes[0].cells[0] ? 'news' : 'numbers',
        )
      : cellSprite(board, cell, `socket ${isDark}`, (brush) => paintDrawing(brush, SOCKET), isDark ? 'news' : 'tubes'),
  )
  return [track, ...cells]
}

/** While the snake is too short for the ring, the food beckons, under a count of the cells that it has and needs. */
function hungerSprites(view: BoardView, motion: Motion): Sprite[] {
  const { length } = view.snakes[0].cells
  if (length >= RING.length || view.fight!.hits > 0) return []
  return view.foods.flatMap((cell) => [
    beaconSprite(view, motion, cell),
    tagSprite(view, cell, `${length}/${RING.length}`),
  ])
}

/** It streaks down in the last steps of its warning, and burns on its cell for as long as that is deadly. */
function starSprite(hazard: Hazard, view: BoardView, motion: Motion): Sprite {
  const to = centreOf(boardOf(view.setup), hazard.cell)
  const from = { x: to.x + 1.6, y: to.y - 3.2 }
  const hasLanded = view.steps >= hazard.from
  return {
    layer: view.light === undefined ? 'air' : 'news',
    ...(hasLanded
      ? { key: `star ${hazard.cell}`, area: areaAround(to, 0.8) }
      : { movesUntil: glideEndOf(motion), area: areaAlong([from, to], 0.8) }),
    paint(brush, now) {
      const fallen = shareOf(stepAt(view, motion, now), hazard.from - 4, hazard.from - 1)
      if (fallen === 0) return
      const at = between(from, to, fallen)
      if (fallen < 1)
        line(brush, inTheme('#ff9a1fb0', brush.theme), 0.3, [between(from, to, Math.max(0, fallen - 0.4)), at])
      paintPiece(brush, BURNING_STAR, at, mix(0.6, 1, fallen))
    },
  }
}

function beamSprites(view: BoardView, motion: Motion): Sprite[] {
  const board = boardOf(view.setup)
  const beam = hazardsOf(view, 'beam').filter((hazard) => isStriking(hazard, view))
  const isRow = beam.every(({ cell }) => rowOf(board, cell) === rowOf(board, beam[0].cell))
  return beam.map(({ cell }) => ({
    layer: view.light === undefined ? 'things' : 'news',
    area: areaAround(centreOf(board, cell), 0.7),
    movesUntil: glideEndOf(motion),
    paint: (brush, now) =>
      paintAt(brush, centreOf(board, cell), () => {
        if (!isRow) brush.ctx.rotate(TURN / 4)
        const swell = 1 + 0.12 * Math.sin(9 * stepAt(view, motion, now))
        for (const [colour, width] of BEAM_BANDS)
          box(brush, inTheme(colour, brush.theme), -0.5, (-swell * width) / 2, 1, swell * width)
      }),
  }))
}

function queenSprite({ hits, phase, state }: Fight<State>, view: BoardView, motion: Motion): Sprite {
  const coming = view.items.find((item): item is Hazard => item.kind === 'hazard' && view.steps <= item.from)
  const isNearlyRinged =
    state.prizes.length === 0 && RING.filter((cell) => view.snakes[0].cells.includes(cell)).length > 5
  const face = isNearlyRinged ? 'worried' : coming ? 'casting' : MOODS[phase]
  return {
    layer: view.light === undefined ? 'bodies' : 'news',
    area: areaAround(throneOf(view), REACH),
    movesUntil: glideEndOf(motion),
    frameMs: SLOW_FRAME_MS,
    paint(brush, now) {
      const time = stepAt(view, motion, now)
      const sceptre = coming ? shareOf(time, coming.since - 1, coming.since + 1) : 0
      paintAt(brush, throneOf(view), () => paintFigure(brush, { size: 1, face, time, jewels: hits, sceptre }))
    },
  }
}

const SKY = SCENERIES.indexOf('sky')

/** A sprite over the whole board, for her great moments. */
const spectacle = (view: BoardView, motion: Motion, layer: Sprite['layer'], paint: Sprite['paint']): Sprite => ({
  layer,
  area: areaOfBoard(boardOf(view.setup), 1),
  movesUntil: movingUntil(view, motion),
  paint,
})

/** A star swells into the queen, the six jewels wheel in to her crown, and the first of them spreads its world over the sky. */
function entranceSprite(view: BoardView, motion: Motion): Sprite {
  const paintQueen = (brush: Brush, share: number) => {
    const [risen, gathered, seated] = [
      easeOut(shareOf(share, 0, 0.3)),
      shareOf(share, 0.1, 0.65),
      easeOut(shareOf(share, 0.72, 1)),
    ]
    const size = mix(3 * risen, 1.35, seated)
    paintRays(
      brush,
      JEWEL_COLOURS.map((colour) => `${colour}70`),
      18,
      7.4 * risen * (1 - seated),
      share,
    )
    paintFigure(brush, {
      size,
      face: gathered < 1 ? 'glad' : 'serene',
      time: 10 * share,
      jewels: gathered < 1 ? JEWELS.length : 0,
    })
    if (gathered === 1) return
    JEWELS.forEach((jewel, index) => {
      const setting = { x: size * SETTINGS[index].x, y: size * (SETTINGS[index].y + BRIM.y) }
      const orbit = onCircle(6.5, ((index - 2.5) * TURN) / 6 - 3 * (1 - gathered))
      paintPiece(brush, jewel, between(orbit, setting, gathered ** 3), 3 * risen)
    })
  }
  return spectacle(view, motion, 'air', (brush, now) => {
    const share = entranceAt(view, motion, now)
    paintFormerWorld(brush, view, SKY, shareOf(share, 0.65, 1), JEWEL_COLOURS[0])
    paintAt(brush, throneOf(view), () => paintQueen(brush, share))
  })
}

/** The ring flashes, a jewel is shaken out of the crown, and the next world spreads from her. */
function hitSprites({ hit, hits }: Fight<State>, view: BoardView, motion: Motion): Sprite[] {
  const shareAt = (now: number) => (stepAt(view, motion, now) - hit!.at + 1) / CHANGES_FOR
  const lost = hits - 1
  return [
    spectacle(view, motion, 'bodies', (brush, now) =>
      paintFormerWorld(brush, view, lost, shareOf(shareAt(now), 0.2, 0.8), JEWEL_COLOURS[hits]),
    ),
    spectacle(view, motion, 'news', (brush, now) =>
      paintAt(brush, throneOf(view), () => {
        const share = shareAt(now)
        const [burst, flown] = [
          easeOut(shareOf(share, 0, 0.15)) - shareOf(share, 0.6, 1),
          easeOut(shareOf(share, 0, 0.5)),
        ]
        for (const cell of RING.filter((cell) => cell !== view.snakes[0].cells[0])) {
          const [{ x, y }, throne] = [centreOf(boardOf(view.setup), cell), throneOf(view)]
          paintPiece(brush, STAR, { x: x - throne.x, y: y - throne.y }, 0.9 * (1 - shareOf(share, 0.3, 0.6)))
        }
        paintFigure(brush, {
          size: 1 + 0.2 * burst,
          face: 'struck',
          time: share,
          jewels: hits,
          tilt: 0.2 * burst * Math.sin(20 * share),
        })
        paintAt(brush, between(SETTINGS[lost], { x: 0.8 * (lost - 2.5), y: -4.3 }, flown), () => {
          paintRays(brush, [`${JEWEL_COLOURS[lost]}b0`, '#ffffffc0'], 12, 2 * burst, share)
          paintPiece(brush, JEWELS[lost], { x: 0, y: 0 }, 4 * burst)
        })
      }),
    ),
  ]
}

/** She swells and shakes, the six jewels burst out into a rainbow, and her crown floats down onto the player's head. */
function defeatSprites(view: BoardView, motion: Motion): Sprite[] {
  const throne = throneOf(view)
  const sky = spectacle(view, motion, 'tops', (brush, now) => {
    const share = defeatAt(view, motion, now)
    paintFormerWorld(brush, view, SKY, shareOf(share, 0.25, 0.5), PALE_GOLD)
    const [freed, spanned] = [easeOut(shareOf(share, 0.25, 0.55)), easeOut(shareOf(share, 0.4, 0.8))]
    paintAt(brush, throne, () => {
      paintRays(brush, ['#ffd84a60'], 16, 7.3 * easeOut(shareOf(share, 0, 0.3)), share)
      JEWEL_COLOURS.forEach((colour, band) => {
        if (spanned > 0)
          arc(brush, inTheme(colour, brush.theme), 0.32, 6.4 - 0.3 * band, -TURN / 4, TURN * (spanned - 1 / 4))
      })
      JEWELS.forEach((jewel, index) =>
        paintAt(brush, onCircle(5.65 * freed, (index * TURN) / 6 + 2 * (freed - 1)), () => {
          paintGlow(brush, '#ffffff', 1.5 * freed)
          paintPiece(brush, jewel, { x: 0, y: 0 }, 3.8 * freed)
        }),
      )
    })
  })
  const queen = spectacle(view, motion, 'air', (brush, now) => {
    const share = defeatAt(view, motion, now)
    const [swollen, passed] = [
      easeOut(shareOf(share, 0, 0.25)) - easeOut(shareOf(share, 0.45, 0.75)),
      shareOf(share, 0.45, 0.95),
    ]
    const size = 1.1 + 1.4 * swollen
    const face = share < 0.45 ? 'struck' : share < 0.75 ? 'worried' : 'glad'
    const tilt = share < 0.45 ? 0.12 * Math.sin(70 * share) : 0.12 * passed
    paintAt(brush, throne, () =>
      paintFigure(brush, {
        size,
        face,
        time: 30 * share,
        jewels: share < 0.25 ? SKY : JEWELS.length,
        tilt,
        isCrownless: passed > 0,
      }),
    )
    if (passed === 0) return
    const head = headAt(view, motion, now)
    const { x, y } = between({ x: throne.x, y: throne.y + 2.5 * BRIM.y }, { x: head.x, y: head.y - 0.35 }, passed)
    paintAt(brush, { x, y: y - 2.5 * Math.sin((passed * TURN) / 2) }, () => {
      brush.ctx.scale(mix(2.5, 0.75, passed), mix(2.5, 0.75, passed))
      paintCrown(brush, 0)
    })
  })
  return [sky, queen]
}

export const lodestar: BossArt<State> = (fight, view, motion) => {
  if (view.outcome?.type === 'won') return defeatSprites(view, motion)
  const world = worldSprites(fight, view)
  if (fight.hit && view.steps < fight.hit.at + CHANGES_FOR) return [...world, ...hitSprites(fight, view, motion)]
  return [
    ...world,
    ...(view.light === undefined ? [] : darkSprites(view, motion)),
    ...(fight.state.prizes.length > 0 ? prizeSprites(fight, view, motion) : ringSprites(view, motion)),
    ...hungerSprites(view, motion),
    ...beamSprites(view, motion),
    isAtStart(view) ? entranceSprite(view, motion) : queenSprite(fight, view, motion),
    ...hazardsOf(view, 'star').map((hazard) => starSprite(hazard, view, motion)),
  ]
}
