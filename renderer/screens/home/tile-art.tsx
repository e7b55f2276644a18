import type { ComponentChildren } from 'preact'
import type { TileName } from '../../../shared/controls/tiles'
import { crateDrawing, markDrawing } from '../../board/items/locks'
import { LANDS } from '../../board/lands'
import { AppleArt, SnakeArt, StarArt } from '../../widgets/art'
import { Drawn } from '../../widgets/drawn'
import { ExpeditionTileArt } from '../../widgets/expedition-art'

const INK = { stroke: '#17302a', 'stroke-width': 1.7, 'stroke-linejoin': 'round', 'stroke-linecap': 'round' } as const

/** The cup of `records` is for the card of a game that has set one. */
type Picture = TileName | 'records'

/** Each is drawn on 134 × 92. */
const PICTURES: Record<Picture, (day: string) => ComponentChildren> = {
  journey: () => (
    <>
      <path
        d="M14 78C60 92 40 48 72 52S92 40 104 32"
        fill="none"
        stroke="#fff6d8"
        stroke-width="5"
        stroke-dasharray="0 10"
        stroke-linecap="round"
      />
      <Drawn drawing={LANDS.orchard.landmark} x={26} y={32} scale={1.7} />
      <Drawn drawing={LANDS.glacier.landmark} x={112} y={68} scale={1.4} />
      <SnakeArt path="M14 78C40 86 46 68 56 58" head={[59, 55, -35]} colour="#ffc93c" />
      <StarArt x={92} y={30} scale={1.5} />
    </>
  ),
  puzzles: () => (
    <>
      <Drawn drawing={markDrawing(0)} x={108} y={58} scale={1.4} />
      <Drawn drawing={crateDrawing(0)} x={76} y={58} scale={1.5} />
      <SnakeArt path="M52 24H20V58H42" head={[46, 58, 0]} colour="#45d6a0" girth={13} />
    </>
  ),
  setup: () => (
    <>
      <SnakeArt path="M12 70H30V26H56V60H78" head={[80, 60, 0]} colour="#ffc93c" girth={13} />
      <AppleArt x={114} y={60} scale={1.3} />
    </>
  ),
  calendar: (day) => (
    <>
      <g {...INK}>
        <rect x="36" y="18" width="62" height="62" rx="9" fill="#fffdf6" />
        <path d="M36 36v-9a9 9 0 0 1 9-9h44a9 9 0 0 1 9 9v9z" fill="#ffc93c" />
        <path d="M52 12v12M82 12v12" stroke-width="4" />
      </g>
      <text x="67" y="69" text-anchor="middle" font-size="30" font-weight="700" fill="#17302a">
        {day}
      </text>
      <AppleArt x={104} y={72} scale={1.1} colour="#8fd14f" />
    </>
  ),
  together: () => (
    <>
      <SnakeArt path="M12 76H36V56H18V34H38" head={[40, 34, 10]} colour="#45d6a0" />
      <SnakeArt path="M122 36H100V56H120V76H92" head={[90, 74, 200]} colour="#ffa245" />
      <AppleArt x={67} y={50} />
    </>
  ),
  workshop: () => (
    <>
      <path d="M22 22h40v16H38v32H22z" fill="#5c8a35" {...INK} />
      <path d="M62 22h32v16H62" fill="none" stroke="#fffdf6" stroke-width="2" stroke-dasharray="4 4" />
      <AppleArt x={56} y={60} scale={1.2} />
      <g {...INK} transform="translate(84 40) rotate(-50)">
        <path d="M0 0l-7 13h14z" fill="#f6dfb8" />
        <path d="M-7 13h14v32H-7z" fill="#ffc93c" />
      </g>
    </>
  ),
  lab: () => (
    <>
      <g {...INK}>
        <rect x="52" y="14" width="70" height="52" rx="8" fill="#23403a" />
        <path d="M80 66h14l4 12H76z" fill="#fffdf6" />
      </g>
      <path
        d="M74 29l-10 11 10 11M100 29l10 11-10 11M91 27l-8 26"
        {...INK}
        fill="none"
        stroke="#ffe27a"
        stroke-width="4.5"
      />
      <path d="M31 34V16" {...INK} stroke-width="2.5" />
      <circle cx="31" cy="14" r="4.5" fill="#ef4b36" {...INK} />
      <SnakeArt path="M58 80H24C8 80 12 58 28 42" head={[32, 39, -20]} colour="#cfdde6" girth={13} />
    </>
  ),
  records: () => (
    <>
      <g {...INK} fill="#ffcf3f">
        <path d="M48 24H35c0 15 5 21 16 22M86 24h13c0 15-5 21-16 22" fill="none" stroke-width="3.5" />
        <path d="M62 56h10v16H62z" fill="#f0a91f" />
        <path d="M47 16h40v22a20 20 0 0 1-40 0z" />
        <rect x="50" y="70" width="34" height="10" rx="3" fill="#fffdf6" />
      </g>
      <StarArt x={67} y={36} colour="#fffdf6" />
      <StarArt x={20} y={62} scale={0.6} />
      <StarArt x={113} y={66} scale={0.75} />
    </>
  ),
  expedition: () => <ExpeditionTileArt />,
}

export const TileArt = ({ tile, day }: { tile: Picture; day: string }) => (
  <svg viewBox="0 0 134 92" aria-hidden="true">
    {PICTURES[tile](day)}
  </svg>
)
