// It is night here in both themes, so these colours are the moonlit ones, and the Night theme only deepens them.
import { blend } from '../../board/brush'
import { circle, ellipse, filled, rectangle, stroked, type Drawing } from '../../board/drawing'
import { useApp } from '../../state/use-app'
import { Drawn, Tint } from '../../widgets/drawn'
import { EYE } from './nature'
import { Fireflies, Glow, ground, Heavens, Luminous, puffs, Put, strewn, SunOrMoon, type Sight } from './parts'

const HORIZON = 372
const LAMPLIGHT = '#ffd27a'
const [TIMBER, DARK_TIMBER] = ['#7a6450', '#463a3c']

const rings = (radius: number) => stroked(ellipse(0, 0, radius, radius / 5), '#a8dcec48', 1.6)

/** A bank of reeds across the page. */
const reedBed = (count: number, y: number, height: number) =>
  strewn(count, y, y + 4, (x, foot, roll) => {
    const [rise, lean] = [height * (0.5 + roll), 14 * (((7 * roll) % 1) - 0.5)]
    return `M${x - 3} ${foot}q1 ${-0.6 * rise} ${3 + lean} ${-rise}q${-lean} ${0.5 * rise} ${3 - lean} ${rise}z`
  })

const WATER: Drawing = [
  filled(
    strewn(26, HORIZON - 34, HORIZON - 8, (x, y, roll) => circle(x, y, 26 + 22 * roll)) +
      rectangle(0, HORIZON - 36, 1000, 36),
    '#2a4a72',
  ),
  filled(reedBed(170, HORIZON, 26), '#1c3c58'),
  ground(`M0 ${HORIZON}H1000`, '#2f6482'),
  ground('M0 420q125-10 250 0t250 0 250 0 250 0', '#275672'),
  ground('M0 494q166-14 333 0t333 4 334-6', '#1f4862'),
  ground('M0 580q125-14 250 0t250 4 250-2 250-6', '#183a52'),
  stroked(
    strewn(44, HORIZON + 14, 640, (x, y, roll) => `M${x} ${y}h${12 + 30 * roll}`),
    '#a8dcec30',
    2,
  ),
]
const MIST: Drawing = [
  filled(rectangle(-90, -8, 150, 16, 8) + rectangle(-40, 4, 150, 14, 7) + rectangle(-60, -18, 70, 14, 7), '#cfe6ff1c'),
]

const withe = (x: number, top: number, length: number) =>
  `M${x - 9} ${top}h18q3 ${0.6 * length}-8 ${length}q-13 ${-0.4 * length}-10 ${-length}z`
const WILLOW: Drawing = [
  filled(ellipse(6, 2, 62, 13), '#1f5448'),
  filled(withe(-34, -140, 96) + withe(22, -150, 84) + withe(52, -140, 70) + withe(-8, -150, 70), '#1f5c54'),
  filled('M-24 2q14-14 12-52t-4-84h20q0 30 6 46 12-20 30-30l5 8Q18-90 14-56T28 2z', DARK_TIMBER),
  stroked('M-7-20q4-30 0-62', TIMBER, 3),
  filled(
    'M-62-128q-2-58 60-60 78-4 84 58z' +
      withe(-53, -130, 92) +
      withe(-27, -130, 50) +
      withe(-5, -130, 26) +
      withe(14, -130, 34) +
      withe(38, -132, 24) +
      withe(73, -132, 66),
    '#2f7c68',
  ),
  filled('M-58-140q4-42 54-44 30-1 48 10-30-2-44 22-4-8-10-10-12 10-16 28-4-10-10-14-12 6-16 26z', '#55a484'),
  stroked('M-53-112v34M-27-122v18M22-156q8 10 8 24M52-154q12 14 14 30M73-112v22', '#1f5c54', 2),
]
const LANTERN: Drawing = [
  stroked('M0-26v12', '#201c28', 1.6),
  filled(ellipse(0, 0, 12, 13), '#f5a03c'),
  filled(ellipse(-0.5, 0, 7.5, 12), LAMPLIGHT),
  filled(ellipse(-0.5, 0, 3, 8), '#fffbe6'),
  stroked('M-5-13H5M-4 13H4M0 14v6', '#6a3428', 3),
]
const LAMP_POST: Drawing = [rings(15), stroked('M0 0q-4-44 0-72 4-16 26-10', TIMBER, 4.5)]
const HUT: Drawing = [
  stroked('M-52 1h20M-8 3h20M34 1h20', '#a8dcec48', 2),
  stroked('M-42 0v-40M2 2v-40M44 0v-40M-42-8L2-34 44-8', DARK_TIMBER, 5),
  filled(rectangle(-38, -96, 78, 60), TIMBER),
  stroked('M-37-80h76M-37-66h76M-37-52h76', '#5f4c44', 1.6),
  filled('M8-38v-30a11 11 0 0 1 22 0v30z' + rectangle(18, -142, 12, 30, 2), DARK_TIMBER),
  filled(rectangle(-58, -41, 112, 8, 3), '#988064'),
  filled('M-56-84Q-30-108-2-146 28-108 58-84q-10 6-19 0-10 7-19 0-10 7-19 0-10 7-19 0-10 7-19 0-10 6-19 0z', '#8a8458'),
  filled('M-56-84Q-30-108-2-146-10-112-18-84q-10 7-19 0-10 6-19 0z', '#b0ac7c'),
  stroked('M4-122l6 22M20-108l10 16M-2-104v12', '#68643f', 2),
  filled(circle(-16, -62, 12), DARK_TIMBER),
]
const WINDOW: Drawing = [filled(circle(-16, -62, 9.5), LAMPLIGHT), stroked('M-16-72v20M-26-62h20', DARK_TIMBER, 2)]
const PUNT: Drawing = [
  stroked('M-60 3h116', '#a8dcec48', 2),
  stroked('M-8-14l-40-30', '#988064', 3),
  filled('M-56-22q52 12 112-4Q50-4 36 2h-76q-12-8-16-24z', TIMBER),
  stroked('M-56-22q52 12 112-4', '#a89070', 4),
  stroked('M-46-8q44 6 90-2', '#5f4c44', 1.6),
]
const BULRUSHES: Drawing = [
  filled('M-4 0Q-12-40-34-58-20-30-12 0zM4 0Q14-46 36-62 20-30 12 0zM-4 0Q0-40 10-62 6-30 4 0z', '#2f7c68'),
  stroked('M-5 0Q-6-50-15-92M1 0q2-60 1-108M7 0q5-40 15-78', '#4a967a', 2.4),
  stroked('M-9.5-63l-3.5-19M2.5-78v-20M16.5-54l3.5-15', '#8a5a3c', 8),
  stroked('M-12-68l-2.3-13M.8-84v-13M15.5-59l2.5-10', '#c08c5c', 2),
]
const LILY_PAD: Drawing = [
  rings(35),
  filled('M0-1l25-4A27 8.5 0 1 0 27 2z', '#3f9470'),
  stroked('M-20-3q8-4 20-4', '#7cc89a', 1.6),
]
const LILY: Drawing = [
  ...LILY_PAD,
  filled('M-2-2q-16 2-20-10 12-2 20 10zM-2-2q16 2 20-10-12-2-20 10z', '#d890c0'),
  filled('M-2-2q-14-4-13-19 11 4 13 19zM-2-2q14-4 13-19-11 4-13 19z', '#f5bcdc'),
  filled('M-2-2q-11-11 0-24 11 13 0 24z', '#fff0f8'),
]
const FROG: Drawing = [
  ...LILY_PAD,
  filled(ellipse(-14, -7, 8, 6) + ellipse(14, -7, 8, 6), '#58a850'),
  filled(ellipse(0, -15, 16, 13) + puffs(-8, -28, 6.5, 8, -28, 6.5), '#7cc860'),
  filled(ellipse(0, -9, 10, 7), '#e4f2b0'),
  filled(puffs(-8, -28.5, 4.4, 8, -28.5, 4.4), '#ffffff'),
  filled(puffs(-7, -29.5, 2.3, 9, -29.5, 2.3), EYE),
  stroked('M-8-19q8 5 16 0', EYE, 1.5),
  stroked('M-9-9l-1 7M9-9l1 7', '#7cc860', 4),
]
const HERON: Drawing = [
  rings(18),
  stroked('M0 0v-42M4-42l10 14-13 4', '#d8a860', 2.4),
  filled('M-16-58q20-16 36 4l14 16Q-12-30-16-58z', '#b8cce0'),
  stroked('M-10-56q-10-12-1-22t-2-18', '#dce8f5', 7),
  filled('M-4-58q18-6 34 16Q0-38-4-58z', '#7c98bc'),
  filled('M-18-100l-22 6 22 1z', '#f0b850'),
  filled(circle(-14, -97, 6), '#dce8f5'),
  stroked('M-12-102q10-3 18 4', '#3c5078', 2),
  stroked('M-18-98q2 2.5 4.5 0', EYE, 1.3),
]
const WISP: Drawing = [
  filled('M0 0C-17 0-18-18-9-28q0 5 3 6-2-14 12-22-4 10 3 18C19-15 16 0 0 0z' + circle(-9, -37, 2), '#6fe0f0'),
  filled('M0-2c-12 0-12-13-5-19 4-2 5-5 6-9C4-22 11-19 11-11q0 9-11 9z', '#e6ffff'),
  filled(ellipse(-4.5, -13, 1.5, 2.2) + ellipse(4, -13, 1.5, 2.2), '#1c4a68'),
  stroked('M-2-8.5q1.8 2 3.6 0', '#1c4a68', 1.2),
]

const LANTERNS: [x: number, y: number, scale: number][] = [
  [96, 486, 0.85],
  [844, 500, 0.7],
  [352, 576, 0.7],
  [640, 40, 0.9],
  [712, 52, 0.9],
  [786, 34, 0.9],
]
const WISPS: [x: number, y: number, scale: number][] = [
  [156, 536, 0.85],
  [968, 596, -0.8],
  [560, 612, 0.75],
  [596, 596, -0.45],
  [842, 420, -0.5],
  [440, 70, 0.6],
]
const BOUGH: Drawing = [
  filled(
    strewn(44, 0, 0, (x, y, roll) => (x > 560 || x < 190 ? withe(x, y, 16 + 46 * roll * roll) : '')),
    '#1f5c54',
  ),
  stroked('M580 0q110 48 250-2', '#201c28', 1.6),
]

const SKIES = { light: ['#18245a', '#2c4a88', '#5a8cb0'], dark: ['#060a20', '#101e44', '#28506c'] }
const deepened = (colour: string) => blend(colour, '#050c1e', 0.42) + colour.slice(7)
const moonlit = (colour: string) => colour

export function Picture() {
  const scheme = useApp(({ theme }) => theme.scheme)
  return (
    <Tint.Provider value={scheme === 'dark' ? deepened : moonlit}>
      <Heavens day={SKIES[scheme]} night={SKIES[scheme]} horizon={HORIZON} />
      <SunOrMoon x={300} y={46} horizon={HORIZON - 60} />
      <Drawn drawing={WATER} />
      <Drawn drawing={BOUGH} />
      <Put
        drawing={MIST}
        at={[
          [90, 384],
          [900, 392, -1],
          [330, 66, 0.7],
          [520, 590, 1.2],
        ]}
      />
      <Put drawing={WILLOW} at={[[40, 580, 0.95]]} />
      <Put drawing={HUT} at={[[922, 548]]} />
      <Put drawing={PUNT} at={[[292, 628, 0.9]]} />
      <Put
        drawing={LAMP_POST}
        at={[
          [826, 540, 0.7],
          [334, 616, 0.7],
        ]}
      />
      <Put drawing={HERON} at={[[872, 634, 0.85]]} />
      <Put drawing={FROG} at={[[108, 626, 1.2]]} />
      <Put
        drawing={LILY}
        at={[
          [450, 628, 0.9],
          [730, 630, -1],
          [936, 632, 0.8],
        ]}
      />
      <Put
        drawing={LILY_PAD}
        at={[
          [164, 596, 0.6],
          [496, 612, -0.6],
          [680, 612, 0.7],
          [630, 638, -0.8],
        ]}
      />
      <Put
        drawing={BULRUSHES}
        at={[
          [18, 664, 0.85],
          [190, 664, -0.7],
          [800, 660, 0.65],
          [994, 668, -0.8],
        ]}
      />
      <Glow colour="#ffb860" at={[[906, 486, 60], ...glowsOf(LANTERNS, 0)]} />
      <Glow colour="#6fe0f0" at={glowsOf(WISPS, -16)} />
      <Luminous>
        <Put drawing={WINDOW} at={[[922, 548]]} />
        <Put drawing={LANTERN} at={LANTERNS} />
        <Put drawing={WISP} at={WISPS} />
      </Luminous>
      <Fireflies
        at={[
          [24, 520],
          [70, 548],
          [140, 440],
          [172, 476],
          [56, 606],
          [226, 598],
          [404, 596],
          [520, 44],
          [770, 594],
          [826, 574],
          [984, 432],
          [912, 584],
        ]}
      />
    </Tint.Provider>
  )
}

/** The glow round each of some lights, whose middle is `rise` from its origin. */
const glowsOf = (lights: typeof LANTERNS, rise: number): typeof LANTERNS =>
  lights.map(([x, y, scale]) => [x, y + rise * Math.abs(scale), 66 * Math.abs(scale)])

export const SIGHTS: Sight[] = [
  [[...HUT, ...WINDOW], 0.52],
  [WILLOW, 0.38],
  [HERON, 0.62],
  [FROG, 0.85],
  [WISP, 0.85],
  [BULRUSHES, 0.5],
  [LILY, 0.8],
]
