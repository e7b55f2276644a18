// The snake has the apple back and shares it, the rivals bow, and night falls on the way to the seventh world.
import { RIVAL_NAMES } from '../../../shared/rules/stage-format/named-rivals'
import { mix } from '../../board/brush'
import { ellipse, filled, outlined, stroked, type Drawing } from '../../board/drawing'
import { Drawn } from '../../widgets/drawn'
import { bush, shadow } from '../landscapes/nature'
import { Outdoors, Put } from '../landscapes/parts'
import { costumeOf, usePlayerLook } from './cast'
import { arc, follow, linear, overshoot, popped, ramp, slowDown, speedUp, sway, wobble } from './cues'
import { CALL_SECONDS, CurtainCall, Figures } from './curtain-call'
import { GROUND } from './home-tree'
import { BOWING, FACES, STANDING, UPRIGHT, WOUND_UP } from './pose'
import { BUNDLE, Burst, CLOUD, Dizziness, Firefly, GoldenApple, Sign, SLICE, STAR } from './props'
import { Puppet } from './puppet'
import { AtNight, Backdrop, Iris, Shot, type Script } from './shot'

function Return({ time }: { time: number }) {
  const first = {
    ...STANDING,
    ...FACES.sad,
    x: 690,
    y: 520,
    size: 2.1,
    facing: -1,
    length: 96,
    lids: 0.55,
    hatTilt: -30,
  }
  const queen = follow(time, first, [
    [1.1, 0.3, { lids: 0.25, lookX: 1, lookY: 0.5, smile: -0.2 }],
    [1.45, 0.2, { reach: -14, tilt: -10 }],
    [1.65, 0.3, { ...BOWING, reach: 34, frown: 0 }],
    [2.9, 0.5, { ...UPRIGHT, ...FACES.smug, frown: -0.5, hatTilt: -10 }],
  ])
  const dizzy = 1 - ramp(time, 1, 0.3)
  const hero = follow(time, { ...STANDING, ...FACES.resolute, x: 290, y: 530, size: 1.3, lookX: 1, lookY: -0.4 }, [
    [1.7, 0.25, { ...FACES.eager, tilt: -18, lookY: -1 }, overshoot],
    [2.2, 0.4, { lookX: 0, tilt: 0 }],
    [2.65, 0.1, { height: 100 }],
    [2.75, 0.4, { ...FACES.happy, height: 126, tailLift: 50 }, overshoot],
  ])
  const reach = 10 * sway(time - 3, 1.1) * ramp(time, 3, 0.3)
  const tossed = ramp(time, 1.75, 0.9, linear)
  const onHead = { x: hero.x + hero.size * (reach + 6), y: hero.y - hero.size * (hero.height + 36) - 28 }
  return (
    <>
      <Put
        drawing={CLOUD}
        at={[
          [780, 566, 2.6],
          [210, 566, 1.9],
        ]}
      />
      <Puppet
        {...costumeOf('lodestar')}
        pose={{
          ...queen,
          reach: queen.reach + 12 * dizzy * sway(time, 1),
          tilt: queen.tilt + 9 * dizzy * sway(time, 1),
        }}
      />
      <Dizziness x={690} y={130} time={time} size={1.9 * dizzy} />
      <Puppet {...usePlayerLook()} pose={{ ...hero, reach, tailLift: hero.tailLift + reach * 2 }} />
      <Put
        drawing={CLOUD}
        at={[
          [680, 590, 1.5],
          [850, 596, -1.6],
          [290, 584, -1.2],
          [140, 586, 1.2],
        ]}
      />
      <GoldenApple
        x={mix(560, onHead.x, tossed)}
        y={mix(476 + 5 * sway(time, 0.8), onHead.y, tossed) - 260 * arc(time, 1.75, 0.9)}
        time={time}
        angle={-360 * tossed + 16 * wobble(time, 2.65, 0.9, 3) - reach}
        isWorried={time < 2.75}
      />
      <Burst drawing={STAR} x={296} y={310} time={time} start={2.68} reach={100} />
      <Sign name="love" x={200} y={330} time={time} start={2.95} end={4.2} />
      <Sign name="love" x={396} y={300} time={time} start={3.15} end={4.2} size={2.2} />
      <Iris x={600} y={300} opening={ramp(time, 0, 0.7, speedUp)} />
    </>
  )
}

const STUMP: Drawing = [
  shadow(64),
  filled('M-58 0q14-14 14-78h88q0 64 16 78z', '#8a5a32'),
  filled('M18-78h26q0 64 16 78H26z', '#6c4324'),
  filled(ellipse(0, -78, 44, 11), '#ecc88c'),
  stroked(ellipse(0, -78, 26, 5.5), '#c99c5c', 2),
]
const APPLE = { x: 420, y: GROUND - 112 }
/** Each rival's place behind the hedge, and how high it rears. Those at the back are the odd ones. */
const PEEPERS = [
  [590, 124],
  [650, 226],
  [722, 136],
  [790, 244],
  [856, 128],
  [924, 224],
]
/** When the apple is cut, and when the first slice is eaten. */
const [CUT, EATEN] = [4.9, 5.95]

function Sharing({ time }: { time: number }) {
  const hero = follow(
    time,
    { ...STANDING, ...FACES.eager, x: 256, y: GROUND, size: 1.4, length: 130, lookX: 1, lookY: 0.5 },
    [
      [0.35, 0.7, WOUND_UP],
      [1.9, 0.12, { lids: 0, smile: 0, lookX: 1, lookY: 0.1 }],
      [2.4, 0.35, { ...UPRIGHT, gape: 0, tailLift: 10 }],
      [2.85, 0.15, { lookX: 0.7, lookY: 0.9, tilt: 10 }],
      [3.25, 0.15, { lookX: 1, lookY: -0.3, tilt: -4, lids: 0.25, frown: -1, smile: -0.4 }],
      [3.65, 0.35, { lids: 1, height: 104, tilt: 14 }],
      [4.15, 0.25, { ...FACES.eager, ...UPRIGHT, lookY: 0.4 }, overshoot],
      [4.5, 0.28, { ...FACES.resolute, reach: -36, height: 160, tilt: -20 }],
      [CUT - 0.1, 0.1, { reach: 72, height: 108, tilt: 36, lids: 1 }, speedUp],
      [CUT + 0.15, 0.4, { ...UPRIGHT, ...FACES.happy }],
      [EATEN + 0.5, 0.25, { ...FACES.eager, gape: 1, tilt: -30, lookX: 0.3, lookY: -1 }],
      [EATEN + 1.05, 0.1, { ...FACES.chewing, cheeks: 1.8, tilt: 0, height: 106 }],
      [EATEN + 1.15, 0.4, { height: 120, tailLift: 46 }, overshoot],
    ],
  )
  const chew = (since: number) => (time > since ? 0.3 * sway(time - since, 3.5) : 0)
  /** A slice on its way from the stump into a mouth. */
  function slice(x: number, y: number, eaten: number, lob: number, scale: number) {
    const share = ramp(time, CUT, eaten - CUT, linear)
    const lift = lob * arc(time, CUT, eaten - CUT)
    return share > 0 && share < 1 ? (
      <Drawn
        drawing={SLICE}
        x={mix(APPLE.x, x, share)}
        y={mix(APPLE.y, y, share) - lift}
        scale={scale}
        angle={720 * share}
      />
    ) : null
  }
  const rivals = RIVAL_NAMES.map((name, index) => {
    const [[x, height], eaten] = [PEEPERS[index], EATEN + 0.09 * index]
    const first = {
      ...STANDING,
      ...FACES.sad,
      x,
      y: 690,
      facing: -1,
      length: 30,
      height: 60,
      lookX: 1,
      lookY: 0.4,
      stare: 1.2,
      tailLift: 0,
    }
    const pose = follow(time, first, [
      [0.9 + 0.11 * index, 0.45, { y: 596, height }, overshoot],
      [CUT + 0.05, 0.2, { ...FACES.eager, lookY: -1, hatLift: 12 }, overshoot],
      [eaten - 0.45, 0.3, { gape: 0.9, tilt: -24, hatLift: 0 }],
      [eaten - 0.03, 0.1, { ...FACES.chewing, tilt: 0 }],
    ])
    const alive = { cheeks: pose.cheeks + chew(eaten), reach: 3 * sway(time + index / 4, 0.6) }
    return time > 0.9 + 0.11 * index && <Puppet {...costumeOf(name)} pose={{ ...pose, ...alive }} />
  })
  return (
    <>
      {rivals.filter((_, index) => index % 2)}
      {rivals.filter((_, index) => index % 2 === 0)}
      {HEDGE}
      <Puppet {...usePlayerLook()} pose={{ ...hero, cheeks: hero.cheeks + chew(EATEN + 1.1) }} />
      {time < CUT && <GoldenApple {...APPLE} time={time} isWorried={time > 0.5 && time < 2.6} />}
      <Burst {...APPLE} time={time} start={CUT} reach={120} />
      {PEEPERS.map(([x, height], index) => (
        <>
          {slice(x - 22, 610 - height, EATEN + 0.09 * index, 110 + 42 * index, 2)}
          <Sign
            name="love"
            x={x - 52}
            y={540 - height}
            time={time}
            start={EATEN + 0.4 + 0.09 * index}
            end={9}
            size={1.8}
          />
        </>
      ))}
      {/* Greedy to the last, the snake keeps the largest slice. */}
      {slice(296, 424, EATEN + 1.08, 380, 4)}
      <Sign name="sweat" x={176} y={352} time={time} start={2.45} end={3.6} size={2.6} />
      <Sign name="love" x={200} y={326} time={time} start={EATEN + 1.3} end={9} size={3.4} />
      <Iris x={280} y={400} opening={1 - ramp(time, 7.8, 0.6)} />
    </>
  )
}

const HEDGE = (
  <Outdoors>
    <Put
      drawing={bush('#4c9438')}
      at={[
        [660, 584, 1.3],
        [765, 580, 1.3],
        [870, 584, 1.3],
        [980, 594, 1.2],
      ]}
    />
    <Put
      drawing={bush('#62ac40')}
      at={[
        [590, 610, 1.3],
        [750, 630, 1.3],
        [910, 634, 1.3],
      ]}
    />
  </Outdoors>
)

const WALKER = { ...STANDING, y: GROUND, size: 1.3, height: 112, humps: 22 }

function Nightfall({ time }: { time: number }) {
  const hero = follow(time, { ...WALKER, ...FACES.asleep, x: 470, reach: 30, height: 56, tilt: 12, tailLift: 0 }, [
    [1.7, 0.15, { lids: 0.5, lookX: 1, lookY: -0.6 }],
    [2.1, 0.3, { ...FACES.eager, ...UPRIGHT, tailLift: 40 }, overshoot],
    [2.6, 1, { x: 1300 }, speedUp],
  ])
  const firefly = follow(time, { x: 200, y: 200 }, [
    [0.4, 1.3, { x: 590, y: 470 }],
    [2, 1.2, { x: 1060, y: 360 }, speedUp],
  ])
  return (
    <>
      <Puppet {...usePlayerLook()} pose={hero} />
      <Sign name="sleep" x={570} y={420} time={time} start={0.4} end={1.6} />
      <Firefly {...firefly} time={time} />
      <Iris x={500} y={480} opening={ramp(time, 0, 0.6)} />
    </>
  )
}

const LILY_PAD: Drawing = [
  stroked(ellipse(0, 6, 204, 32), '#bfe6ff40', 3),
  outlined('M-180 0a180 26 0 0 1 352-8L96 2l78 6A180 26 0 0 1-180 0z', '#58b45c'),
  stroked('M96 2l-220 8M96 2L-10 20', '#3c9450', 2),
]

function Marsh({ time }: { time: number }) {
  const hero = follow(time, { ...WALKER, x: -100, y: 536, humps: 0, lookX: 1, lookY: -0.5 }, [
    [0, 1.4, { x: 470 }, slowDown],
    [1.3, 0.3, { ...FACES.eager, height: 136, tilt: -14, lookY: -0.9 }, overshoot],
    [2.2, 0.25, { ...FACES.calm, smile: 1, tilt: 0, lookX: -0.1, lookY: 0.1 }],
    [2.85, 0.12, FACES.happy],
  ])
  return (
    <>
      <Drawn drawing={LILY_PAD} x={hero.x - 76} y={hero.y} />
      <Drawn drawing={BUNDLE} x={hero.x - 40} y={hero.y - 32} scale={3.8} angle={4 * sway(time, 1.4)} />
      <Puppet {...usePlayerLook()} pose={hero} />
      <Firefly x={mix(140, 610, ramp(time, 0, 1.2, slowDown))} y={360} time={time} />
      {[1, 2, 3, 4, 5].map((index) => (
        <Firefly
          x={590 + 66 * index}
          y={350 - 26 * index + 34 * (index % 2)}
          time={time + index / 3}
          size={popped(time, 1 + 0.14 * index) * (1 - index / 10)}
        />
      ))}
      <Iris x={478} y={360} opening={1 - 0.88 * ramp(time, 2.2, 0.6) - 0.12 * ramp(time, 3.3, 0.25)} />
    </>
  )
}

const [SKY, ORCHARD, MARSH] = (['sky', 'orchard', 'marsh'] as const).map((place) => <Backdrop place={place} />)
const DARK_ORCHARD = <AtNight>{ORCHARD}</AtNight>
const PICNIC = (
  <>
    <Backdrop place="orchard" />
    <Outdoors>
      <Drawn drawing={STUMP} x={APPLE.x} y={GROUND} />
    </Outdoors>
  </>
)
/** When each shot after the first begins. */
const [SHARING, CALL] = [4.2, 12.6]
const NIGHTFALL = CALL + CALL_SECONDS
const ARRIVAL = NIGHTFALL + 3.6

export const FINALE_SCRIPT: Script = {
  seconds: ARRIVAL + 3.6,
  // The figures take two turns to read.
  stills: [3.6, SHARING + 2.3, SHARING + 7.6, CALL + 8.4, CALL + 11.55, ARRIVAL + 2.1],
  Picture: ({ time }) => (
    <>
      <Shot time={time} from={0} to={SHARING} set={SKY} Action={Return} />
      <Shot time={time} from={SHARING} to={CALL} set={PICNIC} Action={Sharing} />
      <Shot time={time} from={CALL} to={NIGHTFALL} set={ORCHARD} Action={CurtainCall} />
      <Shot time={time} from={NIGHTFALL} to={ARRIVAL} set={ORCHARD} />
      <Shot time={time} from={NIGHTFALL} to={ARRIVAL} set={DARK_ORCHARD} fadesIn={1.9} Action={Nightfall} />
      <Shot time={time} from={ARRIVAL} to={Infinity} set={MARSH} Action={Marsh} />
      {CALL <= time && time < NIGHTFALL && <Figures time={time - CALL} />}
    </>
  ),
}
