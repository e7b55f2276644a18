import { sprintTime } from '../../../shared/play/measure'
import { isRacedForTime } from '../../../shared/rules/setup'
import { describeTally, nameOfSetup } from '../../../shared/wording/names'
import { send } from '../../state/bridge'
import type { State } from '../../state/store'
import { useApp, useMessages } from '../../state/use-app'
import { Icon } from '../../widgets/icon'
import { useKeyLabel } from '../../widgets/with-keys'
import { isUnderWay, tallyOf } from '../play/tally'
import { Suggestion } from './suggestion'

/** The game that waits on the board, or else the one that was left last. */
function gameToContinue({ view, t }: State): { isOnBoard: boolean; summary: string } | undefined {
  const isOnBoard = isUnderWay(view)
  const stageName = isOnBoard ? view.trial && view.stage?.name : view.shelf.at(0)?.stageName
  if (stageName) return { isOnBoard, summary: stageName }
  const shelved = view.shelf.at(0)
  const game = isOnBoard
    ? { setup: view.setup, score: view.snakes[0].score, playMs: view.playMs, tally: tallyOf(view) }
    : shelved && { ...shelved, tally: describeTally(shelved) }
  if (!game) return undefined
  const standing = isRacedForTime(game.setup) ? sprintTime(game.playMs) : t.dialog.score(game.score)
  return { isOnBoard, summary: `${nameOfSetup(game.setup, t)} · ${game.tally ?? standing}` }
}

/** Under Home's card. */
export function ContinueButton() {
  const t = useMessages()
  const game = useApp(gameToContinue)
  const key = useKeyLabel(game?.isOnBoard ? 'pause' : 'continue')
  if (!game) return <Suggestion />
  return (
    <div class="card continue">
      <button onClick={() => send({ type: game.isOnBoard ? 'togglePause' : 'continueGame' })}>
        <Icon name="play" />
        <b>{t.shelf.continue}</b>
        <small class="name">
          <bdi>{game.summary}</bdi>
        </small>
        {key && <kbd aria-hidden="true">{key}</kbd>}
      </button>
    </div>
  )
}
