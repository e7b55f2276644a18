import { mix, type Point } from '../../../board/brush'
import { cased, circle, filled, outlined, spikes } from '../../../board/drawing'
import { Drawn } from '../../../widgets/drawn'

interface Props extends Point {
  colour: string
  scale?: number
  /** How far up its pole it is, from 0 to 1. */
  hoisted?: number
  /** From -1 to 1. */
  flutter?: number
}

/** The player's flag, with the foot of its pole at the point. */
export function Flag({ x, y, colour, scale = 1, hoisted = 1, flutter = 1 }: Props) {
  const [top, wave] = [mix(-20, -62, hoisted), 3 * flutter]
  const cloth = `M0 ${top}q7 ${-wave} 14 0t14 0l-5 8.5 5 8.5q-7 ${wave} -14 0t-14 0z`
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      <Drawn
        drawing={[
          outlined(cloth, colour),
          ...cased('M0 0V-64', '#e8c48a', 1.4),
          outlined(circle(0, -66, 2.6), '#ffcf3f'),
        ]}
      />
      <Drawn drawing={[filled(spikes(5, 2.4, 5.2), '#fff3b0')]} x={11.5} y={top + 8.8} />
    </g>
  )
}
