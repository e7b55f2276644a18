import type { Drawing } from '../board/drawing'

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
  return (
    <g
      transform={`translate(${x} ${y}) rotate(${angle}) scale(${scale})`}
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {drawing.map(({ path, fill = 'none', stroke, width }) => (
        <path d={path} fill={fill} stroke={stroke} stroke-width={width} />
      ))}
    </g>
  )
}
