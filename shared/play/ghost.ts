import type { Game } from '../rules/game'
import { viewSnake, type GhostView } from './board-view'
import type { Timeline } from './timeline'

const SPLITS = [10, 25, 50, 100]

/** The ghost keeps level with the game in time played, not in steps, because their speeds may differ. */
export function viewGhost(ghost: Timeline, game: Game): GhostView {
  ghost.seekTime(game.playMs)
  const [ours, theirs] = [game.snakes[0].mealMs, ghost.ending.snakes[0].mealMs]
  return {
    snake: ghost.isAtEnd ? undefined : viewSnake(ghost.game.snakes[0]),
    score: ghost.game.snakes[0].score,
    finalScore: ghost.ending.snakes[0].score,
    finalSteps: ghost.length,
    finalMeals: ghost.ending.snakes[0].meals,
    finalMs: ghost.ending.outcome?.type === 'won' ? ghost.ending.playMs : undefined,
    assist: ghost.recording.assist,
    splits: SPLITS.filter((foods) => foods <= ours.length).map((foods) => ({
      foods,
      aheadMs: foods <= theirs.length ? theirs[foods - 1] - ours[foods - 1] : undefined,
    })),
  }
}
