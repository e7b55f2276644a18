import { bossOf } from '../../../../shared/rules/bosses/boss-stage'
import { secondsOf } from '../../../../shared/rules/speed'
import { foodsDrawn } from '../../../../shared/rules/stage-format/marks'
import type { RivalName } from '../../../../shared/rules/stage-format/named-rivals'
import { rivalsOf, type Stage } from '../../../../shared/rules/stage-format/stage'
import { bestOnShow } from '../../../../shared/stages/open-stages'
import { currentBest, starCount } from '../../../../shared/stages/progress'
import { isLimit } from '../../../../shared/stages/stars'
import { describeBest, describeCriterion, describeGoal } from '../../../../shared/wording/stages'
import type { State } from '../../../state/store'
import { useApp, useMessages } from '../../../state/use-app'
import { RivalArt, Star, Stars } from '../../../widgets/stage-art'
import { Stat } from '../../../widgets/stat'
import { FightScores } from './fight'

/** Beside a stage: its goal and how far that is, its rivals, and its stars. */
export function StageScores() {
  const t = useMessages()
  const { stage, level, stars } = useApp(({ view }) => ({
    stage: view.stage,
    level: view.setup.level,
    stars: view.stars,
  }))
  const isWon = useApp(({ view }) => view.outcome?.type === 'won')
  const isWaiting = useApp(({ view }) => view.steps === 0)
  if (!stage) return null
  return (
    <div class="scores">
      {bossOf(stage) ? <FightScores /> : <GoalProgress />}
      {rivalsOf(stage).map((name, index) => (
        <RivalRow name={name} seat={index + 1} />
      ))}
      <ul class="criteria">
        <li>
          <Star isLit={isWon} />
          <span>{describeGoal(stage, level, t)}</span>
        </li>
        {stars?.map(({ criterion, isMet, count }) => (
          <li class={isMet || !isLimit(criterion) ? undefined : 'missed'}>
            <Star isLit={isMet && (isWon || !isLimit(criterion))} />
            <span>{describeCriterion(criterion, t)}</span>
            {count !== undefined && (
              <Counter
                count={count}
                of={'most' in criterion ? criterion.most : 'least' in criterion ? criterion.least : count}
              />
            )}
          </li>
        ))}
      </ul>
      {isWaiting && hasMoreToCome(stage) && <small>{t.stage.moreFood}</small>}
      <BestSoFar />
      <AuthorsBest />
    </div>
  )
}

const Counter = ({ count, of }: { count: number; of: number }) => (
  <div class="goal" style={{ '--metal': 'var(--goldMedal)' }}>
    <progress aria-hidden="true" max={of} value={count} />
    <b>{count}</b>
  </div>
)

const hasMoreToCome = ({ goal, rows, foodCount }: Stage): boolean =>
  foodCount > 0 && 'target' in goal && goal.target > foodsDrawn(rows)

function progressWords({ view, t }: State) {
  const { stage, headway, steps, setup } = view
  if (!stage || !headway) return undefined
  const { goal } = stage
  const { value, target } = headway
  const secondsTo = (end: number) => t.stage.seconds(secondsOf(end - steps, setup.level))
  if (goal.type === 'survive') return { name: t.stage.timeLeft, text: secondsTo(goal.steps), value, target }
  if (goal.type === 'exit' && (target === 0 || (value === target && !view.outcome)))
    return { name: '', text: t.stage.open, value: 1, target: 1 }
  const clock = goal.type === 'foods' && goal.steps ? secondsTo(goal.steps) : undefined
  return {
    name: goal.type === 'fill' ? t.stage.cells : t.setup.foods,
    text: `${value}/${target}`,
    value,
    target,
    clock,
  }
}

function GoalProgress() {
  const t = useMessages()
  const words = useApp(progressWords)
  if (!words) return null
  return (
    <div class="headway goal" style={{ '--metal': 'var(--accent)' }}>
      <Stat name={words.name} value={words.text} />
      {words.clock && <Stat name={t.stage.timeLeft} value={words.clock} />}
      <progress aria-label={words.name || words.text} max={words.target} value={words.value} />
    </div>
  )
}

function RivalRow({ name, seat }: { name: RivalName; seat: number }) {
  const t = useMessages()
  const { meals, alive } = useApp(({ view }) => ({
    meals: view.snakes.at(seat)?.meals,
    alive: view.snakes.at(seat)?.alive,
  }))
  return (
    <div class="named-rival">
      <RivalArt name={name} />
      <b>{`${t.rivals[name].name}: ${alive ? meals : t.match.out}`}</b>
    </div>
  )
}

function BestSoFar() {
  const t = useMessages()
  const { stage, best, current } = useApp(({ view: { stage, trial }, progress }) => ({
    stage,
    best: trial && stage && bestOnShow(progress, trial.id, stage),
    current: trial && stage && currentBest(progress, trial.id, stage),
  }))
  if (!stage || !best) return null
  return (
    <p class="best-try">
      <span>{t.bar.best}</span>
      <Stars count={starCount(best)} of={1 + stage.stars.length} />
      {current && <b>{describeBest(current, stage, t)}</b>}
    </p>
  )
}

export const authorsSteps = ({ view, collection }: Pick<State, 'view' | 'collection'>): number | undefined =>
  collection.find(({ id }) => id === view.trial?.id)?.proof?.[0].length

function AuthorsBest() {
  const t = useMessages()
  const steps = useApp(authorsSteps)
  if (!steps) return null
  return (
    <p class="best-try">
      <span>{t.workshop.author}</span>
      <b>{t.stage.steps(steps)}</b>
    </p>
  )
}
