import { AppleArt, SnakeArt } from '../../widgets/art'

const E = 'M0 52H32A16 17 0 1 0 28 65'

/** Each letter's left edge and its strokes. The S is the snake. */
const LETTERS: [number, string][] = [
  [4, 'M44 24A24 28 0 1 0 50 46H32'],
  [72, 'M0 70V36M0 52Q2 35 18 36'],
  [104, E],
  [152, E],
  [200, 'M33 14V70M33 53a16.5 17 0 1 0 0 .1'],
  [332, 'M0 70V36M0 52a15 16 0 0 1 30 0V70'],
  [379, 'M33 36V70M33 53a16.5 17 0 1 0 0 .1'],
  [431, 'M0 14V70M26 36L2 55M11 49L28 70'],
  [473, E],
]

export function Logo() {
  const letters = (kind: string) => (
    <g class={kind}>
      {LETTERS.map(([x, strokes]) => (
        <path transform={`translate(${x})`} d={strokes} />
      ))}
    </g>
  )
  return (
    <svg class="logo" viewBox="-14 -16 536 128" aria-hidden="true">
      {letters('shadow')}
      {letters('outline')}
      {letters('face')}
      <SnakeArt
        path="M150 95C190 88 215 90 240 93C270 97 308 96 308 68C308 42 262 48 260 28C258 10 280 6 300 12"
        head={[305, 12, 8]}
        colour="#ffc93c"
        girth={18}
      />
      <AppleArt x={362} y={12} scale={1.25} />
    </svg>
  )
}
