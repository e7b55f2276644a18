import { circle, ellipse, filled, rectangle, stroked, type Drawing } from '../../board/drawing'
import { Drawn } from '../../widgets/drawn'
import { cloud, EYE, foliage, shadow, SUNFLOWER } from './nature'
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

const CREAM = '#f6ead0'

const FURROWS = Array.from({ length: 10 }, (_, row) => `M${312 + 43 * row} 518L${156 + 76 * row} 660h-30z`).join('')
const FIELDS: Drawing = [
  ground('M0 330Q160 280 340 330T700 320 1000 300', '#c98f78'),
  ground('M0 380Q220 330 480 380T1000 360', '#b8a04c'),
  ground('M0 440Q200 400 460 430T1000 410', '#dcae48'),
  stroked('M0 462Q200 422 460 452T1000 432M0 484Q200 444 460 474T1000 454', '#c4923a', 5),
  ground('M0 505Q260 490 500 515T1000 490', '#8a9c3c'),
  filled('M290 520Q500 508 730 518L900 660H100z', '#9a6436'),
  filled(FURROWS, '#80502a'),
  ground('M0 628Q240 610 500 640T1000 620', '#6f8632'),
  stroked(
    strewn(44, 640, 664, (x, y, roll) => `M${x} ${y}l${4 * roll - 2}-12`),
    '#93a844',
    2.5,
  ),
]

const BARN: Drawing = [
  shadow(80),
  filled(rectangle(-88, -128, 40, 128), '#b4b8b8'),
  filled('M-90-126a22 22 0 0 1 44 0z', '#6f7f8c'),
  stroked('M-87-100h38M-87-72h38M-87-44h38', '#939a9e', 2),
  filled('M-56 0v-70l18-38L0-126l38 18 18 38V0z', '#c24630'),
  stroked('M-42-66V-2M42-66V-2M-24-104v38M24-104v38', '#a53824', 2),
  stroked('M-62-64l21-46L0-129l41 19 21 46', '#5a3a34', 9),
  filled(rectangle(-26, -52, 52, 52) + circle(0, -86, 12), '#7a281c'),
  stroked(`M-26-2v-50h52v50M-26-52L26-2M26-52L-26-2${circle(0, -86, 12)}`, CREAM, 4),
]
const SAIL = 'M-2-12v-64h20v56z'
const WINDMILL: Drawing = [
  shadow(42),
  filled('M-32 0l12-96h40L32 0z', '#f0e0c0'),
  filled('M10-96h10L32 0H16z', '#d4bc98'),
  filled('M-25-94q25-44 50 0z', '#a5402c'),
  filled('M-9 0v-18a9 9 0 0 1 18 0V0z' + rectangle(-5, -58, 10, 14, 5), '#6a4028'),
]
const SAILS: Drawing = [
  filled(SAIL, '#fbf4e0'),
  stroked('M-2 0v-78M-2-62h19M-2-48h19M-2-34h19', '#7a4e2c', 2.2),
  filled(circle(0, 0, 6), '#5a3a24'),
]
const FENCE: Drawing = [
  stroked('M0-22h110M0-10h110', '#d8c49c', 4),
  stroked('M8 0v-30M40 0v-30M72 0v-30M104 0v-30', CREAM, 6),
]
const SHEEP: Drawing = [
  shadow(26),
  stroked('M-12-12V-1M10-12V-1', '#3c3038', 5),
  filled(puffs(-16, -22, 11, -6, -31, 11, 8, -30, 11, 14, -20, 11, 0, -17, 11, -12, -16, 8), '#fbf4e4'),
  filled(ellipse(24, -28, 9, 11) + ellipse(13, -33, 6, 3) + ellipse(35, -33, 6, 3), '#4a3c46'),
  filled(puffs(21, -29, 2.6, 28, -29, 2.6, 21, -39, 4.5, 27, -39, 4.5), '#fbf4e4'),
  filled(puffs(21.5, -28.5, 1.3, 28.5, -28.5, 1.3), EYE),
]
const HEN: Drawing = [
  shadow(16),
  stroked('M-2-8v8M4-8v8', '#e89a2c', 2),
  filled(puffs(8, -36, 3, 13, -37, 3, 17, -24, 2.6), '#e2432f'),
  filled('M-20-30q8 2 10 8h12q0-13 10-13 8 1 6 16Q16-5 0-5q-18 0-20-25z', '#fbf4e4'),
  filled('M17-31l7 3-7 2z', '#f7b52c'),
  filled('M-10-17q8 10 16 0z', '#dccca8'),
  filled(circle(13, -29, 1.4), EYE),
]
const CHICK: Drawing = [
  filled(puffs(0, -6, 6, 4, -13, 4.5), '#fbd84a'),
  filled('M8-14l4 1.50-4 1.50z', '#ee8a2c'),
  filled(circle(5.5, -14, 0.9), EYE),
]
const PUMPKIN: Drawing = [
  shadow(22),
  stroked('M0-26q0-7 5-8', '#4f6a24', 4),
  filled(ellipse(-9, -13, 12, 13) + ellipse(9, -13, 12, 13), '#dd701c'),
  filled(ellipse(0, -13, 9, 14), '#f58c2a'),
]
const BALE: Drawing = [
  shadow(32),
  filled(rectangle(-14, -44, 50, 44, 18), '#cf9c34'),
  filled(circle(-8, -22, 22), '#f0c85a'),
  stroked('M-8-22a4 4 0 1 1 6 4 10 10 0 1 1 4-15 16 16 0 0 1 2 20', '#cf9c34', 2.2),
]
const GOOSE: Drawing = [stroked('M-8-3q5-2 8 3 3-5 8-3', '#7a4448', 2.2)]

export const Picture = () => (
  <Outdoors>
    <Heavens day={['#c9707c', '#eb9c72', '#f8d08a']} night={['#0e0a22', '#1c1436', '#3a2444']} horizon={330} />
    <SunOrMoon x={668} y={52} horizon={300} />
    <Put
      drawing={cloud('#fcd8b4', '#f0ac90')}
      at={[
        [290, 96, 1],
        [740, 132, -0.85],
        [520, 50, 0.5],
        [80, 230, -1.1],
        [930, 190, 1.1],
      ]}
    />
    <Drawn drawing={FIELDS} />
    <Put
      drawing={foliage('#7a8c3c')}
      at={[
        [176, 470, 0.6],
        [826, 470, 0.55],
        [990, 478, 0.7],
      ]}
    />
    <Put drawing={BARN} at={[[96, 540, 1.05]]} />
    <Put drawing={WINDMILL} at={[[912, 548]]} />
    <Put drawing={SAILS} at={[25, 115, 205, 295].map((angle) => [912, 454, 0.92, angle])} />
    <Put
      drawing={FENCE}
      at={[
        [160, 556],
        [750, 566],
        [944, 566],
      ]}
    />
    <Put drawing={BALE} at={[[30, 604]]} />
    <Put drawing={HEN} at={[[110, 616, 1.1]]} />
    <Put
      drawing={CHICK}
      at={[
        [148, 622],
        [168, 612, -0.9],
        [80, 634],
      ]}
    />
    <Put
      drawing={PUMPKIN}
      at={[
        [290, 618],
        [372, 578, 0.7],
        [446, 620, 0.9],
        [548, 584, 0.75],
        [640, 618, 1.05],
        [680, 572, 0.6],
      ]}
    />
    <Put
      drawing={SHEEP}
      at={[
        [868, 620, 1.1],
        [946, 596, -0.8],
      ]}
    />
    <Put
      drawing={SUNFLOWER}
      at={[
        [984, 690, 0.8],
        [214, 690, -0.7],
        [780, 694, 0.75],
      ]}
    />
    <ByDay>
      <Put
        drawing={GOOSE}
        at={[
          [420, 84],
          [444, 73],
          [444, 95],
          [468, 63],
          [468, 106],
          [492, 116],
        ]}
      />
    </ByDay>
    <ByNight>
      <Glow
        colour="#ffc060"
        at={[
          [96, 450, 75],
          [912, 497, 50],
          [912, 540, 45],
        ]}
      />
      <Drawn
        drawing={[
          filled(circle(96, 450, 10.5) + rectangle(907, 490, 10, 14, 5) + 'M903 548v-18a9 9 0 0 1 18 0v18z', '#ffd27a'),
        ]}
      />
    </ByNight>
    <Fireflies
      at={[
        [176, 580],
        [20, 540],
        [830, 520],
        [400, 560],
        [600, 570],
        [730, 600],
      ]}
    />
  </Outdoors>
)

export const SIGHTS: Sight[] = [
  [BARN, 0.5],
  [SHEEP, 0.8],
  [BALE, 0.75],
  [SUNFLOWER, 0.5],
  [HEN, 0.9],
  [PUMPKIN, 0.8],
  [CHICK, 1.1],
]
