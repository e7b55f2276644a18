import { createContext, type ComponentChildren } from 'preact'
import { useContext } from 'preact/hooks'
import type { TwistName } from '../../shared/rules/twists'
import { SIDE_VIEWS } from '../../shared/themes/side-views'
import { cased, filled, outlined, square, stroked, type Drawing } from '../board/drawing'
import { GUARDED_SIZE } from '../board/food'
import { LANTERN } from '../board/headwear'
import { ARROW_TILE } from '../board/items/arrow'
import { BURR } from '../board/items/burr'
import { ECHO_COLOUR, ECHO_FACE } from '../board/items/echo'
import { HUSK } from '../board/items/husk'
import { cageDrawing, crateDrawing, keyDrawing, markDrawing } from '../board/items/locks'
import { MOUSE } from '../board/items/mouse'
import { STONE } from '../board/items/numeral'
import { TOADSTOOL } from '../board/items/poison'
import { portalDrawing } from '../board/items/portal'
import { POWER_DRAWINGS } from '../board/items/power-up'
import { beatDrawing, BEETLE } from '../board/items/prowler'
import { SHELLED_SIZE, shellParts } from '../board/items/shell'
import { STAR } from '../board/items/star'
import { BOULDER, BROKEN_EARTH } from '../board/items/wall'
import { PEG, PIVOT, SLEEPER } from '../board/snake-overlays'
import { timerColourOf } from '../board/sprite'
import { useMessages } from '../state/use-app'
import { SnakeArt } from './art'
import { Drawn } from './drawn'
import { AsOnBoard, DigitArt, FoodArt, IceArt, PartsArt, useTheme } from './thing-art'

const GREEN = '#14a079'

/** The lock whose colour the keys, cages and crates have. */
const Lock = createContext(0)

function LockPart({
  drawingOf,
  ...placing
}: {
  drawingOf: (lock: number) => Drawing
  x: number
  y: number
  scale: number
}) {
  return <Drawn drawing={drawingOf(useContext(Lock))} {...placing} />
}

const TimeLeft = () => <path d="M24 24V5A19 19 0 1 0 43 24z" fill={timerColourOf(useTheme())} />

/** A growing wall, which is a boulder only in the garden themes. */
function NewWall() {
  const { isGarden, wall } = useTheme()
  return (
    <Drawn
      drawing={[...BROKEN_EARTH, ...(isGarden ? BOULDER : [filled(square(10, 0), wall)])]}
      x={24}
      y={24}
      scale={1.45}
    />
  )
}

/** Ground that is seen from the side, with the sky behind it in the garden themes. */
function Ledge() {
  const { isGarden, scheme, scenery = 'orchard' } = useTheme()
  const [sky, , , earth, cap] = SIDE_VIEWS[scenery][scheme]
  return (
    <Drawn
      drawing={[
        ...(isGarden ? [filled(square(48, 0), sky)] : []),
        outlined('M-2 27H18V39Q18 44 13 44L9 50H-2z', earth),
        outlined('M-2 25H15q5 0 4 5-3 4-7 0-3 4-7 0-3 4-7 0z', cap),
      ]}
    />
  )
}

const Lit = () => <circle cx="25" cy="24" r="16" fill={useTheme().ground[0]} />

/** Each on a square of 48. */
const PICTURES: Record<TwistName, ComponentChildren> = {
  bonus: (
    <>
      <TimeLeft />
      <Drawn drawing={STAR} x={24} y={24.5} scale={1.35} />
    </>
  ),
  portals: (
    <>
      <Drawn drawing={portalDrawing(0)} x={15} y={33} scale={1.2} />
      <Drawn drawing={portalDrawing(0)} x={33} y={15} scale={1.2} />
    </>
  ),
  gravity: (
    <>
      <Ledge />
      <SnakeArt path="M5 20H22Q29 20 29 27V31" head={[29, 33, 90]} colour={GREEN} girth={8} />
      <Drawn drawing={cased('M41 7v13m-3.5-3.5L41 20l3.5-3.5', '#ffcf3f', 2)} />
    </>
  ),
  'growing-walls': <NewWall />,
  rush: (
    <>
      <path d="M5 11h18M10 37h18" stroke="#e5412f" stroke-width="2.5" stroke-linecap="round" />
      <SnakeArt path="M6 24h24" head={[31, 24, 0]} colour={GREEN} girth={9} />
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
  poison: <Drawn drawing={TOADSTOOL} x={24} y={24} scale={1.85} />,
  keys: (
    <>
      <FoodArt x={30} y={17} scale={1.35 * GUARDED_SIZE} />
      <LockPart drawingOf={cageDrawing} x={30} y={17} scale={1.35} />
      <LockPart drawingOf={keyDrawing} x={17} y={38} scale={1.2} />
    </>
  ),
  crates: (
    <>
      <LockPart drawingOf={markDrawing} x={34} y={34} scale={1.1} />
      <LockPart drawingOf={crateDrawing} x={17} y={17} scale={1.35} />
    </>
  ),
  shells: (
    <>
      <PartsArt parts={shellParts(['right'])} x={23} y={24} scale={1.55} />
      <FoodArt x={23} y={24} scale={1.55 * SHELLED_SIZE} />
    </>
  ),
  order: (
    <>
      <Drawn drawing={STONE} x={34} y={14} scale={1.1} />
      <DigitArt digit={2} x={34} y={15} />
      <FoodArt x={16} y={31} scale={1.3} />
      <DigitArt digit={1} x={25} y={38} scale={1.1} />
    </>
  ),
  mice: <Drawn drawing={MOUSE} x={25} y={24} scale={1.85} />,
  lasso: (
    <>
      <SnakeArt
        path="M14 7H34Q41 7 41 14V34Q41 41 34 41H14Q7 41 7 34V20"
        head={[7, 18, -90]}
        colour={GREEN}
        girth={6}
      />
      <Drawn drawing={BURR} x={24} y={24} scale={0.95} />
      <FoodArt x={24} y={24} scale={0.95 * GUARDED_SIZE} />
    </>
  ),
  prowlers: (
    <>
      {[9, 24, 39].map((x) => (
        <Drawn drawing={beatDrawing(['left', 'right'])} x={x} y={24} scale={0.9} />
      ))}
      <Drawn drawing={BEETLE} x={22} y={24} scale={1.6} />
    </>
  ),
  arrows: <Drawn drawing={ARROW_TILE} x={24} y={24} scale={1.8} />,
  ice: <IceArt x={24} y={24} scale={1.8} />,
  dark: (
    <>
      <rect width="48" height="48" fill="#070b1c" />
      <Lit />
      <SnakeArt path="M14 24h8" head={[22, 24, 0]} colour={GREEN} girth={8} />
      <Drawn drawing={LANTERN} x={24} y={24} scale={0.8} />
    </>
  ),
  moult: (
    <>
      <Drawn drawing={cased('M8 38H22Q28 38 28 32', HUSK, 8)} />
      <Drawn drawing={[stroked('M7 38l3-2 3 2-3 2zM17 38l3-2 3 2-3 2z', '#9c8a5c', 1.2)]} />
      <SnakeArt path="M28 30V18Q28 12 33 12" head={[34, 12, 0]} colour={GREEN} girth={8} />
    </>
  ),
  reverse: (
    <>
      <SnakeArt path="M12 36H18Q24 36 24 30V18Q24 12 30 12" head={[33, 12, 0]} colour={GREEN} girth={8} />
      <Drawn drawing={SLEEPER} x={11} y={36} angle={180} scale={0.75} />
      <Drawn drawing={cased('M6 22V11h7m-3-3l3 3-3 3M42 26v11h-7m3 3l-3-3 3-3', '#ffcf3f', 1.6)} />
    </>
  ),
  mirror: (
    <>
      <SnakeArt path="M6 20V16Q6 10 12 10H30" head={[32, 10, 0]} colour={GREEN} girth={7} />
      <SnakeArt path="M42 28V32Q42 38 36 38H18" head={[16, 38, 180]} colour="#8ad0bc" girth={7} />
      <Drawn drawing={PIVOT} x={24} y={24} scale={0.75} />
    </>
  ),
  lace: (
    <>
      <SnakeArt path="M5 38H32Q39 38 39 31T32 24H16Q9 24 9 17T16 10H33" head={[36, 10, 0]} colour={GREEN} girth={7.5} />
      <path
        d="M5 38H32Q39 38 39 31T32 24H16Q9 24 9 17T16 10H26"
        fill="none"
        stroke="#c3e6a4"
        stroke-width="7.5"
        stroke-dasharray="9 9"
        stroke-dashoffset="-4.5"
      />
    </>
  ),
  echo: (
    <>
      <Drawn drawing={[...cased('M7 38H22', ECHO_COLOUR, 8), stroked('M33 40l3-3 3 3M33 32l3-3 3 3', '#7c68d9', 2)]} />
      <Drawn drawing={ECHO_FACE} x={22} y={38} scale={0.72} />
      <SnakeArt path="M36 21V18Q36 12 30 12H17" head={[15, 12, 180]} colour={GREEN} girth={8} />
    </>
  ),
  trail: (
    <>
      <SnakeArt path="M8 40H40V25H8V10H30" head={[33, 10, 0]} colour={GREEN} girth={6.5} />
      <Drawn drawing={PEG} x={8} y={40} scale={0.7} />
    </>
  ),
  'power-ups': (
    <>
      <Drawn drawing={POWER_DRAWINGS.magnet} x={11} y={35} angle={-20} />
      <Drawn drawing={POWER_DRAWINGS.scissors} x={37} y={35} angle={20} />
      <Drawn drawing={POWER_DRAWINGS.shield} x={24} y={15} scale={1.2} />
    </>
  ),
}

/** A twist's things on the floor of the board on show. `lock` gives keys, cages and crates a stage's own colour. */
export const TwistArt = ({ twist, lock = 0 }: { twist: TwistName; lock?: number }) => (
  <svg class="twist-art" viewBox="0 0 48 48" style={{ background: useTheme().ground[1] }} aria-hidden="true">
    <AsOnBoard>
      <Lock.Provider value={lock}>{PICTURES[twist]}</Lock.Provider>
    </AsOnBoard>
  </svg>
)

export function TwistLine({ twist, line, lock }: { twist: TwistName; line?: string; lock?: number }) {
  const words = useMessages().twists[twist]
  return (
    <div class="with-line">
      <TwistArt twist={twist} lock={lock} />
      <b>{words.name}</b>
      <small>{line ?? words.line}</small>
    </div>
  )
}
