import { circle, ellipse, filled, rectangle, spikes, stroked, type Drawing } from '../../board/drawing'
import { Drawn } from '../../widgets/drawn'
import { BIRD, EYE, shadow, WHITE_CLOUD } from './nature'
import { ByDay, ByNight, Glow, ground, Heavens, Outdoors, puffs, Put, strewn, SunOrMoon, type Sight } from './parts'

const TIDE = 'M0 520Q70 500 150 530T330 556 520 566 720 572 880 566 1000 548'
const SEA: Drawing = [
  filled('M-20 332q60-50 130-22 40-14 90 22zM800 332q50-30 90-16 60-34 130 16z', '#5aa0b8'),
  ground('M0 330H1000', '#1f86b4'),
  ground('M0 392q62-12 125 0t125 0 125 0 125 0 125 0 125 0 125 0 125 0', '#2499c0'),
  ground('M0 462q83-16 166 0t167 6 167 8 167 4 167 0 166-4', '#36b2c8'),
  ground('M0 494Q70 476 150 504T330 530 520 540 720 546 880 540 1000 522', '#68cfd0'),
  stroked(
    strewn(
      34,
      345,
      500,
      (x, y, roll) => `M${x} ${y}q${5 + 4 * roll} 5 ${10 + 8 * roll} 0 ${5 + 4 * roll} 5 ${10 + 8 * roll} 0`,
    ),
    '#d8f6f890',
    2,
  ),
  ground(TIDE, '#c9a66c'),
  stroked(TIDE, '#f0fbf6', 9),
  ground('M0 546Q80 528 160 556T340 580 530 590 730 594 890 590 1000 574', '#e2c184'),
  ground('M0 630Q200 604 420 640T1000 632', '#d6b072'),
  filled(
    strewn(70, 596, 656, (x, y, roll) => ellipse(x, y, 1.5 + 2 * roll, 1 + roll)),
    '#b88c52',
  ),
]

const PALM: Drawing = [
  shadow(36),
  filled('M-12 0Q-14-90 30-160l10 5Q6-86 12 0z', '#a8743e'),
  stroked('M-10-22l19 3M-8-48l17 4M-3-76l15 5M6-104l13 6M17-130l11 6', '#845428', 2.5),
  filled('M35-160q-56-18-84 42 46-34 84-42zM35-160q60-14 82 50-42-40-82-50z', '#1f7a52'),
  filled('M35-160q-30-52-88-18 50 0 88 18zM35-160q40-46 94-6-52-6-94 6zM35-160q-10-50 30-58-18 26-30 58z', '#35a060'),
  filled(puffs(27, -150, 8, 43, -149, 8), '#6a4020'),
]
const SANDCASTLE: Drawing = [
  shadow(46),
  stroked('M0-62v-24', '#7a5230', 2),
  filled('M1-86l18 6-18 6z', '#ee5a44'),
  filled('M-15 0v-66h7v6h5v-6h6v6h5v-6h7V0z', '#cf9f58'),
  filled('M-42 0l3-44h6v6h5v-6h6v6h4v14h36v-14h4v-6h6v6h5v-6h6l3 44z', '#f2d698'),
  filled('M-8 0v-9a8 8 0 0 1 16 0v9z' + rectangle(-3, -50, 6, 11, 3), '#8a6030'),
]
const LIGHTHOUSE: Drawing = [
  filled('M-70 14q4-30 34-28 14-16 44-8 36-8 48 14 20 2 22 22z', '#6a6f80'),
  filled('M-60 0q10-16 26-12 14-14 42-8 26-6 40 6-50-2-108 14z', '#8f95a4'),
  filled('M-22-14l7-96h30l7 96q-22 6-44 0z', '#f6f0e4'),
  filled('M-20.30-38l1.60-22h37.40l1.60 22zM-17-82l1.40-20h31.20L17-82z', '#e2543f'),
  filled('M8-110h7l7 96-11 2z', '#1a2a5020'),
  filled(rectangle(-11, -134, 22, 22), '#bfe6ee'),
  filled(rectangle(-21, -115, 42, 7, 2) + 'M-16-133L0-149l16 16z' + rectangle(-5, -30, 10, 18, 5), '#33485e'),
  stroked('M-74 14q20 6 40 0t40 1 40 0 36-1', '#f0fbf6', 5),
]
const SAILBOAT: Drawing = [
  filled('M0-8v-52Q26-34 28-8z', '#fbf6e8'),
  filled('M-4-8v-42L-26-8z', '#f9c94a'),
  filled('M-30-4h62L22 8h-44z', '#d1543a'),
]
const CRAB: Drawing = [
  shadow(24),
  stroked('M-14-8l-10 3-2 5M14-8l10 3 2 5M-10-5l-6 5M10-5l6 5M-14-14l-9-8M14-14l9-8M-5-20v-7M5-20v-7', '#d1452e', 3),
  filled(
    ellipse(0, -13, 18, 11) +
      'M-22-20a8 8 0 1 1-6-14l3 8 4-8a8 8 0 0 1-1 14zM22-20a8 8 0 1 0 6-14l-3 8-4-8a8 8 0 0 0 1 14z',
    '#f0603f',
  ),
  filled(puffs(-5, -29, 4, 5, -29, 4), '#ffffff'),
  filled(puffs(-5.5, -29, 2, 4.5, -29, 2), EYE),
  stroked('M-4-13q4 4 8 0', EYE, 1.5),
]
const STARFISH: Drawing = [
  { ...filled(spikes(5, 5, 13), '#f08a6a'), stroke: '#f08a6a', width: 4 },
  filled(puffs(0, 0, 1.5, 0, -6, 1, 6, -2, 1, -6, -2, 1, 4, 5, 1, -4, 5, 1), '#ffe0c8'),
]
const SCALLOP: Drawing = [
  filled('M-4 0l-9-11q13-16 26 0L4 0z', '#fbe4e0'),
  stroked('M0-2v-14M-2-2l-5-11M2-2l5-11', '#e0a8a4', 1.3),
]
const BUCKET: Drawing = [
  shadow(18),
  stroked('M-14-26q14-24 28 0', '#fbf6e8', 2),
  filled('M-15-26h30L11 0h-22z', '#3f8fe0'),
  stroked('M-15-26h30', '#7ab8f5', 4),
  stroked('M26-4l8-34M30-39l8 2', '#f9c22e', 4),
  filled('M19-12l15 4-3 10-15-3z', '#f9c22e'),
]
const WHALE: Drawing = [
  filled('M-36 0q2-28 32-26T28-2q10-2 12-14l-8-8q10-2 12 4 4-6 12-2l-8 7Q46-2 40 0z', '#28588c'),
  filled(circle(-20, -10, 2), '#ffffff'),
  stroked('M-10-30q0-14-10-14M-10-30q0-16 10-15M-42 1h88', '#e4f8fb', 3),
]
const KITE: Drawing = [
  stroked('M0 26q-20 26-44 14t-44 16', '#fbf6e8', 1.5),
  filled('M0-24L18-4 0 26-18-4z', '#f9c94a'),
  filled('M0-24L18-4H0zM0 26L-18-4H0zM-28 38l-6 12 12-1zM-60 34l-9 9 13 3z', '#ee5a44'),
]

export const Picture = () => (
  <Outdoors>
    <Heavens day={['#2f94d4', '#6cc0e4', '#c8ecec']} night={['#060c22', '#0d1a3c', '#1c3258']} horizon={330} />
    <SunOrMoon x={296} y={50} horizon={320} />
    <Put
      drawing={WHITE_CLOUD}
      at={[
        [470, 96, 0.8],
        [780, 128, -1],
        [90, 270, 1.2],
        [930, 290, -1],
        [110, 90, 0.7],
        [940, 70, 0.6],
      ]}
    />
    <Drawn drawing={SEA} />
    <Put
      drawing={SAILBOAT}
      at={[
        [156, 392, 0.7],
        [250, 372, 0.45],
      ]}
    />
    <Put drawing={WHALE} at={[[138, 486, 0.85]]} />
    <Put drawing={LIGHTHOUSE} at={[[916, 532]]} />
    <Put drawing={PALM} at={[[26, 590, 0.98]]} />
    <Put drawing={SANDCASTLE} at={[[116, 628]]} />
    <Put drawing={BUCKET} at={[[262, 622]]} />
    <Put
      drawing={CRAB}
      at={[
        [880, 630, 1.15],
        [560, 618, 0.7],
      ]}
    />
    <Put
      drawing={STARFISH}
      at={[
        [958, 620, 1, 15],
        [400, 610, 0.9, -10],
      ]}
    />
    <Put
      drawing={SCALLOP}
      at={[
        [36, 640, 1, -15],
        [730, 624, 1, 20],
        [470, 618, 0.7],
      ]}
    />
    <ByDay>
      <Put drawing={KITE} at={[[660, 44, 0.9, 18]]} />
      <Put
        drawing={BIRD}
        at={[
          [390, 44],
          [424, 28, 0.7],
          [560, 110, 0.7],
          [850, 410, 0.9],
          [976, 400, 0.7],
        ]}
      />
    </ByDay>
    <ByNight>
      <Drawn
        drawing={[
          filled('M916 409L700 372v84zM916 409l84-16v34z', '#ffe9a020'),
          filled(rectangle(905, 399, 22, 18), '#ffe9a0'),
          stroked(TIDE, '#6ff0e050', 4),
          filled(
            strewn(50, 470, 545, (x, y, roll) => circle(x, y, 0.8 + roll)),
            '#6ff0e090',
          ),
        ]}
      />
      <Glow colour="#ffe08a" at={[[916, 408, 85]]} />
    </ByNight>
  </Outdoors>
)

export const SIGHTS: Sight[] = [
  [LIGHTHOUSE, 0.5],
  [PALM, 0.4],
  [SANDCASTLE, 0.65],
  [CRAB, 0.8],
  [BUCKET, 0.75],
  [STARFISH, 0.9],
  [SCALLOP, 1],
]
