import type { Run } from '../play/run'
import { allItems, type Game } from '../rules/game'
import { stepMsAt } from '../rules/speed'
import type { Criterion } from '../rules/stage-format/stage'

/** How a try stands on one criterion. */
export interface StarView {
  criterion: Criterion
  /** The star would be earned if the stage were cleared now. */
  isMet: boolean
  /** Steps, turns, foods or cells so far, where the criterion counts any. */
  count?: number
}

/** True for a criterion that holds until it is broken, and then stays broken. The others can still be met later. */
export const isLimit = ({ type }: Criterion): boolean => type !== 'gems' && type !== 'foods' && type !== 'finalLength'

/** A function that counts the steps in some moves at which that global pattern begins. */
const counterOf =
  (pattern: RegExp) =>
  (moves: string): number =>
    moves.match(pattern)?.length ?? 0

export const turnsIn = counterOf(/(.)(?=.)(?!\1)/g)
/** To the snake's own left, which is anticlockwise. */
export const leftTurnsIn = counterOf(/U(?=L)|L(?=D)|D(?=R)|R(?=U)/g)
/** A U-turn is two turns to one side in two steps, which lays the snake along itself. */
export const uTurnsIn = counterOf(/U(?=[LR]D)|D(?=[LR]U)|L(?=[UD]R)|R(?=[UD]L)/g)

/** The steps that each timed meal took to reach, and last the steps since the latest meal. A stage has one speed throughout. */
function waitsOf({ snakes: [own], playMs, level }: Game): number[] {
  const waits = [...own.mealMs, playMs].map((ms, meal) => (ms - (own.mealMs[meal - 1] ?? 0)) / stepMsAt(level))
  return own.meals > own.mealMs.length ? waits.with(-1, own.idle) : waits
}

function judge(criterion: Criterion, { game, recording, snapshots: [start] }: Run): Omit<StarView, 'criterion'> {
  const [own, ...others] = game.snakes
  const atMost = (count: number, most: number) => ({ count, isMet: count <= most })
  switch (criterion.type) {
    case 'par':
      return atMost(game.steps, criterion.most)
    case 'turns':
      return atMost(turnsIn(recording.moves[0]), criterion.most)
    case 'leftTurns':
      return atMost(leftTurnsIn(recording.moves[0]), criterion.most)
    case 'uTurns':
      return atMost(uTurnsIn(recording.moves[0]), criterion.most)
    case 'hunger': {
      // The count is the present wait, so that the player can follow it, until a wait has been too long.
      const waits = waitsOf(game)
      return atMost(waits.find((wait) => wait > criterion.most) ?? waits.at(-1)!, criterion.most)
    }
    case 'finalLength':
      return atMost(own.length, criterion.most)
    case 'rivalFoods':
      return atMost(Math.max(0, ...others.map(({ meals }) => meals)), criterion.most)
    case 'foods':
      return { count: own.meals, isMet: own.meals >= criterion.least }
    case 'gems':
      return { isMet: allItems(game).every(({ kind }) => kind !== 'gem') }
    case 'unharmed':
      return { isMet: own.length + own.growth >= start.snakes[0].length + own.meals }
    case 'flawless':
      return { isMet: game.fight?.hurt === undefined }
    case 'unhinted':
      return { isMet: recording.assist !== 'hint' }
  }
}

export const isSlowed = ({ setup, stage }: Pick<Game, 'setup' | 'stage'>): boolean => setup.level < stage!.level

/** The help, if any, with which a clear earns the first star only. */
export const easingOf = ({ game, recording: { waits, assist } }: Run) =>
  isSlowed(game) ? 'slower' : waits ? 'waiting' : assist === 'practice' ? 'rewind' : undefined

export const starsOf = (run: Run): StarView[] =>
  run.game.stage!.stars.map((criterion) => {
    const { isMet, count } = judge(criterion, run)
    return { criterion, count, isMet: isMet && !easingOf(run) }
  })
