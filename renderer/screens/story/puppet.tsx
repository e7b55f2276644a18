import { useId } from 'preact/hooks'
import type { Pattern, Skin } from '../../../shared/themes/theme'
import { blend, mix, TURN, type Point } from '../../board/brush'
import { circle, INK, spikes, type Drawing } from '../../board/drawing'
import type { Pose } from './pose'
import { HEART } from './props'
import { LINE, PuppetHead } from './puppet-head'

export interface Costume {
  skin: Skin
  hat?: Drawing
}

/** A place on the body's centre line, with the way to the head in radians. */
interface Joint extends Point {
  radius: number
  angle: number
}

const RADIUS = 18
const [GROUND_JOINTS, NECK_JOINTS] = [20, 18]
/** Where the neck leaves the ground. */
const NECK_X = -30

/** From the tail to the head. The humps keep their places on the ground, so a snake that moves slithers through them. */
function spineOf({ x, size, facing, reach, height, tilt, length, humps, tailLift }: Pose): Joint[] {
  const onGround = Array.from({ length: GROUND_JOINTS }, (_, index) => {
    const share = index / GROUND_JOINTS
    const along = NECK_X - length * (1 - share)
    const radius = mix(0.8, RADIUS, Math.sin((Math.min(1, share * 1.3) * TURN) / 4))
    const hump = humps * (1 - share ** 4) ** 2 * (0.5 + 0.5 * Math.sin((along + (facing * x) / size) / 18))
    return { x: along, y: -radius - hump - tailLift * Math.max(0, 1 - share * 2.6) ** 2, radius }
  })
  const nape = ((135 + 1.5 * tilt) * TURN) / 360
  const slack = Math.min(78, 0.6 * height)
  const controls = [
    [NECK_X, -RADIUS],
    [70 - 0.7 * Math.abs(reach), -RADIUS],
    [reach + slack * Math.cos(nape), slack * Math.sin(nape) - height],
    [reach - 4, 4 - height],
  ]
  const neck = Array.from({ length: NECK_JOINTS + 1 }, (_, index) => {
    const [done, left] = [index / NECK_JOINTS, 1 - index / NECK_JOINTS]
    const weights = [left ** 3, 3 * left ** 2 * done, 3 * left * done ** 2, done ** 3]
    const [x, y] = [0, 1].map((axis) => controls.reduce((sum, control, at) => sum + weights[at] * control[axis], 0))
    return { x, y, radius: RADIUS - 2 * done }
  })
  const points = [...onGround, ...neck]
  return points.map((point, index) => {
    const [from, to] = [points[index - 1] ?? point, points[index + 1] ?? point]
    return { ...point, angle: Math.atan2(to.y - from.y, to.x - from.x) }
  })
}

/** `side` runs from -1 on the back to 1 on the belly. */
const across = ({ x, y, radius, angle }: Joint, side: number): string =>
  `${(x - side * radius * Math.sin(angle)).toFixed(1)} ${(y + side * radius * Math.cos(angle)).toFixed(1)}`

const ribbon = (joints: Joint[], from: number, to: number): string =>
  `M${[...joints.map((joint) => across(joint, from)), ...joints.toReversed().map((joint) => across(joint, to))].join('L')}z`

/** For a body of full radius that heads right. */
const MARKS: Record<Exclude<Pattern, 'bands'>, string> = {
  spots: circle(0, 0, 5.5),
  dashes: 'M-6-3H6a3 3 0 0 1 0 6H-6a3 3 0 0 1 0-6z',
  diamonds: 'M-9 0l9-7 9 7-9 7z',
  stars: spikes(5, 3.8, 8),
  chevrons: 'M-7-8h6l7 8-7 8h-6l7-8z',
  hearts: HEART,
}

function Markings({ spine, skin: { pattern = 'spots', marking } }: { spine: Joint[]; skin: Skin }) {
  const places = [3, 7, 11, 15, 19, 24, 29, 33]
  if (pattern === 'bands')
    return <path d={places.map((at) => ribbon(spine.slice(at - 1, at + 1), -1, 1)).join('')} fill={marking} />
  return (
    <g fill={marking}>
      {places.map((at) => (
        <path
          d={MARKS[pattern]}
          transform={`translate(${across(spine[at], -0.25)}) rotate(${(spine[at].angle * 360) / TURN}) scale(${spine[at].radius / RADIUS})`}
        />
      ))}
    </g>
  )
}

/** A snake seen from the side, rearing up, which can act. `SnakeArt` is the one seen from above. */
export function Puppet({ pose, skin, hat }: { pose: Pose } & Costume) {
  const shading = useId()
  const { x, y, size, facing, length, reach, height, tilt } = pose
  const spine = spineOf(pose)
  const body = ribbon(spine, -1, 1)
  const colours = [skin.body, ...(skin.shades ?? [blend(skin.body, skin.outline, 0.2)])]
  return (
    <g
      transform={`translate(${x} ${y}) scale(${facing * size} ${size})`}
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <linearGradient id={shading} gradientUnits="userSpaceOnUse" x1={reach} y1={-height} x2={NECK_X - length} y2="20">
        {colours.map((colour, stop) => (
          <stop offset={mix(0.12, 0.9, stop / (colours.length - 1))} stop-color={colour} />
        ))}
      </linearGradient>
      <ellipse cx={-length / 2} cy="1" rx={length / 2 + 36} ry="8" fill="#0a203030" />
      <path d={body} fill={`url(#${shading})`} stroke={INK} stroke-width={2 * LINE} paint-order="stroke" />
      <Markings spine={spine} skin={skin} />
      <path d={ribbon(spine, 0.42, 1)} fill={blend(skin.body, '#fff6c4', 0.8)} />
      <g transform={`translate(${reach} ${-height}) rotate(${tilt})`}>
        <PuppetHead pose={pose} colour={skin.head} hat={hat} />
      </g>
    </g>
  )
}
