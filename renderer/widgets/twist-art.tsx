import type { ComponentChildren } from 'preact'
import type { TwistName } from '../../shared/rules/twists'
import { cased, stroked } from '../board/drawing'
import { LANTERN } from '../board/headwear'
import { ARROW_TILE } from '../board/items/arrow'
import { BURR } from '../board/items/burr'
import { ECHO_COLOUR, ECHO_FACE } from '../board/items/echo'
import { HUSK } from '../board/items/husk'
import { GLINT } from '../board/items/ice'
import { cageDrawing, crateDrawing, keyDrawing, markDrawing } from '../board/items/locks'
import { MOUSE } from '../board/items/mouse'
import { STONE } from '../board/items/numeral'
import { TOADSTOOL } from '../board/items/poison'
import { POWER_DRAWINGS } from '../board/items/power-up'
import { BEETLE } from '../board/items/prowler'
import { OPEN_SIDE, SHUT_SIDE } from '../board/items/shell'
import { PEG, PIVOT, SLEEPER } from '../board/snake-overlays'
import { useMessages } from '../state/use-app'
import { AppleArt, SnakeArt, StarArt } from './art'
import { Drawn } from './drawn'

const GREEN = '#14a079'

export const Whirl = ({ x = 0, y = 0, colour = '#ad55c6' }) => (
  <g transform={`translate(${x} ${y})`}>
    <circle r="9" fill={colour} stroke="#2b1240" stroke-width="1.4" />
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
      <Whirl x={13} y={35} />
      <Whirl x={35} y={13} />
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
  poison: <Drawn drawing={TOADSTOOL} x={24} y={25} scale={1.7} />,
  keys: (
    <>
      <AppleArt x={31} y={19} scale={0.95} />
      <Drawn drawing={cageDrawing(0)} x={31} y={17} scale={1.3} />
      <Drawn drawing={keyDrawing(0)} x={14} y={33} scale={1.15} />
    </>
  ),
  crates: (
    <>
      <Drawn drawing={markDrawing(0)} x={35} y={35} scale={1.05} />
      <Drawn drawing={crateDrawing(0)} x={18} y={18} scale={1.5} />
    </>
  ),
  shells: (
    <>
      <AppleArt x={21} y={25} scale={1.05} />
      {SHUT_SIDE.map((shape) =>
        [90, 180, 270].map((angle) => <Drawn drawing={[shape]} x={21} y={24} scale={1.35} angle={angle} />),
      )}
      <Drawn drawing={OPEN_SIDE} x={21} y={24} scale={1.35} />
    </>
  ),
  order: (
    <>
      <Drawn drawing={STONE} x={35} y={14} scale={1.1} />
      <AppleArt x={17} y={31} scale={1.5} />
      <Drawn drawing={[stroked('M14 29l4-3v12M31.5 11q1-3.5 4.5-2.5t0 5.5L31.5 19h7.5', '#ffffff', 2.6)]} />
    </>
  ),
  mice: <Drawn drawing={MOUSE} x={27} y={23} scale={1.55} angle={-25} />,
  lasso: (
    <>
      <SnakeArt
        path="M14 7H34Q41 7 41 14V34Q41 41 34 41H14Q7 41 7 34V20"
        head={[7, 18, -90]}
        colour={GREEN}
        girth={6}
      />
      <Drawn drawing={BURR} x={24} y={24} scale={0.85} />
      <AppleArt x={24} y={24.5} scale={0.65} />
    </>
  ),
  prowlers: (
    <>
      <path d="M4 42h40" stroke="#c98a55" stroke-width="3.5" stroke-dasharray="0 8" stroke-linecap="round" />
      <Drawn drawing={BEETLE} x={23} y={21} scale={1.55} />
    </>
  ),
  arrows: <Drawn drawing={ARROW_TILE} x={22} y={24} scale={1.7} />,
  ice: (
    <>
      <rect x="5" y="5" width="38" height="38" rx="6" fill="#cdeefb" stroke="#4a9fd0" stroke-width="2.5" />
      <Drawn drawing={GLINT} x={33} y={14} scale={1.2} />
      <SnakeArt path="M3 31h24" head={[28, 31, 0]} colour={GREEN} girth={8} />
    </>
  ),
  dark: (
    <>
      <rect x="3" y="3" width="42" height="42" rx="7" fill="#111834" stroke="#6672a8" />
      <circle cx="25" cy="24" r="15" fill="#d6ec9f" />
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

export const TwistArt = ({ twist }: { twist: TwistName }) => (
  <svg class="twist-art" viewBox="0 0 48 48" aria-hidden="true">
    {PICTURES[twist]}
  </svg>
)

export function TwistLine({ twist, line }: { twist: TwistName; line?: string }) {
  const words = useMessages().twists[twist]
  return (
    <div class="with-line">
      <TwistArt twist={twist} />
      <b>{words.name}</b>
      <small>{line ?? words.line}</small>
    </div>
  )
}
