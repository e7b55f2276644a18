import { useId } from 'preact/hooks'
import { circle, ellipse, filled, rectangle, stroked, type Drawing } from '../../board/drawing'
import { Drawn } from '../../widgets/drawn'
import { cloud, EYE, shadow } from './nature'
import { ByNight, Glow, ground, Heavens, Outdoors, puffs, Put, strewn, SunOrMoon, type Sight } from './parts'

const SNOW = '#eaf1fd'

/** Its origin is its peak. */
const mountain = (lit: string, shaded: string): Drawing => [
  filled('M0 0l70 90 30 14 220 316h-640l200-290 36-20z', lit),
  filled('M0 0l70 90 30 14 220 316H40L-6 220l36-70-26-60z', shaded),
  filled('M0 0l4 90-22-12-20 36-14-24-32 20z', '#e4edfc'),
  filled('M0 0l70 90-24-6-12 28L4 90z', '#b4c6ee'),
]

const SNOWFIELD: Drawing = [
  ground('M0 440Q180 400 400 440T1000 420', '#9fb6e6'),
  ground('M0 500Q200 470 460 510T1000 480', '#b8caf0'),
  ground('M0 590Q160 550 380 590T1000 580', '#c9d7f5'),
  filled('M400 590q30-40 180-34t260-4q120-14 160 0v84q-120 20-300 2t-300-48z', '#eaf1fd'),
  filled('M420 590q30-30 160-26t260-4q120-12 160 0v66q-120 20-300 2t-280-38z', '#3f84c8'),
  stroked('M500 590h40M620 606h56M730 578h36M950 616h30', '#8fc8f0', 2.5),
]
const SNOWFALL: Drawing = [
  filled(
    strewn(130, 0, 660, (x, y, roll) => circle(x, y, 1 + 1.8 * roll)),
    '#ffffff90',
  ),
]

const PINE: Drawing = [
  shadow(26),
  filled(rectangle(-4, -14, 8, 14), '#5a4038'),
  filled('M0-104l20 34h-8l18 28h-9l17 30h-76l17-30h-9l18-28h-8z', '#2c6a78'),
  filled('M0-104l20 34h-8l18 28h-9l17 30H4z', '#22566a'),
  filled(
    'M0-106l15 26q-6 4-10-2-5 7-10 0-5 6-10 2zM-14-66q14 8 28 0l8 13q-8 5-13-1-9 8-18 0-5 6-13 1zM-23-38q23 10 46 0l7 13q-10 6-17-1-13 9-26 0-7 7-17 1z',
    SNOW,
  ),
]
const DOORWAY = 'M22 0v-14a12 13 0 0 1 24 0V0z'
const IGLOO: Drawing = [
  shadow(66),
  filled('M-58 0a56 60 0 0 1 112 0z', SNOW),
  stroked('M-54-20H50M-42-40h80M-36 0v-20M-8 0v-20M-22-20v-20M8-20v-20M-6-40v-18M22-40l-4-14', '#aec2ea', 2),
  filled('M12 0v-16a22 22 0 0 1 44 0V0z', '#cfdcf7'),
  filled(DOORWAY, '#2c3f78'),
]
const PENGUIN: Drawing = [
  filled(ellipse(-6, 0, 6, 2.5) + ellipse(6, 0, 6, 2.5), '#f7a02c'),
  filled('M-15-12q-2-34 15-34t15 34Q14-1 0-1t-15-11zM-13-30q-11 8-10 18l10-6zM13-30q11 2 14-8-2 16-13 20z', '#28304c'),
  filled(ellipse(0, -15, 10.5, 13) + puffs(-4.5, -33, 5.5, 4.5, -33, 5.5), '#fbfcff'),
  filled(puffs(-4.5, -34, 1.6, 4.5, -34, 1.6), EYE),
  filled('M-3.50-31h7L0-26z', '#f7a02c'),
]
const FLOE: Drawing = [filled('M-58 0v9l22 9h66l28-10V0z', '#9fc4ee'), filled('M-58 0l20-11h70L58 0 30 9h-66z', SNOW)]
const SNOWMAN: Drawing = [
  shadow(28),
  stroked('M-18-36l-20-14m7 5l-1-9M18-36l20-10', '#5a4038', 2.5),
  filled(puffs(0, -21, 24, 0, -54, 16), '#f6f9ff'),
  filled(rectangle(-15, -43, 30, 7, 3) + rectangle(5, -40, 7, 20, 2), '#e2543f'),
  filled(
    rectangle(-11, -86, 22, 20, 2) +
      rectangle(-18, -69, 36, 5, 2) +
      puffs(-5, -57, 1.8, 6, -57, 1.8, -2, -27, 2, -2, -16, 2),
    '#28304c',
  ),
  filled('M0-54l15 3-15 3z', '#f78a2c'),
]

function Aurora() {
  const id = useId()
  return (
    <>
      <linearGradient id={id} x2="0" y2="1">
        <stop offset="0" stop-color="#9a6cf0" stop-opacity="0" />
        <stop offset="0.55" stop-color="#3fe0b0" stop-opacity="0.22" />
        <stop offset="1" stop-color="#6cffb8" stop-opacity="0.5" />
      </linearGradient>
      <path d="M0 20Q150-40 330 0T680-10 1000 10V150Q860 50 690 90T340 84 0 170z" fill={`url(#${id})`} />
      <path d="M60-40H940Q780 90 600 44 300-10 60-40z" fill={`url(#${id})`} />
    </>
  )
}

export const Picture = () => (
  <Outdoors>
    <Heavens day={['#4a78cc', '#8fb0e8', '#e4d4ec']} night={['#060a20', '#0c1636', '#182a50']} horizon={400} />
    <SunOrMoon x={520} y={52} horizon={300} />
    <ByNight>
      <Aurora />
    </ByNight>
    <Put
      drawing={mountain('#8aa4dc', '#7690d0')}
      at={[
        [170, 120, 0.9],
        [600, 104, 0.9],
        [1000, 130, 0.9],
      ]}
    />
    <Put
      drawing={cloud('#e8eefc', '#c4d0f0')}
      at={[
        [220, 84, 0.7],
        [650, 60, -0.55],
        [900, 100, 0.8],
      ]}
    />
    <Put
      drawing={mountain('#6c88cc', '#546eb6')}
      at={[
        [350, 34, 1.05],
        [770, 46, 1],
        [20, 230, 0.7],
        [930, 290, 0.5],
      ]}
    />
    <Drawn drawing={SNOWFIELD} />
    <Put
      drawing={PINE}
      at={[
        [130, 470, 0.6],
        [166, 486, 0.8],
        [840, 478, 0.7],
        [24, 520, 1.2],
        [976, 524, 1.3],
        [912, 500, 0.85],
        [226, 640, 0.7],
      ]}
    />
    <Put drawing={IGLOO} at={[[96, 590, 1.1]]} />
    <Put drawing={SNOWMAN} at={[[318, 636, 0.9]]} />
    <Put
      drawing={FLOE}
      at={[
        [892, 596, 1.05],
        [600, 592, 0.5],
        [740, 608, 0.3],
      ]}
    />
    <Put
      drawing={PENGUIN}
      at={[
        [872, 598, 1.2],
        [918, 600, -0.8],
        [600, 593, 0.7],
      ]}
    />
    <ByNight>
      <Glow colour="#ffb860" at={[[133, 578, 85]]} />
      <Put drawing={[filled(DOORWAY, '#ffcf7a')]} at={[[96, 590, 1.1]]} />
    </ByNight>
    <Drawn drawing={SNOWFALL} />
  </Outdoors>
)

export const SIGHTS: Sight[] = [
  [IGLOO, 0.7],
  [PINE, 0.65],
  [SNOWMAN, 0.65],
  [PINE, 0.55],
  [PENGUIN, 0.8],
  [PINE, 0.4],
]
