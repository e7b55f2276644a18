import { circle, ellipse, filled, rectangle, stroked, type Drawing } from '../../board/drawing'
import { Drawn } from '../../widgets/drawn'
import { blades, cloud, daisy, EYE, foliage, fronds, shadow, TUFT } from './nature'
import {
  ByDay,
  ByNight,
  Fireflies,
  Glow,
  ground,
  Heavens,
  Outdoors,
  puffs,
  Put,
  strewn,
  SunOrMoon,
  type Sight,
} from './parts'

const BARK = '#7a4e2c'

const FAR: Drawing = [
  ground('M0 330Q180 270 400 330T1000 300', '#b4c27c'),
  filled(
    strewn(30, 350, 372, (x, y, roll) => circle(x, y, 13 + 8 * roll)),
    '#8fb064',
  ),
  ground('M0 385Q260 350 520 385T1000 370', '#93b856'),
]
const MEADOW: Drawing = [
  ground('M0 470Q240 440 500 480T1000 460', '#7aa842'),
  ground('M0 560Q260 520 540 556T1000 540', '#68993a'),
  ground('M0 630Q300 600 560 634T1000 616', '#558632'),
  blades(480, 650, '#9cc456'),
]

const APPLE: Drawing = [
  stroked('M0-6l1-6', '#5a3819', 2),
  filled(ellipse(-3, 0, 7, 8.5) + ellipse(3, 0, 7, 8.5), '#dd4a34'),
  filled(ellipse(-5, -3, 1.8, 2.8), '#ff9d80'),
]
const APPLE_TREE: Drawing = [
  shadow(40),
  filled('M-9 0q5-26 2-56H7Q4-26 10 0z', BARK),
  ...foliage('#5f9e3c', -78),
  filled(puffs(-30, -74, 5, -10, -100, 5, 22, -94, 5, 4, -68, 5, 34, -66, 5), '#e5503a'),
]

const OLD_TRUNK: Drawing = [
  filled('M0 0h52Q34 130 44 380q60 6 132-10 4 4 0 8-62 26-132 32 0 130 34 178H0z', BARK),
  filled('M0 0h18Q4 300 18 588H0z', '#5f3a20'),
  stroked('M30 440q-2 40 4 80M28 250v70M40 540l8 26', '#5f3a20', 3),
]
const SWING: Drawing = [
  stroked('M92 398v122M148 386v134', '#e8d6a0', 3),
  filled(rectangle(80, 516, 80, 10, 4), '#c9583a'),
]
const OWL: Drawing = [
  filled('M-15-44l8 6H7l8-6q8 44-15 44t-15-44z', '#b08a5c'),
  filled(ellipse(0, -11, 9, 10), '#ecd8ac'),
  filled(puffs(-7, -28, 7, 7, -28, 7), '#fff6dc'),
  filled(puffs(-6, -28, 3, 8, -28, 3), EYE),
  filled('M-2.50-23h5L0-17z', '#f7a52c'),
]
const BASKET: Drawing = [
  shadow(36),
  stroked('M-26-30q26-56 52 0', '#a8703a', 5),
  filled(puffs(-18, -33, 10, 18, -33, 10, 0, -38, 11), '#dd4a34'),
  filled(puffs(-8, -30, 9, 10, -29, 9), '#f2704a'),
  filled('M-31-28h62L24 0h-48z', '#d19a52'),
  stroked('M-28-18h56M-26-9h52M-14-26l2 25M0-26v25M14-26l-2 25', '#a8703a', 2),
  stroked('M-31-28h62', '#e8bc74', 6),
]
const LADDER: Drawing = [stroked('M0 0l26-128M26 2l22-128M5-20h24M9-42h24M14-64h23M18-86h23M23-108h22', '#e0b872', 4.5)]
const HIVE: Drawing = [
  shadow(28),
  filled(rectangle(-20, -12, 6, 12) + rectangle(14, -12, 6, 12) + rectangle(-28, -16, 56, 6, 2), BARK),
  filled('M-24-16Q-26-62 0-62t24 46z', '#eab84a'),
  stroked('M-23-28h46M-21-39h42M-16-50h32', '#c48c2c', 2.5),
  filled('M-6-16a6 8 0 0 1 12 0z', '#4a2c12'),
]
const BEE: Drawing = [
  filled(ellipse(-1, -6, 3, 4), '#ffffffd0'),
  filled(ellipse(0, 0, 6, 4), '#f9cf3a'),
  stroked('M-2-3v6M2-3v6', EYE, 1.6),
]
const PICNIC: Drawing = [
  filled('M-70-22H62L92 22H-96z', '#f4e8d0'),
  filled('M-48-22h22l-7 44h-32zM-4-22h22l12 44H-2zM40-22h22L92 22H61z', '#dd4a3470'),
  filled('M-75-13H68l7 10H-81zM-86 6H81l7 10H-92z', '#dd4a3470'),
  filled(ellipse(-16, 0, 28, 9), '#ffffff'),
  filled('M-38-4q22-26 44 0-22 10-44 0z', '#dc9a48'),
  stroked('M-24-12l-3 5M-16-13v6M-8-12l3 5', '#9a5a24', 2),
  filled(rectangle(32, -30, 18, 30, 6) + rectangle(37, -42, 8, 14, 2), '#4f9a78'),
]
const HEDGEHOG: Drawing = [
  filled('M-26 0l-5-10 7-1-3-10 8 1 1-10 7 4 4-8 5 7 7-5 2 8 8-1-1 9L12 0z', '#6a4630'),
  filled('M6 0q-2-18 10-16l16 11Q24 1 6 0z', '#ecd0a0'),
  filled(puffs(32, -5.5, 2.4, 19, -9, 1.6), EYE),
]
const LANTERN: Drawing = [
  stroked('M0-40v28', '#1c1a26', 2),
  filled(ellipse(0, 0, 11, 13), '#ffc56a'),
  stroked('M-5-13h10M-5 13h10', '#5a3020', 3),
]

export const Picture = () => (
  <Outdoors>
    <Heavens day={['#6fb8b8', '#c4d8a0', '#f4dc94']} night={['#0a0e22', '#141c38', '#2a3044']} horizon={330} />
    <SunOrMoon x={520} y={52} horizon={300} />
    <Put
      drawing={cloud('#fbf4d8', '#e4e0b4')}
      at={[
        [400, 132, 0.7],
        [660, 140, -0.8],
        [900, 250],
        [130, 260, -0.9],
      ]}
    />
    <Drawn drawing={[...FAR, ...MEADOW]} />
    <Put
      drawing={APPLE_TREE}
      at={[
        [240, 462, 0.75],
        [400, 470, 0.7],
        [610, 476, 0.7],
        [795, 466, 0.75],
        [935, 548, 1.5],
      ]}
    />
    <Drawn drawing={[...SWING, ...OLD_TRUNK, stroked('M20 90Q160 30 370 34M1000 60Q840 20 660 30', BARK, 11)]} />
    <Put
      drawing={foliage('#3c7a34')}
      at={[
        [30, 130, 1.5],
        [150, 50, 1.5],
        [290, -6, 1.2],
        [980, 110, 1.4],
        [860, 40, 1.4],
        [730, -8, 1.2],
      ]}
    />
    <Put
      drawing={foliage('#559a3a')}
      at={[
        [40, 20, 1.5],
        [220, 4, 1],
        [370, 8, 0.75],
        [960, 10, 1.4],
        [790, 6, 0.9],
        [650, 6, 0.7],
      ]}
    />
    <Put
      drawing={APPLE}
      at={[
        [232, 66],
        [300, 52],
        [372, 50],
        [330, 14],
        [654, 46],
        [716, 48],
        [776, 62],
        [120, 110],
        [900, 100],
        [150, 618],
        [700, 600],
        [850, 632],
      ]}
    />
    <Put drawing={foliage('#559a3a')} at={[[178, 366, 0.36]]} />
    <Put drawing={OWL} at={[[112, 381, 0.8]]} />
    <Put drawing={LADDER} at={[[878, 566]]} />
    <Put drawing={HIVE} at={[[846, 596, 0.85]]} />
    <Put drawing={BASKET} at={[[96, 618]]} />
    <Put drawing={PICNIC} at={[[350, 598]]} />
    <Put
      drawing={HEDGEHOG}
      at={[
        [640, 606],
        [924, 618, -1.1],
      ]}
    />
    <Put drawing={APPLE} at={[[928, 580, 1, 20]]} />
    <Put
      drawing={TUFT}
      at={[
        [60, 592, 1.2],
        [210, 580],
        [520, 600],
        [760, 580],
        [960, 556],
      ]}
    />
    <Put
      drawing={daisy('#fff4f0')}
      at={[
        [180, 650, 0.8],
        [226, 636, 0.7],
        [490, 622, 0.7],
        [560, 590, 0.6],
        [770, 640, 0.8],
        [800, 654, 0.7],
      ]}
    />
    <Put
      drawing={fronds('#35601f')}
      at={[
        [0, 680, 0.8],
        [1004, 682, -0.75],
      ]}
    />
    <ByDay>
      <Put
        drawing={BEE}
        at={[
          [828, 516],
          [858, 496, -0.9],
          [580, 560],
        ]}
      />
    </ByDay>
    <ByNight>
      <Glow
        colour="#ffb85a"
        at={[
          [166, 420, 80],
          [268, 70, 70],
          [748, 70, 70],
          [892, 490, 70],
        ]}
      />
      <Put
        drawing={LANTERN}
        at={[
          [166, 420],
          [268, 70],
          [748, 70],
          [892, 490, 0.8],
        ]}
      />
    </ByNight>
    <Fireflies
      at={[
        [70, 480],
        [150, 570],
        [970, 590],
        [830, 520],
        [470, 570],
        [580, 600],
        [740, 560],
      ]}
    />
  </Outdoors>
)

export const SIGHTS: Sight[] = [
  [APPLE_TREE, 0.7],
  [APPLE_TREE, 0.6],
  [HIVE, 0.9],
  [BASKET, 0.7],
  [HEDGEHOG, 0.8],
  [daisy('#fff4f0'), 0.7],
  [OWL, 0.7],
  [APPLE, 1],
]
