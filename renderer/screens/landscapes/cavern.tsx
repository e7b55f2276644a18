import { blend } from '../../board/brush'
import { circle, ellipse, filled, rectangle, stroked, type Drawing } from '../../board/drawing'
import { Drawn } from '../../widgets/drawn'
import { shadow } from './nature'
import { ByDay, Glow, ground, Heavens, Luminous, Outdoors, puffs, Put, strewn, type Sight } from './parts'

/** A row of stalactites, or with a negative length of stalagmites. */
const dripstones = (count: number, y: number, length: number) =>
  strewn(count, y, y, (x, _, roll) => {
    const [half, drop] = [14 + 16 * roll, length * (0.35 + roll)]
    return `M${x - half} ${y}q${0.7 * half} ${0.3 * drop} ${half - 3} ${drop}q3 ${Math.sign(drop) * 6} 6 0q${0.3 * half} ${-0.7 * drop} ${half - 3} ${-drop}z`
  })

const DEPTHS: Drawing = [
  filled(
    'M70 0q60 200 30 280t-40 200h130q-50-120-40-210T220 0zM790 0q70 170 56 270t-40 210h130q-50-110-40-210T950 0z',
    '#55468a',
  ),
  filled(rectangle(0, 0, 1000, 22), '#4a3c7a'),
  filled(dripstones(17, 20, 110), '#4a3c7a'),
  filled(dripstones(19, 481, -100), '#4a3c7a'),
  ground('M0 480H1000', '#2f7f9c'),
  stroked(
    strewn(26, 490, 560, (x, y, roll) => `M${x} ${y}h${16 + 30 * roll}`),
    '#7fd8e070',
    2.5,
  ),
]
const WALLS: Drawing = [
  filled(rectangle(0, 0, 1000, 12), '#2f2450'),
  filled(dripstones(23, 10, 56), '#2f2450'),
  filled('M0 0h90L50 110l10 90-34 90 14 110-22 110H0zM1000 0h-90l44 120-12 100 34 80-12 110 20 100h16z', '#2f2450'),
  ground('M0 520l70-8 80 22 70 26 130 14 150-4 160 6 130-18 70-26 80-14 60 6', '#54447c'),
  ground('M0 560l90-4 120 30 170 8 240-2 170-4 100-26 110-6', '#43356a'),
  filled(
    strewn(30, 596, 656, (x, y, roll) => ellipse(x, y, 4 + 7 * roll, 2 + 3 * roll)),
    '#352a58',
  ),
  stroked(Array.from({ length: 24 }, (_, sleeper) => `M${30 * sleeper + 8} 614l-5 13`).join(''), '#6a4a3c', 7),
  stroked('M0 616h716M0 625h712', '#8f88a8', 3),
  filled(rectangle(708, 590, 9, 38, 2) + rectangle(696, 594, 28, 10, 2), '#8a5c40'),
]

const crystals = (colour: string): Drawing => [
  filled('M-10 0l-28-34 2-18 17 6L2-6zM8 0l30-26 2-18-17 4L0-8z', blend(colour, '#2a1c5a', 0.3)),
  filled('M-36-52l17 6L2-6l-6 2zM40-44L23-40 0-8l5 3z', colour),
  filled('M-10 2l-5-62L0-82l15 22-5 62z', colour),
  filled('M0-82l15 22-5 62H2z', blend(colour, '#2a1c5a', 0.22)),
  filled('M0-82l-15 22 3 36 6-36z', blend(colour, '#ffffff', 0.6)),
]
const RUBBLE: Drawing = [filled('M-34 8l8-14 16 2 10-4 12 5 14-3 9 14z', '#2f2450')]
const CART: Drawing = [
  shadow(46),
  filled(puffs(-22, -52, 13, 0, -58, 16, 22, -52, 13), '#e8b030'),
  filled(puffs(-25, -56, 5, -4, -65, 6, 19, -57, 4), '#ffe890'),
  filled('M-42-50h84L34-10h-68z', '#9a5c3c'),
  stroked('M-43-49h86M-35-13h70M-20-48l2 34M20-48l-2 34', '#6f6888', 5),
  filled(puffs(-21, -8, 10, 21, -8, 10), '#241c3c'),
  filled(puffs(-21, -8, 4, 21, -8, 4), '#9a94b4'),
]
const TIMBER: Drawing = [stroked('M0 0v-160M-8-152h84M0-120l32-32', '#7a5238', 9), stroked('M62-150v18', '#241c3c', 2)]
const LANTERN: Drawing = [
  filled(rectangle(-9, -12, 18, 24, 5), '#ffd27a'),
  stroked('M-8-13H8M-8 13H8M-4-17h8', '#4a3040', 4),
]
const MUSHROOMS: Drawing = [
  stroked('M0 0q-3-12 0-24M17 0q2-7 0-13', '#bfe8e0', 4),
  filled('M-15-22a15 14 0 0 1 30 0zM8-12a9 9 0 0 1 18 0z', '#4fd0c0'),
  filled(puffs(-6, -28, 2, 4, -30, 2.4, 17, -16, 1.6), '#d8fff6'),
]
const BAT: Drawing = [
  filled(
    'M0-4l4-6 2 7q12-12 26-4-8 2-8 10-6-4-10 3-6-3-9 1Q0 14-5 7q-3-4-9-1-4-7-10-3 0-8-8-10 14-8 26 4l2-7z',
    '#1c1430',
  ),
]
const BAT_EYES: Drawing = [filled(puffs(-2.5, 1, 1.4, 2.5, 1, 1.4), '#ffe070')]
const BATS: [number, number, number, number][] = [
  [400, 92, 0.9, -10],
  [450, 70, 0.6, 12],
  [640, 100, 0.75, 8],
  [868, 420, 0.8, -12],
]

export const Picture = () => (
  <Outdoors>
    <Heavens day={['#54468c', '#6a5aa4', '#5f8cb4']} night={['#0e0a1e', '#181434', '#142a44']} horizon={480} />
    <Drawn drawing={DEPTHS} />
    <ByDay>
      <Drawn drawing={[filled('M500 0h50l170 560H520zM570 0h18l200 560h-44z', '#fff0c018')]} />
    </ByDay>
    <Drawn drawing={WALLS} />
    <Put drawing={BAT} at={BATS} />
    <Glow colour="#ffb860" at={[[92, 452, 110]]} />
    <Glow
      colour="#5fe8dc"
      at={[
        [924, 540, 135],
        [300, 566, 60],
        [590, 580, 50],
        [736, 34, 65],
      ]}
    />
    <Glow
      colour="#e08af5"
      at={[
        [850, 606, 75],
        [470, 570, 65],
        [270, 30, 65],
      ]}
    />
    <Luminous>
      <Put drawing={TIMBER} at={[[30, 570]]} />
      <Put drawing={CART} at={[[104, 622, 1.05]]} />
      <Put drawing={BAT_EYES} at={BATS} />
      <Put drawing={LANTERN} at={[[92, 452]]} />
      <Put
        drawing={crystals('#5fd8d4')}
        at={[
          [926, 590, 1.55],
          [736, 6, 0.65, 172],
        ]}
      />
      <Put
        drawing={crystals('#c880ec')}
        at={[
          [850, 630, 0.8, -8],
          [470, 592, 0.6],
          [270, 4, 0.65, 190],
          [984, 648, 0.6, 10],
        ]}
      />
      <Put
        drawing={MUSHROOMS}
        at={[
          [296, 590],
          [590, 598, -0.8],
          [170, 560, 0.7],
          [776, 640, 0.9],
        ]}
      />
      <Drawn
        drawing={[
          filled(
            strewn(46, 20, 560, (x, y, roll) => circle(x, y, 0.8 + roll)),
            '#a8f5ec80',
          ),
        ]}
      />
    </Luminous>
    <Put
      drawing={RUBBLE}
      at={[
        [926, 590, 1.5],
        [850, 630, 0.8],
        [470, 592, 0.6],
        [984, 648, 0.6],
      ]}
    />
  </Outdoors>
)

export const SIGHTS: Sight[] = [
  [CART, 0.7],
  [crystals('#5fd8d4'), 0.7],
  [crystals('#c880ec'), 0.6],
  [MUSHROOMS, 0.9],
  [BAT, 0.8],
]
