import type { Messages } from '../../shared/messages/en'
import { RESUME_WAIT_MS } from '../../shared/play/play'
import type { GameView } from '../../shared/play/view'
import { rowOf } from '../../shared/rules/board'
import { useAppState } from '../store'
import { WithKeys } from './with-keys'

function wordsFor(
  { phase, resuming, outcome }: GameView,
  { prompts }: Messages,
): { title: string; hint?: string } | undefined {
  switch (phase) {
    case 'ready':
      return { title: prompts.ready, hint: prompts.readyHint }
    case 'paused':
      return { title: prompts.paused, hint: prompts.pausedHint }
    case 'playing':
      return resuming ? { title: prompts.resuming } : undefined
    case 'over':
      return { title: outcome?.type === 'won' ? prompts.won : prompts.lost, hint: prompts.overHint }
  }
}

/** Says on the board what to press, in the half that the head is not in. */
export function Prompt() {
  const { view, t } = useAppState()
  const words = wordsFor(view, t)
  if (!words) return null
  const headIsHigh = rowOf(view, view.snakes[0].cells[0]) < view.height * 0.4
  return (
    <div class={`prompt ${headIsHigh ? 'low' : 'high'}`} data-phase={view.phase}>
      <strong>{words.title}</strong>
      {words.hint && (
        <p>
          <WithKeys text={words.hint} />
        </p>
      )}
      {view.resuming && <div class="countdown" style={{ animationDuration: `${RESUME_WAIT_MS}ms` }} />}
    </div>
  )
}
