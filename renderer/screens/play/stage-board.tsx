import { panelOfStage } from '../../../shared/contract/panels'
import { RESUME_WAIT_MS } from '../../../shared/play/game-loop'
import { isPuzzle } from '../../../shared/rules/game'
import { foodsDrawn } from '../../../shared/rules/stages/marks'
import type { RivalName } from '../../../shared/rules/stages/named-rivals'
import { rivalsOf, type Criterion, type Stage } from '../../../shared/rules/stages/stage'
import { bestOnShow } from '../../../shared/stages/open-stages'
import { currentBest, editionOf, starCount } from '../../../shared/stages/progress'
import { describeBest, describeCriterion, describeGoal, describeHint, secondsOf } from '../../../shared/wording/stages'
import { Button, CommandButton } from '../../controls/buttons'
import { RivalArt, Star, Stars } from '../../controls/stage-art'
import { Stat } from '../../controls/stat'
import { Hint } from '../../controls/with-keys'
import { send } from '../../state/bridge'
import type { State } from '../../state/store'
import { useApp, useMessages } from '../../state/use-app'

/** Beside a stage: its goal and how far that is, its rivals, and its stars. */
export function StageScores() {
  const t = useMessages()
  const { stage, level, stars } = useApp(({ view }) => ({
    stage: view.stage,
    level: view.setup.level,
    stars: view.stars,
  }))
  const isWon = useApp(({ view }) => view.outcome?.type === 'won')
  if (!stage) return null
  return (
    <div class="scores trial">
      <Headway />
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
            <b>{count}</b>
          </li>
        ))}
      </ul>
      {hasMoreToCome(stage) && <small>{t.stage.moreFood}</small>}
      <BestSoFar />
      <AuthorsBest />
    </div>
  )
}

const hasMoreToCome = ({ goal, rows, foodCount }: Stage): boolean =>
  foodCount > 0 && 'target' in goal && goal.target > foodsDrawn(rows)

/** One that is met until it is broken, as against one that is met once it is reached. */
const isLimit = ({ type }: Criterion): boolean => type !== 'gems' && type !== 'foods'

function headwayWords({ view, t }: State) {
  const { stage, headway, steps, setup } = view
  if (!stage || !headway) return undefined
  const { goal } = stage
  const { value, target } = headway
  const secondsTo = (end: number) => t.stage.seconds(secondsOf(end - steps, setup.level))
  if (goal.type === 'survive') return { name: t.stage.timeLeft, text: secondsTo(goal.steps), value, target }
  if (goal.type === 'exit' && (target === 0 || (value === target && !view.outcome)))
    return { name: t.stage.exit, text: t.stage.open, value: 1, target: 1 }
  const clock = goal.type === 'foods' && goal.steps ? secondsTo(goal.steps) : undefined
  return {
    name: goal.type === 'fill' ? t.stage.cells : t.setup.foods,
    text: `${value}/${target}`,
    value,
    target,
    clock,
  }
}

function Headway() {
  const t = useMessages()
  const words = useApp(headwayWords)
  if (!words) return null
  return (
    <div class="headway goal" style={{ '--metal': 'var(--accent)' }}>
      <Stat name={words.name} value={words.text} />
      {words.clock && <Stat name={t.stage.timeLeft} value={words.clock} />}
      <progress aria-label={words.name} max={words.target} value={words.value} />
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
    <div class="named-rival with-line">
      <RivalArt name={name} />
      <b>{`${t.rivals[name].name}: ${alive ? meals : t.match.out}`}</b>
      <small>{t.rivals[name].line}</small>
    </div>
  )
}

function callOf(state: State): string | undefined {
  const { view, t } = state
  if (view.replay || view.outcome) return undefined
  if (!isPuzzle(view)) return view.phase !== 'ready' ? undefined : view.resuming ? t.prompts.resuming : t.prompts.ready
  if (view.hint) return describeHint(view.hint, view.steps, t)
  if (view.isStuck) return t.hints.stuck
  const cause = view.events.find((event) => event.type === 'bumped')?.cause
  return cause && t.hints.refused[cause === 'ice' || cause === 'sent' ? 'slide' : cause === 'self' ? 'body' : 'step']
}

/** What a card would say, if it could lie on a stage without hiding some of it. */
export function StageCall() {
  const { text, isCountingDown } = useApp((state) => ({ text: callOf(state), isCountingDown: state.view.resuming }))
  if (!text) return null
  return (
    <div class="stage-call" role="status">
      <Hint text={text} />
      {isCountingDown && <div class="countdown" style={{ animationDuration: `${RESUME_WAIT_MS}ms` }} />}
    </div>
  )
}

function BestSoFar() {
  const t = useMessages()
  const { stage, best } = useApp(({ view: { stage, trial }, progress }) => ({
    stage,
    best: trial && stage && bestOnShow(progress, trial.id, stage),
  }))
  if (!stage || !best) return null
  return (
    <p class="best-try">
      <span>{t.bar.best}</span>
      <Stars count={starCount(best)} of={1 + stage.stars.length} />
      {best.edition === editionOf(stage) && <b>{describeBest(best, stage, t)}</b>}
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

export function StageControls() {
  const t = useMessages()
  const trial = useApp(({ view, progress, collection }) => ({
    hasAuthor: authorsSteps({ view, collection }) !== undefined,
    id: view.trial?.id ?? '',
    isPuzzle: isPuzzle(view),
    isMoving: view.phase === 'playing',
    isOver: view.phase === 'over',
    hasGhost: view.trial && !isPuzzle(view) && currentBest(progress, view.trial.id, view.stage!) !== undefined,
  }))
  if (trial.isMoving) return <CommandButton name="pause" class="wide" icon="pause" label={t.buttons.pause} />
  return (
    <>
      {trial.isPuzzle && <CommandButton name="rewind" icon="rewind" class="wide" label={t.stage.undo} />}
      {trial.isPuzzle && <CommandButton name="hint" icon="hint" class="wide" disabled={trial.isOver} />}
      {trial.hasGhost && <CommandButton name="race" icon="race" class="wide" />}
      {trial.hasAuthor && (
        <Button
          class="wide"
          icon="person"
          label={trial.isPuzzle ? t.workshop.showSolution : t.workshop.raceAuthor}
          onClick={() => send({ type: 'meetAuthor', id: trial.id })}
        />
      )}
      <CommandButton name="restart" icon="restart" class="wide" />
      <LeaveStage class="wide" />
    </>
  )
}

export function LeaveStage(props: { class?: string }) {
  const t = useMessages()
  const { id, isOwn } = useApp(({ view: { trial }, collection }) => ({
    id: trial?.id ?? '',
    isOwn: collection.some(({ id, proof }) => id === trial?.id && !proof),
  }))
  if (isOwn) return <CommandButton name="edit" icon="workshop" label={t.workshop.edit} {...props} />
  const panel = panelOfStage(id)
  return (
    <Button
      icon={panel}
      label={t.shortcuts[panel]}
      keys="Escape"
      onClick={() => send({ type: 'showPanel', panel })}
      {...props}
    />
  )
}
