// Lodestar steals the golden apple and carries it past the other rivals, and the snake sets out.
import { PAGE } from '../../../shared/contract/page-size'
import { RIVAL_NAMES } from '../../../shared/rules/stage-format/named-rivals'
import { WORLDS } from '../../../shared/stages/built-in'
import { clamp, mix } from '../../board/brush'
import { INK } from '../../board/drawing'
import { Drawn } from '../../widgets/drawn'
import { costumeOf, usePlayerLook } from './cast'
import { arc, follow, linear, overshoot, popped, ramp, slowDown, speedUp, sway, wobble } from './cues'
import { GROUND, HomeTree, TWIG } from './home-tree'
import { FACES, STANDING, UPRIGHT, WOUND_UP, type Pose } from './pose'
import { BUNDLE, Burst, GoldenApple, MagnetCloud, PUFF, Sign } from './props'
import { Puppet } from './puppet'
import { Backdrop, Iris, Shot, type Script } from './shot'

const HERO = { ...STANDING, x: 380, y: GROUND, size: 1.45 }
/** On her cloud. */
const QUEEN = {
  ...STANDING,
  ...FACES.smug,
  x: -22,
  size: 0.82,
  y: 6,
  facing: -1,
  height: 84,
  length: 96,
  tailLift: 40,
  lookY: 0.8,
}
/** How far below her cloud the apple sticks to the magnet. */
const HELD = 116

function Theft({ time }: { time: number }) {
  const hero = follow(time, { ...HERO, x: 40, height: 96, humps: 26 }, [
    [0, 1, { x: HERO.x }, slowDown],
    [0.7, 0.35, { ...FACES.eager, height: 126, tilt: -12, lookX: 1, lookY: -0.4, humps: 14 }, overshoot],
    [1.15, 0.15, { tongue: 1, gape: 0 }],
    [1.45, 0.15, { tongue: 0 }],
    [1.65, 0.75, WOUND_UP],
    [2.78, 0.12, { reach: 84, height: 146, tilt: -4, tailLift: 0 }, speedUp],
    [2.87, 0.07, FACES.chewing],
    [3.05, 0.4, { ...UPRIGHT, reach: 24, tailLift: 16 }],
    [3.6, 0.12, { lids: 0, smile: 0, cheeks: 0.4, lookX: 1, lookY: 0 }],
    [
      4.05,
      0.2,
      { ...FACES.shocked, reach: -10, height: 142, tilt: -24, lookX: 0.6, lookY: -1, tailLift: 60 },
      overshoot,
    ],
  ])
  const chewing = time > 3 && time < 3.6 ? sway(time - 3, 5) : 0
  const cloud = follow(time, { x: 1160, y: 60 }, [
    [1.3, 0.85, { x: TWIG.x, y: 150 }, slowDown],
    [4.55, 0.2, { x: TWIG.x - 30 }],
    [4.75, 0.5, { x: 1200, y: 40 }, speedUp],
  ])
  const queen = follow(time, QUEEN, [[4.1, 0.15, { ...FACES.happy, tilt: -12 }]])
  const cloudY = cloud.y + 4 * sway(time, 0.9)
  const pulled = ramp(time, 2.68, 0.14, speedUp)
  const isPulling = time > 2.1 && time < 2.82
  return (
    <>
      <Puppet
        {...usePlayerLook()}
        pose={{ ...hero, height: hero.height + 3 * chewing, cheeks: hero.cheeks + 0.3 * chewing }}
      />
      <MagnetCloud x={cloud.x} y={cloudY} time={time} pull={isPulling ? 90 * ramp(time, 2.1, 0.2) : 0}>
        <Puppet {...costumeOf('lodestar')} pose={{ ...queen, tilt: queen.tilt + 5 * wobble(time, 4.15, 0.8, 6) }} />
      </MagnetCloud>
      <GoldenApple
        x={mix(TWIG.x, cloud.x, pulled)}
        y={mix(TWIG.y + 26 - 8 * ramp(time, 2.2, 0.5), cloudY + HELD, pulled)}
        time={time}
        angle={isPulling ? 9 * sway(time, 11) : 3 * sway(time, 0.7) + 22 * wobble(time, 2.82, 0.8, 4)}
        isWorried={time > 1.75}
      />
      <Burst x={578} y={384} time={time} start={2.9} reach={84} />
      <Sign name="love" x={330} y={310} time={time} start={0.85} end={1.65} />
      <Sign name="puzzled" x={380} y={306} time={time} start={3.62} end={4.1} />
      <Sign name="alarm" x={282} y={290} time={time} start={4.1} end={5.3} size={4} />
      <Iris x={TWIG.x} y={TWIG.y + 26} opening={ramp(time, 0, 0.7, speedUp)} />
    </>
  )
}

/** The rivals that are passed, each in a strip of its own world. */
const PASSED = RIVAL_NAMES.filter((name) => name !== 'lodestar')
const STRIP = PAGE.width / PASSED.length
/** The left edge of the part of each world's landscape that its strip shows. */
const STRIP_VIEWS = [790, 800, 0, 800, 0]

const STRIPS = PASSED.map((_, index) => (
  <svg x={index * STRIP} width={STRIP} height={PAGE.height} viewBox={`${STRIP_VIEWS[index]} 0 ${STRIP} ${PAGE.height}`}>
    <Backdrop place={WORLDS[index].scenery} />
  </svg>
))

/** How each meets the apple as it goes by. */
const GREETINGS: Partial<Pose>[] = [
  { ...FACES.asleep, height: 150, tilt: 14 },
  { ...FACES.resolute, gape: 0.9, height: 205, tilt: -24 },
  { ...FACES.smug, tongue: 1, height: 195, tilt: -20 },
  { ...FACES.happy, gape: 0.7, height: 225, hatLift: 22, hatTilt: 20, tilt: -14 },
  { ...FACES.eager, smile: -0.2, height: 228, tilt: -12 },
]

function Flight({ time }: { time: number }) {
  const x = mix(-60, 1160, ramp(time, 0, 2.7, linear))
  const y = 200 - 0.1 * x + 6 * sway(time, 1.2)
  return (
    <>
      {PASSED.map((name, index) => {
        const passing = 0.05 + 0.44 * index
        const pose = follow(time, { ...STANDING, ...FACES.smug, x: 92, y: 730, size: 1.6, height: 96, lookY: -0.9 }, [
          [passing - 0.1, 0.4, GREETINGS[index], overshoot],
          [passing + 0.8, 0.4, { gape: 0, tongue: 0, hatLift: 0, tilt: 0 }],
        ])
        const lookX = clamp((x - STRIP * (index + 0.5)) / 160, -1, 1)
        return (
          <svg x={index * STRIP} width={STRIP} height={PAGE.height}>
            <Puppet
              {...costumeOf(name)}
              pose={{ ...pose, lookX, height: pose.height + 3 * sway(time + index / 3, 0.8) }}
            />
            <rect y="-10" width={STRIP} height={PAGE.height + 20} fill="none" stroke={INK} stroke-width="8" />
          </svg>
        )
      })}
      <Sign name="sleep" x={140} y={380} time={time} start={0.4} end={2.8} />
      <Sign name="sleep" x={166} y={336} time={time} start={0.9} end={2.8} size={2.2} />
      <g transform={`translate(${x} ${y}) scale(-0.8 0.8)`}>
        <MagnetCloud x={0} y={0} time={time} pull={0}>
          <Puppet
            {...costumeOf('lodestar')}
            pose={{ ...QUEEN, lookY: 0, reach: 12, tailLift: 40 + 14 * sway(time, 3) }}
          />
        </MagnetCloud>
        <GoldenApple x={6} y={HELD} time={time} angle={-14 + 6 * sway(time, 2.5)} isWorried />
      </g>
    </>
  )
}

function Departure({ time }: { time: number }) {
  const hero = follow(
    time,
    { ...HERO, ...FACES.sad, x: 430, reach: 20, height: 84, tilt: 16, lookY: 0.7, tailLift: 0 },
    [
      [
        0.55,
        0.25,
        { ...FACES.resolute, ...UPRIGHT, height: 136, tilt: -8, lookX: 1, lookY: -0.3, tailLift: 40 },
        overshoot,
      ],
      [1.25, 0.3, { x: 400, reach: -40, height: 116, humps: 36 }],
      [1.55, 0.2, { reach: 44, height: 96, tilt: 4, humps: 24, tailLift: 10 }],
      [1.55, 0.75, { x: 1340 }, speedUp],
    ],
  )
  return (
    <>
      <Drawn
        drawing={BUNDLE}
        x={hero.x - 44}
        y={GROUND - 36 - 40 * arc(time, 0.8, 0.35)}
        scale={4.2 * popped(time, 0.8)}
        angle={5 * sway(time, 2)}
      />
      <Puppet {...usePlayerLook()} pose={hero} />
      <Sign name="sweat" x={418} y={420} time={time} start={0} end={0.6} size={2.2} />
      {[0, 1, 2].map((puff) => (
        <Burst drawing={PUFF} x={300 + 190 * puff} y={GROUND - 20} time={time} start={1.7 + 0.18 * puff} reach={60} />
      ))}
      <Iris x={880} y={470} opening={1 - ramp(time, 1.9, 0.55)} />
    </>
  )
}

const HOME = <HomeTree />

export const OPENING: Script = {
  seconds: 10.5,
  stills: [1.3, 4.45, 7.1, 9.2],
  Picture: ({ time }) => (
    <>
      <Shot time={time} from={0} to={5.3} set={HOME} Action={Theft} />
      <Shot time={time} from={5.3} to={8} set={STRIPS} Action={Flight} />
      <Shot time={time} from={8} to={Infinity} set={HOME} Action={Departure} />
    </>
  ),
}
