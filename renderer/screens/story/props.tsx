// The things that the cutscenes' actors use, and the signs of what they feel.
import type { ComponentChildren } from 'preact'
import { chance } from '../../../shared/rules/chance'
import { mix, TURN } from '../../board/brush'
import { cased, circle, filled, outline, outlined, shine, spikes, stroked, type Drawing } from '../../board/drawing'
import { Drawn } from '../../widgets/drawn'
import { cloud } from '../landscapes/nature'
import { Glow, puffs } from '../landscapes/parts'
import { goldenApple } from './cast'
import { linear, popped, ramp, slowDown, sway } from './cues'

export const HEART = 'M0 7C-12-1-6-11 0-4 6-11 12-1 0 7z'
export const CLOUD = cloud('#ffffff', '#d9ccf2')
const TWINKLE: Drawing = [filled('M0-10Q1-1 10 0 1 1 0 10-1 1-10 0-1-1 0-10z', '#fff8cf')]
export const STAR: Drawing = [outlined(spikes(5, 4.6, 10), '#ffcf3f')]
export const PUFF: Drawing = [filled(puffs(-6, 1, 6, 1, -3, 7, 7, 2, 5, 0, 3, 5), '#fffaf0')]

const SIGNS = {
  love: [outlined(HEART, '#ff5d7d'), shine('M-4.5-2.5l1-1')],
  puzzled: cased('M-4-5a4.2 4.2 0 1 1 6 3.8Q0 0 0 2M0 7.5v.1', '#ffffff', 2.6),
  alarm: cased('M0-9V1M0 7v.1', '#ff5a45', 3.2),
  sleep: cased('M-4-4h8l-8 8h8', '#ffffff', 1.8),
  sweat: [outlined('M0-7Q6 2 4 4.5T-4 4.5 0-7z', '#9fe0ff')],
} satisfies Record<string, Drawing>

interface Place {
  x: number
  y: number
}

/** A sign that pops up beside a head from `start` to `end`, and drifts upward. */
export function Sign(
  props: Place & { name: keyof typeof SIGNS; time: number; start: number; end: number; size?: number },
) {
  const { name, x, y, time, start, end, size = 3 } = props
  if (time < start || time > end) return null
  const rise = 14 * ramp(time, start, end - start, slowDown)
  return (
    <Drawn
      drawing={SIGNS[name]}
      x={x}
      y={y - rise}
      scale={size * popped(time, start, end)}
      angle={8 * sway(time, 1.5)}
    />
  )
}

/** Things that fly apart from a point for half a second. */
export function Burst(props: Place & { time: number; start: number; drawing?: Drawing; reach?: number }) {
  const { x, y, time, start, drawing = TWINKLE, reach = 80 } = props
  const share = ramp(time, start, 0.5, slowDown)
  if (share === 0 || share === 1) return null
  return (
    <g transform={`translate(${x} ${y})`}>
      {Array.from({ length: 8 }, (_, ray) => (
        <g transform={`rotate(${45 * ray + 20})`}>
          <Drawn
            drawing={drawing}
            x={mix(0.3, ray % 2 ? 1 : 0.75, share) * reach}
            scale={(reach / 36) * (1 - share ** 3)}
          />
        </g>
      ))}
    </g>
  )
}

export function GoldenApple(props: Place & { time: number; size?: number; angle?: number; isWorried?: boolean }) {
  const { x, y, time, size = 3.6, angle, isWorried } = props
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <Glow colour="#fff3a0" at={[[0, 0, 30]]} />
      <Drawn drawing={goldenApple(isWorried)} angle={angle} />
      {[-12, 13, 11].map((across, index) => (
        <Drawn
          drawing={TWINKLE}
          x={across}
          y={[-9, -4, 10][index]}
          scale={0.4 * Math.max(0, sway(time + index / 2.4, 0.8))}
        />
      ))}
    </g>
  )
}

/** Stars that circle a beaten head. */
export const Dizziness = ({ x, y, time, size }: Place & { time: number; size: number }) => (
  <g transform={`translate(${x} ${y}) scale(${size})`}>
    {[0, 1, 2].map((star) => {
      const angle = TURN * (time + star / 3)
      return (
        <Drawn drawing={STAR} x={46 * Math.cos(angle)} y={12 * Math.sin(angle)} scale={0.9 + 0.25 * Math.sin(angle)} />
      )
    })}
  </g>
)

const HORSESHOE = 'M-7 7V0a7 7 0 0 1 14 0v7'
const MAGNET: Drawing = [
  ...cased(HORSESHOE, '#e5412f', 5),
  outlined('M-10.2 5h6.4v6h-6.4zM3.8 5h6.4v6H3.8z', '#eef3f8'),
]

/** Lodestar's cloud, with whoever rides it. Her magnet hangs below, and with `pull` sends waves that far down. */
export function MagnetCloud(props: Place & { time: number; size?: number; pull: number; children: ComponentChildren }) {
  const { x, y, time, size = 1, pull, children } = props
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      {pull > 0 &&
        [0, 1, 2, 3].map((wave) => {
          const share = 1 - ((2.2 * time + wave / 4) % 1)
          const [half, down] = [mix(20, 52, share), 84 + share * pull]
          return (
            <g opacity={Math.min(1, 4 * (1 - share), pull / 30)}>
              <Drawn drawing={[stroked(`M${-half} ${down}q${half} 22 ${2 * half} 0`, '#fff6c0', 6)]} />
            </g>
          )
        })}
      <Drawn drawing={MAGNET} y={58} scale={2.4} />
      <Drawn drawing={CLOUD} x={-10} y={30} scale={1.3} />
      {children}
      <Drawn drawing={CLOUD} x={56} y={42} scale={1} />
      <Drawn drawing={CLOUD} x={-30} y={44} scale={0.85} />
    </g>
  )
}

/** A traveller's bundle, with the foot of its stick at the origin. */
export const BUNDLE: Drawing = [
  ...cased('M0 0L-26-30', '#b9803f', 1.6),
  outlined('M-22-25C-10-14-16-6-23-6S-35-15-22-25l-5-4 5 .5 3-3z', '#e5412f'),
  filled(circle(-25, -15, 1.3) + circle(-20, -18, 1.1) + circle(-20, -11, 1.4) + circle(-26, -10, 1), '#ffffff'),
]

const WEDGE = 'M-10-3h20a10 10 0 0 1-20 0z'
export const SLICE: Drawing = [
  filled(WEDGE, '#ffc21f'),
  filled('M-7.5-3h15a7.5 7.2 0 0 1-15 0z', '#fff8dc'),
  stroked('M-2-.5l-.6 1.4M2-.5l.6 1.4', '#6a4020', 1.2),
  outline(WEDGE),
]

const CONFETTI_COLOURS = ['#ff5d7d', '#ffcf3f', '#35b6e0', '#ffffff', '#a972f5']

/** Falls through an area whose upper left is the origin. */
export function Confetti({
  time,
  start,
  width,
  height,
}: {
  time: number
  start: number
  width: number
  height: number
}) {
  if (time < start) return null
  return (
    <>
      {Array.from({ length: width / 20 }, (_, piece) => {
        const roll = (purpose: string) => chance(piece, purpose, 0)
        const fallen = ramp(time, start + roll('start'), 1.6 + roll('speed'), linear)
        const x = 20 * piece + 16 * sway(time + roll('sway'), 1)
        return (
          <rect
            width="11"
            height={7 * Math.abs(sway(time + roll('flip'), 1.3))}
            fill={CONFETTI_COLOURS[piece % CONFETTI_COLOURS.length]}
            transform={`translate(${x} ${mix(-20, height + 20, fallen)}) rotate(${360 * roll('angle') + 140 * time})`}
          />
        )
      })}
    </>
  )
}

export const Firefly = ({ x, y, time, size = 1 }: Place & { time: number; size?: number }) => (
  <g transform={`translate(${x + 8 * sway(time, 0.7)} ${y + 10 * sway(time, 1.1)}) scale(${size})`}>
    <Glow colour="#dcff7a" at={[[-4, 2, 50]]} />
    <ellipse cy="-8" rx="4" ry={6 + 2 * sway(time, 9)} fill="#ffffffc0" />
    <Drawn drawing={[outlined(circle(-4, 2, 7), '#f3ffb8'), outlined(circle(5, -1, 4.5), '#6a5a8c')]} />
  </g>
)
