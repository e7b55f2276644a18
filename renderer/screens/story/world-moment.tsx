// A cleared world's moment on its map: a round window opens on the rival's bow and the flag, and then the road leads on.
import { useId } from 'preact/hooks'
import type { RivalName } from '../../../shared/rules/stage-format/named-rivals'
import type { Scenery } from '../../../shared/rules/stage-format/stage'
import { rivalOf, worldAfter } from '../../../shared/stages/story'
import { mix } from '../../board/brush'
import { INK } from '../../board/drawing'
import { useMessages } from '../../state/use-app'
import { Flag } from '../panels/journey/flag'
import {
  LAST_STOP,
  LastStopFlag,
  MAP,
  OnwardRoad,
  roadAt,
  SnakeOnRoad,
  useMapTheme,
  waitingAt,
} from '../panels/journey/world-map'
import { costumeOf, usePlayerLook } from './cast'
import { arc, follow, linear, overshoot, popped, ramp, sway } from './cues'
import { BOWING, FACES, STANDING, UPRIGHT } from './pose'
import { Burst, Confetti, Dizziness, Firefly, Sign, STAR } from './props'
import { Puppet } from './puppet'
import { Backdrop, type Script } from './shot'

/** The window's radius, and the ground in it, from its centre. */
const [RADIUS, GROUND] = [212, 126]
/** When the flag is at the top, and when the window closes. */
const [HOISTED, CLOSING] = [2.6, 3.9]

function Yielding({ time, rival }: { time: number; rival: RivalName }) {
  const first = {
    ...STANDING,
    ...FACES.sad,
    x: 122,
    y: GROUND,
    size: 1.25,
    facing: -1,
    lids: 0.55,
    hatTilt: -28,
    tailLift: 0,
  }
  const pose = follow(time, first, [
    [1, 0.2, { reach: -12, height: 132, tilt: -10, lids: 0.2 }],
    [1.25, 0.3, { ...BOWING, reach: 14, frown: 0 }],
    [HOISTED, 0.4, { ...UPRIGHT, ...FACES.smug, frown: -0.6, lookY: -0.8, tilt: -8 }],
  ])
  const dizzy = 1 - ramp(time, 0.9, 0.25)
  return (
    <>
      <Puppet {...costumeOf(rival)} pose={{ ...pose, tilt: pose.tilt + 10 * dizzy * sway(time, 1.2) }} />
      <Dizziness x={116} y={-112} time={time} size={1.1 * dizzy} />
    </>
  )
}

function Window({ time, scenery }: { time: number; scenery: Scenery }) {
  const { wall } = useMapTheme(scenery)
  const round = useId()
  const rival = rivalOf(scenery)
  const look = usePlayerLook()
  const hero = follow(time, { ...STANDING, ...FACES.resolute, x: -104, y: GROUND, size: 0.95, length: 90, lookX: 1 }, [
    [1.5, 0.3, { ...FACES.eager, tilt: -16, lookY: -1 }, overshoot],
    [HOISTED - 0.15, 0.15, { height: 96 }],
    [HOISTED, 0.3, { ...FACES.happy, gape: 0.6, height: 130, tailLift: 46 }, overshoot],
    [CLOSING - 0.3, 0.9, rival ? {} : { ...FACES.asleep, reach: 34, height: 40, tilt: 10, tailLift: 0 }],
  ])
  return (
    <>
      <clipPath id={round}>
        <circle r={RADIUS} />
      </clipPath>
      <g clip-path={`url(#${round})`}>
        <g transform="scale(0.72) translate(-500 -348)">
          <Backdrop place={scenery} />
        </g>
        <ellipse cy={GROUND + 62} rx="330" ry="84" fill={wall} stroke={INK} stroke-width="3" />
        <Flag
          x={-26}
          y={GROUND - 6}
          scale={4 * popped(time, 1.4)}
          hoisted={ramp(time, 1.65, HOISTED - 1.65)}
          flutter={sway(time, 1.8)}
          colour={look.skin.body}
        />
        {rival ? (
          <Yielding time={time} rival={rival} />
        ) : (
          [70, 130, 100, -120].map((x, index) => <Firefly x={x} y={70 - 48 * index} time={time + index / 3} />)
        )}
        <Puppet {...look} pose={{ ...hero, y: hero.y - 34 * arc(time, HOISTED, 0.45) }} />
        <Burst drawing={STAR} x={30} y={-96} time={time} start={HOISTED} reach={96} />
        {!rival && <Sign name="sleep" x={-50} y={30} time={time} start={CLOSING + 0.6} end={9} size={2.4} />}
        <g transform={`translate(${-RADIUS} ${-RADIUS})`}>
          <Confetti time={time} start={HOISTED - 0.4} width={2 * RADIUS} height={2 * RADIUS} />
        </g>
      </g>
      <circle r={RADIUS} fill="none" stroke={INK} stroke-width="15" />
      <circle r={RADIUS} fill="none" stroke="#ffcf3f" stroke-width="9" />
    </>
  )
}

function Moment({ time, scenery }: { time: number; scenery: Scenery }) {
  const t = useMessages()
  const theme = useMapTheme(scenery)
  const leadsOn = worldAfter(scenery) !== undefined
  // With no road to show, the window stays for the time that the road would take.
  const closing = leadsOn ? CLOSING : CLOSING + 1.6
  const open = ramp(time, 0.15, 0.45, overshoot) * (1 - ramp(time, closing, 0.35))
  const stop = roadAt(scenery, LAST_STOP)
  return (
    <>
      <svg {...MAP}>
        {leadsOn && <OnwardRoad scenery={scenery} theme={theme} share={ramp(time, closing + 0.25, 0.8)} />}
        <SnakeOnRoad
          scenery={scenery}
          head={mix(waitingAt(LAST_STOP), LAST_STOP + 1.6, leadsOn ? ramp(time, closing + 0.4, 1.6, linear) : 0)}
        />
        {time > closing && <LastStopFlag scenery={scenery} />}
      </svg>
      <svg class="in-front" {...MAP}>
        <rect {...MAP} fill={INK} opacity={0.5 * open} />
        <g
          transform={`translate(${mix(stop.x, MAP.width / 2, open)} ${mix(stop.y, MAP.height / 2 - 6, open)}) scale(${open})`}
        >
          <Window time={time} scenery={scenery} />
          <text class="lettering large" transform={`translate(0 ${RADIUS - 16}) scale(${popped(time, HOISTED)})`}>
            {t.story.worldCleared(t.sceneries[scenery])}
          </text>
        </g>
      </svg>
    </>
  )
}

export const momentOf = (scenery: Scenery): Script => ({
  seconds: 5.9,
  stills: [HOISTED - 0.1, 5.1],
  Picture: ({ time }) => <Moment time={time} scenery={scenery} />,
})
