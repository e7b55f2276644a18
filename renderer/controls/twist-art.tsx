import type { ComponentChildren } from 'preact'
import type { TwistName } from '../../shared/rules/twists'
import { SnakeArt, StarArt } from './art'

const whirl = (x: number, y: number) => (
  <g transform={`translate(${x} ${y})`}>
    <circle r="9" fill="#ad55c6" stroke="#2b1240" stroke-width="1.4" />
    <circle r="4.5" fill="#2b1240" />
    <path
      d="M0 0q6-1 5-6M0 0q-2 6 3 7M0 0q-4-5-7 0"
      fill="none"
      stroke="#f5d6ff"
      stroke-width="1.5"
      stroke-linecap="round"
    />
  </g>
)

/** Each on a square of 48. */
const PICTURES: Record<TwistName, ComponentChildren> = {
  bonus: (
    <>
      <path d="M24 5A19 19 0 1 1 5 24" fill="none" stroke="#a86f00" stroke-width="3" stroke-linecap="round" />
      <StarArt x={24} y={25} scale={1.3} />
    </>
  ),
  portals: (
    <>
      <path
        d="M14 32Q14 14 32 14"
        fill="none"
        stroke="#6a2d7d"
        stroke-width="2"
        stroke-dasharray="1 4"
        stroke-linecap="round"
      />
      {whirl(13, 35)}
      {whirl(35, 13)}
    </>
  ),
  'growing-walls': (
    <g stroke="#33373d" stroke-width="1.4" stroke-linejoin="round">
      <path d="M19 41V24q0-9 10-9 12 0 12 9v17z" fill="#8e949c" />
      <path d="M6 41v-6q0-5 6-5t6 5v6z" fill="#b4bac1" />
      <path d="M12 24V11m-4 4l4-4 4 4" fill="none" stroke-width="2.4" stroke-linecap="round" />
    </g>
  ),
  rush: (
    <>
      <path d="M5 11h18M10 37h18" stroke="#e5412f" stroke-width="2.5" stroke-linecap="round" />
      <SnakeArt path="M6 24h24" head={[31, 24, 0]} colour="#14a079" girth={9} />
    </>
  ),
  peaceful: (
    <g stroke="#4a3340" stroke-width="1.3">
      {[0, 1, 2, 3, 4, 5].map((petal) => (
        <ellipse cx="24" cy="13" rx="6" ry="8" fill="#fff0f6" transform={`rotate(${petal * 60} 24 24)`} />
      ))}
      <circle cx="24" cy="24" r="6" fill="#f5b301" />
    </g>
  ),
}

export const TwistArt = ({ twist }: { twist: TwistName }) => (
  <svg class="twist-art" viewBox="0 0 48 48" aria-hidden="true">
    {PICTURES[twist]}
  </svg>
)
