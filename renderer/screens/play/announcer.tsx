import { isHurried } from '../../../shared/play/deadline'
import { isMatch } from '../../../shared/rules/setup'
import { describeEnd } from '../../../shared/wording/game-over'
import { nameOfPlayer } from '../../../shared/wording/names'
import { useAppState } from '../../state/store'

/** Tells a screen reader the phase and the score, each when it changes. */
export function Announcer() {
  const { view, t } = useAppState()
  return (
    <div class="unseen" role="status" aria-atomic="false">
      <p>{view.outcome ? describeEnd(view, t) : t.phases[view.phase]}</p>
      {view.snakes
        .filter(() => !isHurried(view.stepMs))
        .map(({ score }, player) => (
          <p>{`${isMatch(view.setup) ? nameOfPlayer(view.setup, player, t) : ''} ${t.dialog.score(score)}`}</p>
        ))}
    </div>
  )
}
