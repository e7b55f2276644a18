import { gameStateOf } from '../../../../shared/lab/game-state'
import { Prose } from '../prose'
import { Scroller } from '../scroller'
import { useLabMessages } from '../texts'
import { StateTree } from './state-tree'
import type { Playback } from './use-playback'

/** What a bot calls its argument in every lesson. */
const STATE_NAME = 'gameState'

/** What the bot was given at this step, and what it logged. */
export function StepDetails({ playback, detailsFrom = 0 }: { playback: Playback; detailsFrom?: number }) {
  const t = useLabMessages().details
  const { game, step, turn } = playback
  return (
    <>
      <div class="scrolls state-tree" role="group" aria-label={STATE_NAME}>
        <h4>{STATE_NAME}</h4>
        <StateTree state={gameStateOf(game, 0)} />
      </div>
      <Scroller class="logs" label={t.logs}>
        <h4>{t.logs}</h4>
        {turn?.logs.length ? (
          <pre>{turn.logs.join('\n')}</pre>
        ) : (
          <p class="hint">
            <Prose text={step < detailsFrom ? t.logsDropped : t.noLogs} />
          </p>
        )}
      </Scroller>
    </>
  )
}
