// Small pictures for tiles and choices. They are vector drawings, so that the board is the page's only canvas until a panel opens.
import type { Medal } from '../../shared/rules/mazes/maze'
import type { Drawing } from '../board/drawing'
import { CHEEKS, SMILE } from '../board/face'
import { brimOf } from '../board/hats'
import { Drawn } from './drawn'

const INK = '#17302a'

interface SnakeProps {
  /** Its centre line, from the tail to the head. */
  path: string
  /** Where the head is, and the angle that it looks at, in degrees. */
  head: [x: number, y: number, angle: number]
  colour: string
  girth?: number
  hat?: Drawing
}

/** For a girth of 11. */
const HEAD = 'M0-8.4A10 8.4 0 0 1 0 8.4 7.5 8.4 0 0 1 0-8.4z'
/** In girths: the distance between spots, and from the head's end of the line to the first. */
const SPOTS = { apart: 1.2, neck: 1.05 }

/** The dashes that put spots along a line. They are counted from the head, so that it never covers part of one. */
function spotsAlong(path: string, girth: number) {
  const line = document.createElementNS('http://www.w3.org/2000/svg', 'path')
  line.setAttribute('d', path)
  const length = line.getTotalLength()
  const [room, apart] = [length - SPOTS.neck * girth, SPOTS.apart * girth]
  if (room < 0) return { stroke: 'none' }
  return {
    'stroke-dasharray': `${`0 ${apart} `.repeat(Math.floor(room / apart))}0 ${2 * length}`,
    'stroke-dashoffset': -(room % apart),
  }
}

export function SnakeArt({ path, head: [x, y, angle], colour, girth = 11, hat }: SnakeProps) {
  const scale = girth / 11
  const onHead = `translate(${x} ${y}) rotate(${angle}) scale(${scale})`
  const towardLight = (girths: number) => `translate(${-0.6 * girths * girth} ${-0.8 * girths * girth})`
  const brim = brimOf((angle * Math.PI) / 180)
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d={path} stroke="#0002" stroke-width={girth + 3} transform={`translate(1 ${3 * scale})`} />
      <path d={path} stroke={INK} stroke-width={girth + 3.4 * scale} />
      <path d={HEAD} transform={onHead} stroke={INK} stroke-width="3.4" />
      <path d={path} stroke={colour} stroke-width={girth} />
      <path d={path} stroke="#0003" stroke-width={girth} />
      <path d={path} stroke={colour} stroke-width={0.78 * girth} transform={towardLight(0.11)} />
      <path d={path} stroke="#fff5" stroke-width={0.16 * girth} transform={towardLight(0.32)} />
      <path d={path} stroke="#fffa" stroke-width={0.34 * girth} {...spotsAlong(path, girth)} />
      <g transform={onHead}>
        <path d={HEAD} fill={colour} />
        <path d="M7.5 0h4.8l1.8-1.6M12.3 0l1.8 1.6" stroke="#f2506b" stroke-width="1.4" />
        <Drawn drawing={[...CHEEKS, ...SMILE]} />
      </g>
      {hat && <Drawn drawing={hat} x={x + 20 * scale * brim.x} y={y + 20 * scale * brim.y} scale={scale} />}
      <g transform={onHead}>
        {[-4.7, 4.7].map((side) => (
          <>
            <circle cx="-1.6" cy={side} r="4.4" fill="#fff" stroke={INK} stroke-width="1.2" />
            <circle class="pupil" cx="-0.1" cy={side} r="2.2" fill={INK} />
          </>
        ))}
      </g>
    </g>
  )
}

export function AppleArt({
  x,
  y,
  scale = 1,
  colour = '#ef4b36',
}: {
  x: number
  y: number
  scale?: number
  colour?: string
}) {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`} stroke={INK} stroke-width="1.4" stroke-linejoin="round">
      <path d="M0-6C6-11 11-4 9 2S3 10 0 8.5C-3 10-7 8-9 2S-6-11 0-6z" fill={colour} />
      <path d="M0-6c0-4 3-6 7-6 0 4-3 6-7 6z" fill="#67bf3f" />
      <path d="M-5.5-2a4 4 0 0 1 2-2.5" stroke="#fffc" stroke-linecap="round" />
    </g>
  )
}

export function StarArt({
  x,
  y,
  scale = 1,
  colour = '#ffcf3f',
}: {
  x: number
  y: number
  scale?: number
  colour?: string
}) {
  return (
    <path
      transform={`translate(${x} ${y}) scale(${scale})`}
      d="M0-10l3 6.4 7 .9-5.2 4.8 1.4 7L0 5.7l-6.2 3.4 1.4-7L-10-2.7l7-.9z"
      fill={colour}
      stroke={INK}
      stroke-width="1.4"
      stroke-linejoin="round"
    />
  )
}

/** A medal, which is faint until it is won. */
export function MedalArt({ medal, isWon, label }: { medal: Medal; isWon: boolean; label?: string }) {
  return (
    <svg class={isWon ? 'medal won' : 'medal'} viewBox="0 0 20 26" role="img" aria-label={label} aria-hidden={!label}>
      <path d="M2.5 1h5L10 6l2.5-5h5L13 11H7z" fill="#e0513f" />
      <circle cx="10" cy="17" r="8" fill={`var(--${medal}Medal)`} />
      {isWon && (
        <path
          d="M6.5 17l2.5 2.7 4.5-5.2"
          fill="none"
          stroke-linecap="round"
          stroke-linejoin="round"
          stroke-width="1.8"
        />
      )}
    </svg>
  )
}
