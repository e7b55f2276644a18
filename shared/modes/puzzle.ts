// A stage that moves only when the player does. It is saved as a stage is, and told apart by the stage's `pace`.
import { afterPress } from '../pilots/puzzles/press'
import { DIRECTIONS } from '../rules/board'
import { orderOf } from '../stages/endless/grades'
import { withPuzzleDays, withPuzzleOpened } from '../stages/endless/streak'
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
    if (!recorded.clear) return recorded
    const { today } = context
    const records =
      orderOf(attempt.occasion.id)?.date === today ? withPuzzleOpened(before.records, today) : before.records
    return { ...recorded, records: withPuzzleDays(records, recorded.progress ?? before.progress, today) }
  },
  details(attempt) {
    const { game } = attempt.run
    return { ...stage.details(attempt), isStuck: !game.outcome && DIRECTIONS.every((way) => !afterPress(game, way)) }
  },
}
