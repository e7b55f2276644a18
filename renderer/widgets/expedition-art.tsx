import type { Scenery } from '../../shared/rules/stage-format/stage'
import { blend } from '../board/brush'
import { circle, filled, INK, outline, outlined, rectangle, stroked, type Drawing } from '../board/drawing'
import { SnakeArt } from './art'
import { arch, DOOR_SCENES } from './door-scenes'
import { Drawn, Tint } from './drawn'
import { GOLDEN_APPLE, HEART } from './perks/parts'

const smallDoor = (colour: string): Drawing => [
  outlined('M-16 20V-4a16 16 0 0 1 32 0v24z', colour),
  stroked('M-13.4-6A13.6 13.6 0 0 1-5-16.6', '#ffffffa8', 1.4),
  outlined('M-11 20V-4a11 11 0 0 1 22 0v24z', '#2a1a30'),
]

const BACKPACK: Drawing = [
  outlined(rectangle(-3, 4, 6, 10.5, 1), '#8a5a30'),
  outlined(rectangle(-9, -7, 18, 15, 4), '#d1543a'),
  outlined('M-9-6H9v4q-9 7-18 0z', '#f07a54'),
  outlined(circle(0, 1.6, 1.8), '#ffd23f'),
  outlined(rectangle(-11.5, -12, 23, 7, 3.5), '#fff6dc'),
  stroked('M-5-11.5v6M5-11.5v6', INK, 1.4),
]

/** The picture on the Home tile, on 134 × 92. */
export function ExpeditionTileArt() {
  return (
    <>
      <Drawn drawing={smallDoor('#8fd14f')} x={40} y={31} scale={1.15} />
      <Drawn drawing={HEART} x={40} y={34} scale={1.1} />
      <Drawn drawing={smallDoor('#ffa3cb')} x={86} y={31} scale={1.15} />
      <Drawn drawing={GOLDEN_APPLE} x={86} y={35} scale={1.1} />
      <SnakeArt path="M16 74C28 70 34 81 54 81S88 82 98 72" head={[101, 68, -55]} colour="#ffc93c" />
      <Drawn drawing={BACKPACK} x={66} y={71} scale={1.1} angle={-4} />
    </>
  )
}

const OPENING = arch(22)
const NIGHTFALL = '#2c0848'
const BONE = '#f6ead0'

const asDrawn = (colour: string) => colour
const byBossLight = (colour: string) => (colour === INK ? colour : blend(colour, NIGHTFALL, 0.46) + colour.slice(7))

/** The left half of the monster that a boss's door is the mouth of. */
const HALF_MAW: Drawing = [
  outlined('M34 28C22 26 16 16 19 3c4 9 11 12 22 12z', BONE),
  filled('M34 27.2C23 25 17.5 17 19.3 6 21 17 27 22 36.5 23z', '#c9b08a'),
  outlined('M42 8l15 7q-13 7-15-7z', '#ffe14a'),
  filled('M49 11.5h2.4v5H49z', INK),
  outlined('M50 23.5l5 6.5 2.5-8.5zM41.5 31l7 4.5-.5-10.5zM37.5 41l6.5 1-3.5-8.5z', BONE),
  outlined('M12 84V60h4v24z', '#4a3340'),
  outlined('M14 56c-9 0-8-9-4-13l2 3q0-6 4-9c0 6 5 8 5 13q0 6-7 6z', '#ff6a2a'),
  filled('M14 55q-6-2 0-9 6 7 0 9z', '#ffe14a'),
  outlined('M7 55h14q-1 6-7 6t-7-6z', '#6a5560'),
]

/** A doorway in a world. Its opening, from x 38 to 82 and from y 22 down, is left empty for what lies behind it. */
export function DoorArt({ scenery, isBoss }: { scenery: Scenery; isBoss: boolean }) {
  const { sky, depths, behind, before } = DOOR_SCENES[scenery]
  const inside = isBoss ? '#2a0812' : depths
  return (
    <svg class="door-art" viewBox="0 0 120 84" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <rect width="120" height="84" fill={isBoss ? '#7a1638' : sky} />
      {isBoss && <circle cx="60" cy="50" r="56" fill="#c0303a" />}
      <Tint.Provider value={isBoss ? byBossLight : asDrawn}>
        <Drawn drawing={isBoss ? behind : [...behind, ...before]} />
      </Tint.Provider>
      <Drawn
        drawing={[
          filled(OPENING, isBoss ? '#a81e1c' : blend(depths, sky, 0.22)),
          filled(arch(19), inside),
          filled('M38 84l8-5H74l8 5z', isBoss ? '#e8481e' : '#ffd76a'),
          outline(OPENING),
        ]}
      />
      {isBoss && (
        <>
          <Drawn drawing={HALF_MAW} />
          <g transform="matrix(-1 0 0 1 120 0)">
            <Drawn drawing={HALF_MAW} />
          </g>
        </>
      )}
    </svg>
  )
}
