// The doorways of an expedition, each on 120 × 84.
import type { Scenery } from '../../shared/rules/stage-format/stage'
import {
  cased,
  circle,
  ellipse,
  filled,
  outline,
  outlined,
  rectangle,
  spikes,
  stroked,
  type Drawing,
} from '../board/drawing'
import { LANDS } from '../board/lands'
import { APPLE, dots, sparkle } from './perks/parts'
import { placed } from './perks/placed'

export interface DoorScene {
  sky: string
  /** The dark of the opening. */
  depths: string
  /** What lies between the sky and the opening. */
  behind: Drawing
  /** The friendly things round the door, which a boss's goes without. */
  before: Drawing
}

/** An arch that stands on the picture's lower edge, about the opening. */
export const arch = (radius: number): string => `M${60 - radius} 86V44a${radius} ${radius} 0 0 1 ${2 * radius} 0V86z`

/** A point about the centre of the arch, `degrees` clockwise from its top. */
const around = (degrees: number, reach: number): [x: number, y: number] => [
  Number((60 + reach * Math.sin((degrees * Math.PI) / 180)).toFixed(1)),
  Number((44 - reach * Math.cos((degrees * Math.PI) / 180)).toFixed(1)),
]

/** The joints between the blocks of an arch. */
const joints = (radius: number) =>
  [-80, -48, -16, 16, 48, 80].map((at) => `M${around(at, 22).join(' ')}L${around(at, radius).join(' ')}`).join('') +
  [55, 70].map((y) => `M38 ${y}H${60 - radius}M82 ${y}H${60 + radius}`).join('')

/** Overlapping shapes in one outline. */
const clump = (path: string, colour: string): Drawing => [{ ...outline(path), width: 2.8 }, filled(path, colour)]
const ground = (y: number, colour: string) => filled(`M0 ${y}Q60 ${y - 7} 120 ${y}V84H0z`, colour)
const cloud = (x: number, y: number, colour = '#ffffff') =>
  filled(`M${x - 8} ${y}a3.5 3.5 0 0 1 1-7 5.5 5.5 0 0 1 10-1 4 4 0 0 1 4 8z`, colour)
const flower = (x: number, y: number, petal: string, heart: string): Drawing => [
  filled(dots(1.5, [x - 1.6, y], [x + 1.6, y], [x, y - 1.6], [x, y + 1.6]), petal),
  filled(circle(x, y, 1.1), heart),
]

const BUSHES: [number, number][] = [
  [30, 76],
  [29, 63],
  [29, 51],
  ...[-78, -52, -26, 0, 26, 52, 78].map((at) => around(at, 30)),
  [91, 51],
  [91, 63],
  [90, 76],
]

const orchard: DoorScene = {
  sky: '#a8e0f5',
  depths: '#1f3320',
  behind: [
    cloud(14, 17),
    cloud(108, 25),
    filled('M0 52Q18 40 44 54 96 38 120 50V84H0z', '#b4dc78'),
    ground(68, '#86c650'),
    ...clump(dots(8.5, ...BUSHES), '#4a9434'),
    filled(dots(5.6, ...BUSHES.map(([x, y]): [number, number] => [x - 1.4, y - 1.8])), '#6cb840'),
    outlined(arch(25.5), '#c08a48'),
    stroked(joints(25), '#7a4e24', 1),
  ],
  before: [
    ...[
      [28, 42],
      [45, 15],
      [82, 20],
      [93, 55],
    ].flatMap(([x, y]) => placed(APPLE, x, y, 0.4)),
    ...[
      [33, 27],
      [63, 11],
      [92, 36],
      [27, 62],
      [91, 73],
    ].flatMap(([x, y]) => flower(x, y, '#ffd9e6', '#f2799f')),
    ...placed(LANDS.orchard.landmark, 10, 56, 0.75),
    ...placed(LANDS.orchard.landmark, 110, 58, 0.7),
    ...flower(10, 77, '#ffffff', '#ffc21f'),
    ...flower(109, 78, '#ffffff', '#ffc21f'),
  ],
}

const shore: DoorScene = {
  sky: '#9fe0f7',
  depths: '#173648',
  behind: [
    cloud(13, 20),
    filled('M0 46H120V84H0z', '#2aa9cc'),
    stroked('M2 53q3-2.5 6 0t6 0M104 52q3-2.5 6 0t6 0', '#c8f4ff', 1.2),
    ground(65, '#ffffff'),
    ground(68, '#fdeab4'),
    outlined('M34 86V9h8v5h6.7V9h8v5h6.6V9h8v5H78V9h8V86z', '#f2cc7c'),
    ...[22, 83].flatMap((x) => [
      outlined(`M${x - 1} 86l2-50-2-2V25h5v4h2v-4h3v4h2v-4h5v9l-2 2 2 50z`, '#f8d992'),
      filled(`M${x + 10.5} 37h2.8l2 48h-4z`, '#dfae5c'),
      filled(`M${x + 5} 50v-5a2 2 0 0 1 4 0v5z`, '#8a5a30'),
    ]),
    stroked('M90.5 25V12', '#1d2530', 1.2),
    outlined('M90.5 11l9 3.5-9 3.5z', '#ee5a44'),
    outlined(arch(26), '#fff3d6'),
    stroked(joints(25.5), '#dfae5c', 1),
  ],
  before: [
    ...placed(
      [outlined(spikes(5, 3.4, 7.4), '#ff8a5c'), filled(dots(0.8, [-1.4, -0.4], [1.4, -0.4]), '#1d2530')],
      103,
      75,
      1,
      14,
    ),
    ...placed(LANDS.shore.landmark, 12, 57, 1.1),
    outlined('M17 81l-6-5a6 6 0 0 1 12 0z', '#ffc4d4'),
    stroked('M17 80v-8M17 80l-3-7M17 80l3-7', '#e07c9c', 0.8),
  ],
}

const farm: DoorScene = {
  sky: '#ffd9a0',
  depths: '#38200f',
  behind: [
    cloud(13, 20, '#fff3dc'),
    filled('M0 50Q20 42 50 54 96 42 120 48V84H0z', '#e8b84a'),
    ground(68, '#9cb848'),
    stroked('M0 60H26M0 66H26M4 56v14M12 56v14M20 56v14M94 60h26M94 66h26M100 56v14M117 56v14', '#fff6e0', 2),
    outlined('M25 86V33L36 14 60 5 84 14 95 33V86z', '#d1543a'),
    stroked('M31 26V84M40 14v16M50 10v12M60 7v12M70 10v12M80 14v16M89 26V84', '#a83a28', 1),
    ...cased('M22 36L35 13.5 60 4.5 85 13.5 98 36', '#6a4a44', 3),
    outlined(arch(26.5), '#fff6e0'),
  ],
  before: [
    filled(circle(108, 18, 8), '#fff3b0'),
    ...cased('M109 82V56', '#5c9a35', 1.2),
    outlined('M109 73q0-7 8-7 0 7-8 7z', '#7fc04a'),
    ...placed([outlined(spikes(10, 5.6, 8.4), '#ffd23f'), outlined(circle(0, 0, 3.8), '#7a4a22')], 109, 52),
    outlined(rectangle(11, 70, 22, 15, 3), '#f5cc58'),
    stroked('M17 71v13M27 71v13', '#b9782a', 1.3),
    stroked('M20 75h4M20.5 79h3M13 77h2M29 76h2', '#d9a436', 0.9),
  ],
}

const glacier: DoorScene = {
  sky: '#9cc4f5',
  depths: '#1a2858',
  behind: [
    filled('M0 40L15 16 50 60 103 14 120 36V84H0z', '#7a9ce0'),
    filled('M15 16l9 11.4-6-1.4-3 4-3-4-4.6 2zM103 14l9 11.6-6-1.6-3 4-4-4-8 .4z', '#ffffff'),
    filled(dots(1, [6, 8], [30, 9], [88, 7], [114, 10], [5, 46], [113, 44]), '#ffffff'),
    ground(66, '#eef2ff'),
    outlined('M14 86C12 40 30 8 60 8S108 40 106 86z', '#fcfcff'),
    filled('M80 14C98 26 106 54 105.2 85H97C99 54 94 30 80 14z', '#d5def8'),
    stroked('M16 68H30M90 68h14M19 51H30M90 51h11M25 34h8M87 34h8M22 68v16M98 68v16M24 51v17M96 51v17', '#a8b8e8', 1),
    outlined(arch(31), '#9fd8f8'),
    stroked(joints(30.5), '#4a80c8', 1.1),
    stroked('M32.5 51v-7M32.5 66v-7M35 33l3-5M46 20.5l4-2', '#ffffff', 1.5),
    outlined('M35 21Q44 7 60 7T85 21q-3 3-7-1l-2 4-4-7q-6 3-12 0-6 3-11 0l-4 7-3-4q-4 4-7 1z', '#ffffff'),
  ],
  before: [...placed(LANDS.glacier.landmark, 11, 68, 1), ...placed(LANDS.glacier.landmark, 109, 71, 0.85)],
}

const gem = (x: number, y: number, scale: number, angle = 0) =>
  placed(
    [
      filled('M0-7l5 4v6L0 7-5 3v-6z', '#f08cf0'),
      filled('M0-7V7l5-4v-6z', '#b858d8'),
      outline('M0-7l5 4v6L0 7-5 3v-6z'),
    ],
    x,
    y,
    scale,
    angle,
  )

const cavern: DoorScene = {
  sky: '#54427e',
  depths: '#1a1230',
  behind: [
    filled(
      'M0 0H120V8l-5 20-5-18-6 8-5-11H26l-5 12-5-9-6 22L4 10 0 14zM0 70l6-28 8 28zM104 70l9-32 7 28v4z',
      '#3c2e5e',
    ),
    ground(70, '#7a66a8'),
    outlined('M24 86l2-18-2-14 3-18 8-15 14-10 21-1 15 11 8 14 3 19-2 15 2 17z', '#b09ad8'),
    filled('M85 22l7.4 13 2.9 19-2 15 2 16H89V44z', '#8d76bc'),
    stroked(joints(33), '#54427e', 1.2),
    stroked('M29 50l1-7M32 33l4-7M44 19l5-3.5', '#e1d2f8', 1.4),
    ...gem(60, 13, 1),
  ],
  before: [
    ...placed(LANDS.cavern.landmark, 19, 71, 1.3),
    ...placed(LANDS.cavern.landmark, 102, 74, 1),
    sparkle(11, 44, 3.4, '#8ff0e4'),
    sparkle(106, 52, 3, '#f8c8ff'),
  ],
}

const sky: DoorScene = {
  sky: '#c4b8f8',
  depths: '#2c2468',
  behind: [
    filled(
      circle(4, 66, 16) + circle(26, 62, 14) + circle(96, 64, 14) + circle(118, 64, 16) + rectangle(0, 66, 120, 18),
      '#e4c8f4',
    ),
    cloud(12, 42, '#fce1ec'),
    cloud(109, 40, '#fce1ec'),
    filled(arch(36), '#ff8aa0'),
    filled(arch(32.5), '#ffd76a'),
    filled(arch(29), '#8fe0a8'),
    filled(arch(25.5), '#78c0ff'),
    outline(arch(36)),
  ],
  before: [
    ...clump(circle(3, 80, 9) + circle(16, 76, 10) + circle(29, 72, 7.5) + circle(30, 84, 8), '#ffffff'),
    ...clump(circle(117, 80, 9) + circle(104, 76, 10) + circle(91, 72, 7.5) + circle(90, 84, 8), '#ffffff'),
    filled(ellipse(20, 86, 17, 5) + ellipse(100, 86, 17, 5), '#f4dcf0'),
    sparkle(13, 16, 5.5),
    sparkle(107, 13, 4.5),
    filled(dots(1, [25, 7], [5, 27], [95, 6], [115, 25]), '#ffffff'),
  ],
}

export const DOOR_SCENES: Record<Scenery, DoorScene> = { orchard, shore, farm, glacier, cavern, sky, marsh: cavern }
