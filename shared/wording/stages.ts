import type { AttemptView } from '../contract/view'
import type { Messages } from '../messages/en'
import { stepMsAt } from '../rules/speed'
import type { Criterion, Stage } from '../rules/stages/stage'
import type { Best } from '../stages/progress'

/** The whole seconds that so many steps take. */
export const secondsOf = (steps: number, level: number): number => Math.ceil((steps * stepMsAt(level)) / 1000)

export function describeGoal(stage: Stage, level: number, t: Messages): string {
  const { goal } = stage
  switch (goal.type) {
    case 'fill':
    case 'eatAll':
      return t.goals[goal.type]
    case 'exit':
      return goal.target > 0 ? t.goals.exitAfter(goal.target) : t.goals.exit
    case 'foods':
      return goal.steps ? t.goals.inTime(goal.target, secondsOf(goal.steps, level)) : t.goals.foods(goal.target)
    case 'survive':
      return t.goals.survive(secondsOf(goal.steps, level))
    case 'outEat':
      return t.goals.outEat(goal.target)
  }
}

export function describeCriterion(criterion: Criterion, { criteria }: Messages): string {
  if (criterion.type === 'foods') return criteria.foods(criterion.least)
  return 'most' in criterion ? criteria[criterion.type](criterion.most) : criteria[criterion.type]
}

/** Where a stage lasts a fixed time, tries differ by what they ate. */
export function describeBest({ steps, meals, help }: Best, { goal }: Stage, t: Messages): string {
  const feat = goal.type === 'survive' ? t.setup.foodCount(meals) : t.stage.steps(steps)
  return help ? `${feat} · ${t.stage.helps[help]}` : feat
}

export function describeHint(hint: NonNullable<AttemptView['hint']>, steps: number, t: Messages): string {
  if (hint.isSought) return t.hints.thinking
  if (!hint.way) return t.hints.none
  const { back, go } = hint.isAuthors ? t.hints.authors : t.hints
  return hint.steps < steps ? back(steps - hint.steps) : go(t.actions[hint.way])
}
