// A stage that moves only when the player does. It is saved as a stage is, and told apart by the stage's `pace`.
import { afterPress } from '../pilots/puzzles/press'
import { DIRECTIONS } from '../rules/board'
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
  details(attempt) {
    const { game } = attempt.run
    return { ...stage.details(attempt), isStuck: !game.outcome && DIRECTIONS.every((way) => !afterPress(game, way)) }
  },
}
