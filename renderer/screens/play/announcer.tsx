import { isHurried } from '../../../shared/play/deadline'
import { isPuzzle } from '../../../shared/rules/game'
import { hasSeveralSnakes } from '../../../shared/rules/setup'
import { describeEnd } from '../../../shared/wording/game-over'
import { nameOfPlayer } from '../../../shared/wording/names'
import type { State } from '../../state/store'
import { useApp } from '../../state/use-app'

function linesOf({ view, t }: State): string[] {
  if (view.stage) {
    const phase = view.outcome ? describeEnd(view, t) : isPuzzle(view) ? view.stage.name : t.phases[view.phase]
    return [phase, t.setup.foodCount(view.snakes[0].meals)]
  }
  const scores = view.snakes
    .filter(({ isMirrored }) => !isMirrored)
    .map(({ seat, score, meals }) =>
      hasSeveralSnakes(view.setup) ? t.match.eaten(nameOfPlayer(view.setup, seat, t), meals) : t.dialog.score(score),
    )
  return [view.outcome ? describeEnd(view, t) : t.phases[view.phase], ...(isHurried(view.stepMs) ? [] : scores)]
}

/** Tells a screen reader the phase and the score, each when it changes. */
export function Announcer() {
  return (
    <div class="unseen" role="status" aria-atomic="false">
      {useApp(linesOf).map((line) => (
        <p>{line}</p>
      ))}
    </div>
  )
}
