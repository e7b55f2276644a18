import type { Run } from '../play/run'
import { allItems, type Game } from '../rules/game'
import type { Criterion } from '../rules/stage-format/stage'

/** How a try stands on one criterion. */
export interface StarView {
  criterion: Criterion
  /** The star would be earned if the stage were cleared now. */
  isMet: boolean
  /** Steps, turns or foods so far, where the criterion counts any. */
  count?: number
}

export const turnsIn = (moves: string): number =>
  [...moves].filter((way, step) => step > 0 && way !== moves[step - 1]).length

function judge(criterion: Criterion, { game, recording, snapshots: [start] }: Run): Omit<StarView, 'criterion'> {
  const [own, ...others] = game.snakes
  const atMost = (count: number, most: number) => ({ count, isMet: count <= most })
  switch (criterion.type) {
    case 'par':
      return atMost(game.steps, criterion.most)
    case 'turns':
      return atMost(turnsIn(recording.moves[0]), criterion.most)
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

/** At the slower speed, a clear earns the first star only. */
export const starsOf = (run: Run): StarView[] =>
  run.game.stage!.stars.map((criterion) => {
    const { isMet, count } = judge(criterion, run)
    return { criterion, count, isMet: isMet && !isSlowed(run.game) }
  })
