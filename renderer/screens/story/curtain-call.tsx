// The finale's third shot: the rivals bow, and the player's figures are shown.
import { PAGE } from '../../../shared/contract/page-size'
import { RIVAL_NAMES } from '../../../shared/rules/stage-format/named-rivals'
import { journeyFigures, type Figure } from '../../../shared/stages/story'
import { useApp, useMessages } from '../../state/use-app'
import { costumeOf, usePlayerLook } from './cast'
import { arc, follow, overshoot, popped, ramp, slowDown, sway, type Cue } from './cues'
import { BOWING, FACES, STANDING, UPRIGHT, type Pose } from './pose'
import { Confetti } from './props'
import { Puppet } from './puppet'
import { Iris } from './shot'

/** Where each rival stands, in the order in which they come on: from the two sides in turn, and from the middle outward. */
const PLACES = [356, 644, 218, 782, 80, 920]
const TURN_SECONDS = 1.05
/** When they all bow together. */
const LAST_BOW = 7.9
export const CALL_SECONDS = 12.4

const bowAt = (start: number, seconds: number): Cue<Pose>[] => [
  [start - 0.18, 0.18, { reach: -10, height: 134, tilt: -10 }],
  [start, 0.25, BOWING],
  [start + seconds, 0.35, { ...UPRIGHT, ...FACES.calm, smile: 1 }, overshoot],
]

const CHEER: Cue<Pose>[] = [[LAST_BOW + 0.95, 0.2, { ...FACES.happy, gape: 0.55 }]]

function swaying(pose: Pose, time: number, beat: number): Pose {
  const hop = 26 * arc(time, LAST_BOW + 1.05 + 0.08 * beat, 0.4)
  return { ...pose, y: pose.y - hop, reach: pose.reach + 4 * sway(time + beat / 5, 0.7) }
}

export function CurtainCall({ time }: { time: number }) {
  const t = useMessages()
  const hero = follow(time, { ...STANDING, x: 496, y: 604, size: 1.15, length: 104, smile: 1, tailLift: 30 }, CHEER)
  const entering = Math.min(RIVAL_NAMES.length - 1, Math.floor(time / TURN_SECONDS))
  const lookX = time > LAST_BOW - 0.9 ? 0 : entering % 2 ? 1 : -1
  return (
    <>
      {RIVAL_NAMES.map((name, index) => {
        const [start, facing, x] = [TURN_SECONDS * index, index % 2 ? -1 : 1, PLACES[index]]
        const first = {
          ...STANDING,
          x: 500 - 580 * facing,
          y: 530 + 8 * (index >> 1),
          facing,
          length: 84,
          height: 100,
          humps: 24,
        }
        const pose = follow(time, first, [
          [start, 0.7, { x, humps: 12 }, slowDown],
          ...bowAt(start + 0.8, 0.6),
          ...bowAt(LAST_BOW, 0.8),
          ...CHEER,
        ])
        return (
          <>
            <Puppet {...costumeOf(name)} pose={swaying(pose, time, index)} />
            <text class="lettering" transform={`translate(${x} ${first.y - 208}) scale(${popped(time, start + 0.65)})`}>
              {t.rivals[name].name}
            </text>
          </>
        )
      })}
      <Puppet {...usePlayerLook()} pose={swaying({ ...hero, lookX }, time, 0)} />
      <Confetti time={time} start={LAST_BOW + 0.5} {...PAGE} />
      <Iris x={500} y={440} opening={ramp(time, 0, 0.6) - ramp(time, CALL_SECONDS - 0.55, 0.5)} />
    </>
  )
}

/** Each figure counts up as a rival bows. */
export function Figures({ time }: { time: number }) {
  const { t, language, progress } = useApp(({ t, language, progress }) => ({ t, language, progress }))
  const figures = journeyFigures(progress)
  return (
    <div
      class="figures"
      style={{
        translate: `0 ${-320 * (1 - ramp(time, 0.5, 0.6, overshoot) + ramp(time, CALL_SECONDS - 0.8, 0.35))}px`,
      }}
    >
      <h3>{t.story.theEnd}</h3>
      <dl>
        {(Object.keys(figures) as Figure[]).map((name, index) => {
          const start = 0.9 + TURN_SECONDS * index
          return (
            <div style={{ opacity: ramp(time, start, 0.2) }}>
              <dt>{t.story.figures[name]}</dt>
              <dd>{Math.round(figures[name] * ramp(time, start, 0.9, slowDown)).toLocaleString(language)}</dd>
            </div>
          )
        })}
      </dl>
    </div>
  )
}
