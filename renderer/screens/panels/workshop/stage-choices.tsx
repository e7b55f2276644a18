import { useRef, useState } from 'preact/hooks'
import { sizeOf } from '../../../../shared/rules/mazes/maze'
import { RULE_SET_NAMES } from '../../../../shared/rules/rule-sets'
import { FOOD_COUNTS } from '../../../../shared/rules/setup'
import { LEVELS, secondsOf, stepsIn } from '../../../../shared/rules/speed'
import { foodsDrawn } from '../../../../shared/rules/stage-format/marks'
import { SCENERIES, STAGE_SIDES, type Stage } from '../../../../shared/rules/stage-format/stage'
import { needsPuzzle, TWIST_NAMES, type TwistName } from '../../../../shared/rules/twists'
import { exclusionIn } from '../../../../shared/rules/twists/exclusions'
import { atLevel, resized } from '../../../../shared/stages/editing'
import { useMessages } from '../../../state/use-app'
import { Choice } from '../../../widgets/buttons'
import { Select } from '../../../widgets/select'
import { TwistArt } from '../../../widgets/twist-art'

interface Props {
  stage: Stage
  onChange: (stage: Stage) => void
}

const range = (least: number, most: number, by = 1): number[] =>
  Array.from({ length: (most - least) / by + 1 }, (_, index) => least + index * by)

function Field<Value extends string | number>(props: {
  label: string
  value: Value
  values: readonly Value[]
  nameOf?: (value: Value) => string
  onChange: (value: Value) => void
}) {
  const { values, nameOf = String, ...rest } = props
  // A copy of another stage may have a number that is not among the usual ones.
  const all = values.includes(props.value) ? values : [props.value, ...values]
  return (
    <label>
      <small>{props.label}</small>
      <Select {...rest} options={all.map((value) => ({ value, label: nameOf(value) }))} />
    </label>
  )
}

type DrawnGoal = Exclude<Stage['goal']['type'], 'boss'>

/** Sets the goal, and adjusts the food so that the goal can be reached. */
function withGoal(stage: Stage, type: DrawnGoal): Stage {
  const drawn = foodsDrawn(stage.rows)
  if (type === 'eatAll') return { ...stage, goal: { type }, foodCount: 0 }
  if (type === 'exit') return { ...stage, goal: { type, target: drawn } }
  const goal =
    type === 'fill' ? { type } : type === 'survive' ? { type, steps: stepsIn(30, stage.level) } : { type, target: 10 }
  return { ...stage, goal, foodCount: stage.foodCount || (type === 'outEat' ? 3 : 1) }
}

export function StageChoices({ stage, onChange }: Props) {
  const t = useMessages()
  const { goal, level } = stage
  const { width, height } = sizeOf(stage.rows)
  const sides = range(STAGE_SIDES.least, STAGE_SIDES.most)
  // Consecutive resizes all start from one drawing, so that shrinking and growing again loses nothing.
  const resizing = useRef<{ from: Stage; to: Stage }>(undefined)
  function resize(width: number, height: number): void {
    const from = resizing.current?.to === stage ? resizing.current.from : stage
    resizing.current = { from, to: resized(from, width, height) }
    onChange(resizing.current.to)
  }
  const chooseGoal = (chosen: Stage) => onChange({ ...chosen, hasAutomaticGoal: undefined })
  const isTimed = stage.pace === 'clock'
  const set =
    <Name extends keyof Stage>(name: Name) =>
    (value: Stage[Name]) =>
      onChange({ ...stage, [name]: value })
  return (
    <div class="fields">
      <Field label={t.workshop.fields.width} value={width} values={sides} onChange={(width) => resize(width, height)} />
      <Field
        label={t.workshop.fields.height}
        value={height}
        values={sides}
        onChange={(height) => resize(width, height)}
      />
      <Field
        label={t.workshop.fields.scenery}
        value={stage.scenery}
        values={SCENERIES}
        nameOf={(name) => t.sceneries[name]}
        onChange={set('scenery')}
      />
      <Field
        label={t.workshop.fields.edges}
        value={stage.rules}
        values={RULE_SET_NAMES}
        nameOf={(name) => t.workshop.edges[name]}
        onChange={set('rules')}
      />
      <Field
        label={t.workshop.fields.pace}
        value={stage.pace}
        values={['clock', 'turns'] as const}
        nameOf={(name) => t.workshop.paces[name]}
        onChange={set('pace')}
      />
      {isTimed && (
        <Field
          label={t.bar.level}
          value={level}
          values={LEVELS}
          onChange={(level) => onChange(atLevel(stage, level))}
        />
      )}
      <Field
        label={t.workshop.fields.goal}
        value={goal.type as DrawnGoal}
        values={
          isTimed
            ? (['eatAll', 'exit', 'foods', 'survive', 'fill', 'outEat'] as const)
            : (['eatAll', 'exit', 'fill'] as const)
        }
        nameOf={(type) => t.workshop.goalNames[type]}
        onChange={(type) => chooseGoal(withGoal(stage, type))}
      />
      {(goal.type !== 'eatAll' || stage.foodCount > 0) && (
        <Field
          label={t.workshop.fields.served}
          value={stage.foodCount}
          values={[0, ...FOOD_COUNTS] as const}
          onChange={(foodCount) => chooseGoal({ ...stage, foodCount })}
        />
      )}
      {'target' in goal && (
        <Field
          label={t.workshop.fields.target}
          value={goal.target}
          values={range(goal.type === 'exit' ? 0 : 1, 60)}
          onChange={(target) => chooseGoal({ ...stage, goal: { ...goal, target } })}
        />
      )}
      {(goal.type === 'foods' || goal.type === 'survive') && (
        <Field
          label={t.workshop.fields.time}
          value={secondsOf(goal.steps ?? 0, level)}
          values={range(goal.type === 'foods' ? 0 : 5, 180, 5)}
          nameOf={(seconds) => (seconds ? t.stage.seconds(seconds) : t.workshop.noTimeLimit)}
          onChange={(seconds) =>
            chooseGoal({ ...stage, goal: { ...goal, steps: stepsIn(seconds, level) || undefined } as Stage['goal'] })
          }
        />
      )}
    </div>
  )
}

export function StageTwists({ stage, onChange }: Props) {
  const t = useMessages()
  const [shown, show] = useState(stage.twists.at(0) ?? TWIST_NAMES[0])
  const toggled = (twist: TwistName) =>
    TWIST_NAMES.filter((other) => stage.twists.includes(other) !== (other === twist))
  const choose = (twists: TwistName[]) =>
    onChange({ ...stage, twists, pace: needsPuzzle({ twists }) ? 'turns' : stage.pace })
  const refusalOf = (twist: TwistName) => {
    const exclusion = exclusionIn(toggled(twist))
    return exclusion && t.clashes[exclusion]
  }
  return (
    <>
      <div class="palette">
        {TWIST_NAMES.map((twist) => (
          <Choice
            label={t.twists[twist].name}
            isChosen={stage.twists.includes(twist)}
            refusal={refusalOf(twist)}
            onPoint={() => show(twist)}
            onChoose={() => choose(toggled(twist))}
          >
            <TwistArt twist={twist} />
          </Choice>
        ))}
      </div>
      <p class="mark-line">
        <b>{t.twists[shown].name}</b> <small>{refusalOf(shown) ?? t.twists[shown].line}</small>
      </p>
    </>
  )
}
