import { itemAt, type Game, type Outcome } from './game'
import { hasSeveralSnakes, type Setup } from './setup'
import { headOf, isTwin, snakesOf, strictlyBest } from './snake'
import type { RivalName } from './stage-format/named-rivals'

/** What a game is played for, and so how it ends. `target` counts the first player's foods, and `steps` is a time limit. */
export type Goal =
  | { type: 'fill' }
  | { type: 'lastAlive' }
  | { type: 'eatAll' }
  /** The exit opens at the target. */
  | { type: 'exit'; target: number }
  | { type: 'foods'; target: number; steps?: number }
  | { type: 'survive'; steps: number }
  /** Before any rival does. */
  | { type: 'outEat'; target: number }
  | { type: 'boss'; boss: RivalName }
  | { type: 'minute' }
  | { type: 'feast' }
  /** Its target counts everyone's foods. */
  | { type: 'team'; target: number }

const MINUTE_MS = 60_000
export const FEAST_MS = 90_000
export const TEAM_LIVES = 3

const teamTarget = ({ players }: Setup): number => 10 + 10 * players.length

export function goalOf(setup: Setup): Goal {
  const { sprint, contest } = setup
  if (hasSeveralSnakes(setup))
    return contest === 'team' ? { type: contest, target: teamTarget(setup) } : { type: contest }
  return sprint === 'minute' ? { type: sprint } : sprint ? { type: 'foods', target: sprint } : { type: 'fill' }
}

export interface GoalProgress {
  value: number
  target: number
}

/** How far the first player is toward the goal. */
export function goalProgressOf(game: Game): GoalProgress {
  const { goal, snakes } = game
  switch (goal.type) {
    case 'fill':
    case 'lastAlive':
      return { value: coveredCells(game), target: game.openCells }
    case 'eatAll':
      return { value: game.meals, target: game.meals + game.foods.length }
    case 'survive':
      return { value: game.steps, target: goal.steps }
    case 'boss':
      return { value: game.fight!.hits, target: game.fight!.health }
    case 'minute':
      return { value: Math.min(game.playMs, MINUTE_MS), target: MINUTE_MS }
    case 'feast':
      return { value: Math.min(game.playMs, FEAST_MS), target: FEAST_MS }
    case 'team':
      return { value: Math.min(game.meals, goal.target), target: goal.target }
    default:
      return { value: Math.min(snakes[0].meals, goal.target), target: goal.target }
  }
}

function coveredCells({ snakes, crossings }: Game): number {
  let covered = -crossings.length
  for (const { alive, length } of snakes) if (alive) covered += length
  return covered
}

/** Asked after every step. Undefined while the game goes on. */
export function outcomeOf(game: Game): Outcome | undefined {
  const { goal, snakes } = game
  if (goal.type === 'lastAlive') return roundOutcome(game)
  if (goal.type === 'feast')
    return game.playMs < FEAST_MS ? undefined : { type: 'round', winner: strictlyBest(snakes, 'meals')?.seat ?? null }
  if (goal.type === 'team')
    return game.meals >= goal.target
      ? { type: 'won' }
      : game.crashes >= TEAM_LIVES
        ? { type: 'lost', cause: 'noLives' }
        : undefined
  if (!snakes[0].alive) return { type: 'lost', cause: snakesOf(game, 0).find(({ crash }) => crash)!.crash!.cause }
  const { value, target } = goalProgressOf(game)
  if (value === target && (goal.type !== 'exit' || isAtExit(game))) return { type: 'won' }
  // A snake that has filled the board cannot wait for the minute to end.
  if (goal.type === 'minute' && coveredCells(game) === game.openCells) return { type: 'won' }
  if (goal.type === 'foods' && game.steps === goal.steps) return { type: 'lost', cause: 'time' }
  if (goal.type === 'outEat' && snakes.some(({ meals }) => meals >= target)) return { type: 'lost', cause: 'outEaten' }
  return undefined
}

const isAtExit = (game: Game): boolean => snakesOf(game, 0).some((snake) => itemAt(game, headOf(snake), 'exit'))

/** A round ends when at most one player is left, or when all of its people are out. */
function roundOutcome(game: Game): Outcome | undefined {
  const { players } = game.setup
  const alive = game.snakes.filter((snake) => snake.alive && !isTwin(game, snake))
  const isContested = alive.length > 1
  const peopleAreOut = players.includes('human') && !alive.some(({ seat }) => players[seat] === 'human')
  if (isContested && !peopleAreOut) return undefined
  return { type: 'round', winner: (isContested ? strictlyBest(alive, 'length') : alive.at(0))?.seat ?? null }
}
