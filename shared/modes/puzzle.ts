// A stage that moves only when the player does. It is saved as a stage is, and told apart by the stage's `pace`.
import { afterPress } from '../pilots/puzzles/press'
import { dayNumber } from '../play/daily'
import { mergeDays } from '../records/days'
import { DIRECTIONS } from '../rules/board'
import { orderOf } from '../stages/endless/grades'
import type { Mode } from './mode'
import { stage, type StageState } from './stage'

export const puzzle: Mode<StageState> = {
  ...stage,
  canBeRaced: false,
  controls: (attempt) => ({
    ...stage.controls(attempt),
    rewind: 'undo',
    allowsAutopilot: false,
    allowsHint: true,
    movesByPress: true,
  }),
  record(attempt, before, context) {
    const recorded = stage.record(attempt, before, context)
    const { id, isOnItsDay } = attempt.occasion
    const date = recorded.clear && isOnItsDay && orderOf(id)?.date
    // A puzzle that was begun before midnight may be finished on the next day.
    if (!date || dayNumber(context.today) > dayNumber(date) + 1) return recorded
    const { records } = before
    return { ...recorded, records: { ...records, days: mergeDays(records.days, [[date, { best: 0, ate: true }]]) } }
  },
  details(attempt) {
    const { game } = attempt.run
    return { ...stage.details(attempt), isStuck: !game.outcome && DIRECTIONS.every((way) => !afterPress(game, way)) }
  },
}
