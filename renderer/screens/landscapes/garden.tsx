import { circle, ellipse, filled, rectangle, stroked, type Drawing } from '../../board/drawing'
import { Drawn } from '../../widgets/drawn'
import {
  BIRD,
  blades,
  bush,
  butterfly,
  daisy,
  EYE,
  foliage,
  fronds,
  shadow,
  SUNFLOWER,
  TUFT,
  WHITE_CLOUD,
} from './nature'
import { ByDay, ByNight, Fireflies, Glow, ground, Heavens, Outdoors, puffs, Put, strewn, SunOrMoon } from './parts'

const HILLS: Drawing = [
  ground('M0 300Q130 240 300 310T640 290 1000 280', '#7cc0a4'),
  ground('M0 350Q200 310 420 360T1000 330', '#5aab80'),
  filled(
    strewn(26, 385, 405, (x, y, roll) => circle(x, y, 30 + 16 * roll)),
    '#3a8f62',
  ),
]

const PICKETS = Array.from({ length: 42 }, (_, picket) => `M${24 * picket + 2} 476v-58l8-11 8 11v58z`).join('')
const LAWN: Drawing = [
  filled(rectangle(0, 400, 1000, 80), '#3a8f62'),
  filled(rectangle(0, 426, 1000, 7) + rectangle(0, 454, 1000, 7), '#7cb090'),
  filled(PICKETS, '#b4d4b8'),
  ground('M0 468Q250 478 500 470T1000 470', '#4fa352'),
  ground('M0 540Q200 505 480 545T1000 520', '#449a4e'),
  ground('M0 612Q260 580 520 618T1000 600', '#378a4a'),
  blades(490, 650, '#6cba60'),
  filled(
    ellipse(420, 650, 38, 12) +
      ellipse(468, 615, 32, 10) +
      ellipse(520, 587, 27, 8) +
      ellipse(500, 563, 22, 6.5) +
      ellipse(470, 544, 18, 5),
    '#8f9c88',
  ),
  filled(
    ellipse(420, 646, 38, 11) +
      ellipse(468, 612, 32, 9) +
      ellipse(520, 584, 27, 7) +
      ellipse(500, 561, 22, 6) +
      ellipse(470, 542, 18, 4.5),
    '#c4c9ae',
  ),
]

/** The string of flags hangs in two loops. */
const PEGS = Array.from({ length: 24 }, (_, flag) => {
  const share = ((flag % 12) + 0.5) / 12
  return { x: (1000 * (flag + 0.5)) / 24, y: 4 + 160 * share * (1 - share), lean: 4 * (1 - 2 * share) }
})
const STRING = stroked('M0 4Q250 84 500 4 750 84 1000 4', '#f0ecd8', 2)
const BUNTING: Drawing = ['#f2705c', '#f9cf4a', '#fbf4e0', '#e98ac0'].map((colour, turn) =>
  filled(
    PEGS.map(({ x, y, lean }, flag) =>
      flag % 4 === turn ? `M${x - 13} ${y - lean}l26 ${2 * lean}L${x - lean} ${y + 28}z` : '',
    ).join(''),
    colour,
  ),
)

const BIRDHOUSE: Drawing = [
  shadow(20),
  filled(rectangle(-4, -96, 8, 96), '#8a5a34'),
  filled('M-22-92l-4-38L0-152l26 22-4 38z', '#f2c56b'),
  filled('M8-92l4-50 14 12-4 38z', '#dba64e'),
  stroked('M-32-126L0-154l32 28', '#d1543a', 9),
  filled(circle(-2, -122, 8), '#4a2c1a'),
  stroked('M-26-92h66', '#8a5a34', 5),
]
const ROBIN: Drawing = [
  filled('M-8-8l-12-8 4 11z' + ellipse(0, -9, 11, 9) + circle(6, -18, 7), '#4f86d8'),
  filled(ellipse(4, -7, 6.5, 6), '#ffb27a'),
  filled('M12-20l6 2-6 2.50z', '#f7b52c'),
  filled(circle(8, -19.5, 1.4), EYE),
]
const WATERING_CAN: Drawing = [
  shadow(30),
  stroked('M-18-32q-20-2-17 14t17 10', '#4f8fb0', 5),
  stroked('M16-10l24-24', '#4f8fb0', 7),
  filled('M34-42l14 13 5-8-11-10z', '#9fd0e4'),
  filled('M-18-40h34l4 40h-42z', '#68aed0'),
  filled(ellipse(-1, -40, 17, 4), '#356a88'),
  stroked('M-12-30l-2 22', '#9fd0e4', 3),
]
const POND: Drawing = [
  filled(ellipse(0, 3, 104, 42), '#2c7448'),
  filled(ellipse(0, 0, 96, 36), '#3f9fc0'),
  filled(ellipse(4, 5, 86, 28), '#55b6d2'),
  stroked('M-62 8h22M20 22h26M44-8h20', '#b8e8f0', 2.5),
  filled(ellipse(-18, 8, 30, 10) + ellipse(52, 10, 17, 6), '#3d9450'),
  filled('M52 8q-13-2-12-12 7 1 9 5 0-8 3-11 3 3 3 11 2-4 9-5 1 10-12 12z', '#ffb3d0'),
  filled(ellipse(-92, 16, 15, 9) + ellipse(-70, 30, 12, 7) + ellipse(84, -18, 13, 8), '#a4ad9c'),
]
const FROG: Drawing = [
  filled(ellipse(-15, -5, 8, 6) + ellipse(15, -5, 8, 6), '#6fb83a'),
  filled(ellipse(0, -13, 16, 13) + puffs(-8, -26, 6.5, 8, -26, 6.5), '#93d64a'),
  filled(ellipse(0, -6, 9, 6), '#e4f5b0'),
  filled(puffs(-8, -26.5, 4.2, 8, -26.5, 4.2), '#ffffff'),
  filled(puffs(-9, -26.5, 2.2, 7, -26.5, 2.2), EYE),
  stroked('M-7-17q7 5 14 0', EYE, 1.5),
]
const REEDS: Drawing = [
  stroked('M0 0q-2-30-8-56M6 0q2-36 4-70M12 0q6-24 16-44', '#2c7a44', 3),
  stroked('M-6-48l-3-14M9.50-60l1-16', '#7a4a26', 7),
]
const LAMP: Drawing = [
  shadow(16),
  filled(
    rectangle(-3, -96, 6, 96) + rectangle(-8, -10, 16, 10, 2) + 'M-17-124L0-138l17 14zM-14-124h28l-4 30h-20z',
    '#2c4a48',
  ),
  filled('M-10-121h20l-3 23H-7z', '#cfe8dc'),
]
const SNAIL: Drawing = [
  filled('M-22 0q10-8 30-7 2-13 9-13t4 12Q20 0 12 0z', '#f0d9a8'),
  stroked('M15-19l-2-8M19-19l3-7', '#f0d9a8', 2),
  filled(circle(-3, -15, 13), '#e0834a'),
  stroked('M-3-15a3 3 0 1 1 4 3 7 7 0 1 1 3-12', '#a8542a', 2),
  filled(circle(18, -14, 1.3), EYE),
]
const tulip = (colour: string): Drawing => [
  stroked('M0 0v-30', '#2c7a44', 2.6),
  filled('M0 0q-13-6-12-24Q-2-16 0 0 2-14 11-20 12-5 0 0z', '#2f8548'),
  filled('M-8-46l4.50 5L0-48l3.50 7L8-46Q11-27 0-27T-8-46z', colour),
]

export const Picture = () => (
  <Outdoors>
    <Heavens day={['#3f9fd0', '#7cc8dc', '#c4e8cc']} night={['#070d20', '#0e1c36', '#1a3446']} horizon={340} />
    <SunOrMoon x={500} y={70} horizon={300} />
    <Put
      drawing={WHITE_CLOUD}
      at={[
        [330, 124, 0.9],
        [680, 120, -0.65],
        [70, 190, 1.1],
        [930, 220, -1.2],
        [880, 110, 0.6],
      ]}
    />
    <Drawn drawing={HILLS} />
    <Put
      drawing={foliage('#3f9a58')}
      at={[
        [20, 360, 1.4],
        [985, 350, 1.5],
        [850, 395, 0.8],
        [200, 395, 0.8],
      ]}
    />
    <Drawn drawing={[...LAWN, STRING]} />
    <ByDay>
      <Drawn drawing={BUNTING} />
      <Put
        drawing={BIRD}
        at={[
          [590, 92, 0.8],
          [410, 76, 0.6],
        ]}
      />
    </ByDay>
    <Put
      drawing={bush('#3a9450')}
      at={[
        [8, 490, 0.8],
        [190, 486, 0.55],
        [820, 482, 0.6],
        [1000, 486, 0.7],
      ]}
    />
    <Put
      drawing={SUNFLOWER}
      at={[
        [30, 570, 1.05],
        [66, 578, -0.8],
      ]}
    />
    <Put drawing={BIRDHOUSE} at={[[124, 556]]} />
    <Put drawing={ROBIN} at={[[156, 462]]} />
    <Put drawing={WATERING_CAN} at={[[118, 618, 0.95]]} />
    <Put drawing={LAMP} at={[[868, 540]]} />
    <Put drawing={REEDS} at={[[960, 562]]} />
    <Put drawing={POND} at={[[912, 586]]} />
    <Put drawing={FROG} at={[[894, 594, 1.1]]} />
    <Put drawing={SNAIL} at={[[612, 606, -1]]} />
    <Put
      drawing={TUFT}
      at={[
        [380, 580],
        [580, 560, 0.8],
        [670, 640],
        [160, 570],
        [790, 560],
      ]}
    />
    <Put
      drawing={tulip('#f2605c')}
      at={[
        [216, 630],
        [276, 622, 0.9],
        [330, 636],
        [742, 628],
      ]}
    />
    <Put
      drawing={tulip('#f9cf4a')}
      at={[
        [246, 640],
        [304, 612, 0.8],
        [772, 640, 0.9],
      ]}
    />
    <Put
      drawing={daisy('#fbf4e0')}
      at={[
        [186, 654],
        [700, 618, 0.9],
        [716, 650],
        [360, 610, 0.7],
        [836, 656, 0.8],
      ]}
    />
    <Put
      drawing={fronds('#1b6346')}
      at={[
        [4, 672, 0.9],
        [1004, 684, -0.8],
      ]}
    />
    <ByDay>
      <Put
        drawing={butterfly('#ffd0e4')}
        at={[
          [940, 440, 0.9, 20],
          [400, 560, 0.8, -20],
        ]}
      />
    </ByDay>
    <ByNight>
      <Glow
        colour="#ffd27a"
        at={[[868, 430, 95], [122, 434, 26], ...PEGS.map(({ x, y }): [number, number, number] => [x, y + 6, 20])]}
      />
      <Drawn
        drawing={[
          filled(
            `M858 419h20l-3 23h-14z${circle(122, 434, 7)}${PEGS.map(({ x, y }) => circle(x, y + 6, 3.5)).join('')}`,
            '#ffe2a0',
          ),
        ]}
      />
    </ByNight>
    <Fireflies
      at={[
        [70, 520],
        [168, 590],
        [40, 410],
        [940, 500],
        [830, 570],
        [300, 570],
        [560, 590],
        [690, 560],
      ]}
    />
  </Outdoors>
)
