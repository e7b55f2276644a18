import { createContext } from 'preact'
import { useContext } from 'preact/hooks'
import type { Drawing } from '../board/drawing'

/** Changes every colour of the drawings inside it, as a theme's one ink or the night does. */
export const Tint = createContext((colour: string) => colour)

/** One of the board's drawings, inside an `svg`. At a scale of 1, a cell is 20 across. */
export function Drawn({
  drawing,
  x = 0,
  y = 0,
  scale = 1,
  angle = 0,
}: {
  drawing: Drawing
  x?: number
  y?: number
  scale?: number
  angle?: number
}) {
  const tint = useContext(Tint)
  return (
    <g
      transform={`translate(${x} ${y}) rotate(${angle}) scale(${scale})`}
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {drawing.map(({ path, fill, stroke, width }) => (
        <path d={path} fill={fill ? tint(fill) : 'none'} stroke={stroke && tint(stroke)} stroke-width={width} />
      ))}
    </g>
  )
}
