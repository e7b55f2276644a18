import * as v from 'valibot'
import { suitsItsBoss } from '../rules/bosses/boss-stage'
import { RULE_SET_NAMES } from '../rules/rule-sets'
import { FOOD_COUNTS, MOST_PLAYERS } from '../rules/setup'
import { cellsMarked, MARKS, PLAYER } from '../rules/stage-format/marks'
import { RIVAL_NAMES } from '../rules/stage-format/named-rivals'
import { canBePlayed, MOST_CLOCK_STEPS, rivalsOf, SCENERIES, STAGE_SIDES } from '../rules/stage-format/stage'
import { TWIST_NAMES } from '../rules/twists'
import { exclusionIn } from '../rules/twists/exclusions'
import type { Progress } from '../stages/progress'
import { CountSchema, IdSchema, LevelSchema, NameSchema } from './fields'
import { unchanged, type Format } from './format'
import { MOST_TARGET } from './limits'

const upTo = (most: number, least = 0) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most))
const [TargetSchema, StepsSchema] = [upTo(MOST_TARGET, 1), upTo(MOST_CLOCK_STEPS, 1)]

const GoalSchema = v.variant('type', [
  v.object({ type: v.literal('fill') }),
  v.object({ type: v.literal('eatAll') }),
  v.object({ type: v.literal('exit'), target: upTo(MOST_TARGET) }),
  v.object({ type: v.literal('foods'), target: TargetSchema, steps: v.optional(StepsSchema) }),
  v.object({ type: v.literal('survive'), steps: StepsSchema }),
  v.object({ type: v.literal('outEat'), target: TargetSchema }),
  v.object({ type: v.literal('boss'), boss: v.picklist(RIVAL_NAMES) }),
])

const CriterionSchema = v.variant('type', [
  v.object({
    type: v.picklist(['par', 'turns', 'leftTurns', 'uTurns', 'hunger', 'finalLength', 'rivalFoods']),
    most: CountSchema,
  }),
  v.object({ type: v.literal('foods'), least: CountSchema }),
  v.object({ type: v.picklist(['gems', 'unharmed', 'unhinted', 'flawless']) }),
])

const isSide = (cells: number): boolean => cells >= STAGE_SIDES.least && cells <= STAGE_SIDES.most

function areRows(rows: string[]): boolean {
  const isRow = (row: string) => row.length === rows[0].length && [...row].every((mark) => MARKS[mark])
  const isSheet = isSide(rows.length) && isSide(rows[0].length) && rows.every(isRow)
  return isSheet && cellsMarked(rows, PLAYER).length > 0 && rivalsOf({ rows }).length < MOST_PLAYERS
}

/** Any drawing that has the player's snake on it, finished or not. */
export const StoredDraftSchema = v.pipe(
  v.object({
    name: NameSchema,
    rows: v.pipe(v.array(v.string()), v.check(areRows)),
    rules: v.picklist(RULE_SET_NAMES),
    pace: v.picklist(['clock', 'turns']),
    level: LevelSchema,
    scenery: v.picklist(SCENERIES),
    twists: v.pipe(
      v.array(v.picklist(TWIST_NAMES)),
      v.check((twists) => new Set(twists).size === twists.length),
    ),
    foodCount: v.picklist([0, ...FOOD_COUNTS]),
    seed: CountSchema,
    goal: GoalSchema,
    stars: v.pipe(v.array(CriterionSchema), v.maxLength(2)),
    hasAutomaticGoal: v.optional(v.boolean()),
  }),
  v.forward(
    v.check((stage) => suitsItsBoss(stage)),
    ['goal'],
  ),
)

/** A drawing that the editor can make: it has no boss, and its twists go together by today's rules. */
export const DraftSchema = v.pipe(
  StoredDraftSchema,
  v.check(({ goal }) => goal.type !== 'boss'),
  v.forward(
    v.check(({ twists }) => !exclusionIn(twists)),
    ['twists'],
  ),
)

export const StoredStageSchema = v.pipe(
  StoredDraftSchema,
  v.check((stage) => canBePlayed(stage)),
)

const BestSchema = v.object({
  id: IdSchema,
  edition: v.string(),
  met: v.pipe(v.array(v.boolean()), v.maxLength(2)),
  steps: CountSchema,
  meals: CountSchema,
  help: v.optional(v.picklist(['slower', 'waiting', 'rewind', 'hint'])),
})

export const PROGRESS_FORMAT: Format<{ stages: Progress }> = {
  schema: v.object({
    stages: v.record(IdSchema, v.object({ ...BestSchema.entries, others: v.optional(v.array(BestSchema)) })),
  }),
  upgrades: [unchanged, unchanged],
  collections: ['stages'],
}
