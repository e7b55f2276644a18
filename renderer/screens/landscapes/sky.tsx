import { circle, filled, rectangle, stroked, type Drawing } from '../../board/drawing'
import { Drawn } from '../../widgets/drawn'
import { BIRD, cloud } from './nature'
import { ByDay, ByNight, Glow, Heavens, Outdoors, puffs, Put, Stars, strewn, SunOrMoon, type Sight } from './parts'

const RAINBOW: Drawing = ['#ec8cb4', '#f4b49c', '#f4dca8', '#9cdcc0', '#8cb4f0'].map((colour, band) => {
  const radius = 520 - 13 * band
  return stroked(`M${500 - radius} 550a${radius} ${radius} 0 0 1 ${2 * radius} 0`, colour, 13.5)
})

/** A sea of cloud from that height down, with a lit rim. */
function cloudBank(top: number, count: number, rim: string, colour: string): Drawing {
  const billows = (drop: number) =>
    strewn(count, top, top + 18, (x, y, roll) => circle(x + drop / 2, y + drop, 44 + 26 * roll))
  return [filled(billows(0), rim), filled(billows(9) + rectangle(0, top + 10, 1000, 660 - top), colour)]
}

const ISLAND: Drawing = [
  filled('M-70 0H70L52 30 36 36 20 70 4 60-8 88-28 46-48 36z', '#7a5c9c'),
  filled('M10 0h60L52 30 36 36 20 70 4 60-8 88 8 36z', '#624888'),
  filled('M-74 0q0-10 14-10H60q14 0 14 10-4 10-16 6-10 12-24 2-14 10-28 0-14 12-30 0-12 8-24-2-20 6-26-6z', '#6cc494'),
]
const WINDOWS =
  rectangle(-3.5, -82, 7, 14, 3.5) +
  rectangle(-35, -52, 6, 11, 3) +
  rectangle(29, -46, 6, 11, 3) +
  'M-8-8v-14a8 8 0 0 1 16 0v14z'
const CASTLE: Drawing = [
  filled(rectangle(-32, -42, 64, 34), '#dcc8ec'),
  filled(rectangle(-14, -94, 28, 86) + rectangle(-43, -62, 22, 54) + rectangle(21, -56, 22, 48), '#fbf0f8'),
  filled(rectangle(7, -94, 7, 86) + rectangle(-27, -62, 6, 54) + rectangle(37, -56, 6, 48), '#e4d0ee'),
  filled('M-19-93L0-130l19 37zM-48-61l16-30 16 30zM16-55l16-30 16 30z', '#ec6f9c'),
  filled('M-1-128v-18l17 5-15 5v8z', '#ffd76a'),
  filled(WINDOWS, '#5a4494'),
]
const GROVE: Drawing = [
  stroked('M0-8v-34', '#6a4a6c', 8),
  filled(puffs(-18, -50, 18, 18, -50, 18, 0, -66, 22), '#f5a0c4'),
  filled(puffs(-8, -74, 9, -24, -54, 7), '#ffd0e4'),
]
const balloon = (colour: string, stripe: string): Drawing => [
  stroked('M-12 44l4 18M12 44L8 62', '#5a4060', 1.5),
  filled('M-13 46C-70-6-36-46 0-46S70-6 13 46z', colour),
  filled('M-8 46C-44-6-22-46 0-46S44-6 8 46z', stripe),
  filled('M-3 46C-15-6-8-46 0-46S15-6 3 46z', colour),
  filled(rectangle(-14, 42, 28, 6, 3) + rectangle(-10, 60, 20, 15, 4), '#a8703a'),
]
const PINK_CLOUD = cloud('#f4d8f0', '#d8b4e8')

export const Picture = () => (
  <Outdoors>
    <Heavens day={['#5a54c0', '#9474d4', '#f0a4c4']} night={['#080722', '#151040', '#2c1c58']} horizon={520} />
    <ByDay>
      <Stars downTo={150} />
      <Drawn drawing={RAINBOW} />
    </ByDay>
    <ByNight>
      <SunOrMoon x={500} y={52} horizon={520} />
      <Drawn drawing={[stroked('M600 30l70 30', '#fff3c450', 2), filled(circle(670, 60, 2.5), '#fff3c4')]} />
    </ByNight>
    <Put
      drawing={PINK_CLOUD}
      at={[
        [270, 130, 0.9],
        [730, 126, -1],
        [70, 120, 0.7],
        [940, 250, 0.9],
        [60, 340, -0.9],
      ]}
    />
    <Put
      drawing={balloon('#4fc4c8', '#fbf0f8')}
      at={[
        [770, 44, 0.5],
        [160, 410, 0.35],
      ]}
    />
    <Drawn drawing={[...cloudBank(540, 19, '#f0bcdc', '#cf9cd8'), ...cloudBank(612, 18, '#e4b8e8', '#b488d8')]} />
    <Put
      drawing={ISLAND}
      at={[
        [906, 540, 1.1],
        [236, 56, 0.35],
        [330, 586, 0.5],
        [660, 590, -0.4],
      ]}
    />
    <Put drawing={CASTLE} at={[[906, 540, 1.05]]} />
    <Put
      drawing={GROVE}
      at={[
        [236, 56, 0.4],
        [330, 586, 0.55],
        [660, 590, 0.4],
      ]}
    />
    <Put drawing={balloon('#f2607c', '#ffe08a')} at={[[84, 478, 1.2, -4]]} />
    <Drawn drawing={cloudBank(684, 17, '#c8a0e8', '#9870cc')} />
    <ByDay>
      <Put
        drawing={BIRD}
        at={[
          [470, 570],
          [506, 556, 0.7],
          [530, 580, 0.6],
          [836, 420, 0.7],
        ]}
      />
    </ByDay>
    <ByNight>
      <Glow
        colour="#ffc870"
        at={[
          [906, 490, 95],
          [88, 530, 70],
        ]}
      />
      <Put drawing={[filled(WINDOWS, '#ffd98a')]} at={[[906, 540, 1.05]]} />
      <Drawn drawing={[filled('M88 534q7 10 0 14-7-4 0-14z', '#ffd98a')]} />
    </ByNight>
  </Outdoors>
)

export const SIGHTS: Sight[] = [
  [CASTLE, 0.5],
  [balloon('#f2607c', '#ffe08a'), 0.5],
  [GROVE, 0.6],
  [PINK_CLOUD, 0.5],
  [balloon('#4fc4c8', '#fbf0f8'), 0.35],
]
