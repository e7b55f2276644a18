import type { CurrentGameView } from '../contract/view'
import type { Messages } from '../messages/en'
import type { PlayView } from '../play/board-view'
import { turnedBy, type Direction } from '../rules/board'
import { secondsOf } from '../rules/speed'
import type { Criterion, Stage } from '../rules/stage-format/stage'
import type { Best } from '../stages/progress'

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
    case 'boss':
      return t.goals.boss(t.rivals[goal.boss].name)
    case 'outEat':
      return t.goals.outEat(goal.target)
  }
}

export function describeCriterion(criterion: Criterion, { criteria }: Messages): string {
  if (criterion.type === 'foods') return criteria.foods(criterion.least)
  return 'most' in criterion ? criteria[criterion.type](criterion.most) : criteria[criterion.type]
}

/** Where a stage lasts a fixed time, tries differ by what they ate. */
const describeFeat = (steps: number, meals: number, { goal }: Stage, t: Messages): string =>
  goal.type === 'survive' ? t.setup.foodCount(meals) : t.stage.steps(steps)

export function describeBest({ steps, meals, help }: Best, stage: Stage, t: Messages): string {
  const feat = describeFeat(steps, meals, stage, t)
  return help ? `${feat} · ${t.stage.helps[help]}` : feat
}

/** What a race on a stage has to beat. Undefined without a ghost, or with one that did not win. */
export function describeStageTarget({ ghost, stage }: PlayView, t: Messages): string | undefined {
  if (ghost?.finalMs === undefined) return undefined
  const target = t.race.target(describeFeat(ghost.finalSteps, ghost.finalMeals, stage!, t))
  return ghost.owner ? `${t.race.against(ghost.owner)} ${target}` : target
}

/** How a cleared stage's race came out. */
export function describeStageRace({ ghost, stage, steps, snakes }: PlayView, t: Messages): string | undefined {
  if (ghost?.finalMs === undefined) return undefined
  const lead = stage!.goal.type === 'survive' ? snakes[0].meals - ghost.finalMeals : ghost.finalSteps - steps
  if (lead === 0) return t.race.tied(ghost.owner)
  return t.race[lead > 0 ? 'won' : 'lost'](describeFeat(Math.abs(lead), Math.abs(lead), stage!, t), ghost.owner)
}

/** `turnsFrom` is the way that the snake faces, if the player steers with two keys. A hint then names a turn. */
export function describeHint(
  hint: NonNullable<CurrentGameView['hint']>,
  steps: number,
  t: Messages,
  turnsFrom?: Direction,
): string {
  const { way } = hint
  if (hint.isSought) return t.hints.thinking
  if (!way) return t.hints.none
  const { back, go } = hint.isAuthors ? t.hints.authors : t.hints
  if (hint.steps < steps) return back(steps - hint.steps)
  const turn =
    turnsFrom && (['left', 'straight', 'right'] as const).find((_, index) => turnedBy(turnsFrom, index - 1) === way)
  return go(turn ? t.hints.turns[turn] : t.actions[way])
}
