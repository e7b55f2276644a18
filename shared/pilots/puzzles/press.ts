// One press in a puzzle, where a step that would be fatal is refused.
import type { Direction } from '../../rules/board'
import { cloneGame, type DeathCause, type Game } from '../../rules/game'
import { wouldCrash } from '../../rules/movement'
import { isIntoNeck } from '../../rules/snake'
import { step } from '../../rules/step'

/** Limits looking ahead along a slide. A step costs 8, plus 1 for each active item. */
const SLIDE_BUDGET = 800

/** The game after one press in a puzzle, or why that is refused: the step is fatal, or begins a slide that is. */
export function tryPress(before: Game, way: Direction): Game | DeathCause {
  const game = cloneGame(before)
  step(game, [way])
  let ahead = game
  // Arrows can lead round for ever, and a step costs by the items that act in it. A crash past this is refused when it is reached.
  const mostSteps = Math.min(game.grid.length, SLIDE_BUDGET / (8 + game.activeItems.length))
  for (let steps = 0; ahead.snakes[0].carried && !ahead.outcome && steps < mostSteps; steps++) {
    if (ahead === game) ahead = cloneGame(game)
    step(ahead, [ahead.snakes[0].carried!.way])
  }
  return ahead.snakes.find(({ crash }) => crash)?.crash?.cause ?? game
}

/** Undefined for a press that is refused, or that a slide makes the same as another. */
export function afterPress(before: Game, way: Direction): Game | undefined {
  const [snake] = before.snakes
  if (snake.carried ? way !== snake.carried.way : isIntoNeck(snake, way)) return undefined
  // Most refusals need no step to see, unless something may spare the snake.
  const canBeSpared = snake.effects.length > 0 || before.twists.some(({ onCrash }) => onCrash)
  if (!canBeSpared && wouldCrash(before, 0, way)) return undefined
  const game = tryPress(before, way)
  return typeof game === 'string' ? undefined : game
}
