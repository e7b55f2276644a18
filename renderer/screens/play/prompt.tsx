import { useLayoutEffect, useRef } from 'preact/hooks'
import { RESUME_WAIT_MS } from '../../../shared/play/game-loop'
import { describeRemark } from '../../../shared/wording/names'
import { WithKeys } from '../../controls/with-keys'
import { truthfulHint } from '../../input/control-focus'
import { useAppState } from '../../state/store'
import { promptTop } from './prompt-place'
import { promptWords } from './prompt-words'

/** Says on the board what to press. */
export function Prompt() {
  const state = useAppState()
  const { view } = state
  const words = promptWords(state)
  // Rivals start round the edges, with their name tags beside them.
  const isInMiddle = view.match && view.phase === 'ready'
  const card = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const element = card.current
    if (element) element.style.top = isInMiddle ? '' : `${promptTop(view, element.getBoundingClientRect())}px`
  })
  // The Game Over dialog says the same, and would get the keys that this names.
  const isBehindDialog = view.phase === 'over' && !state.hasFocus
  if (!words || view.panel || view.loading !== undefined || isBehindDialog) return null
  return (
    <div ref={card} class={isInMiddle ? 'prompt middle' : 'prompt'} data-phase={view.phase}>
      <strong>{words.title}</strong>
      {words.detail && <p class="detail">{words.detail}</p>}
      {words.hint && (
        <p>
          <WithKeys text={truthfulHint(words.hint, state)} />
        </p>
      )}
      {view.remark && !isInMiddle && !view.resuming && (
        <p class="remark">
          <WithKeys text={describeRemark(view.remark, state.t)} />
        </p>
      )}
      {view.resuming && <div class="countdown" style={{ animationDuration: `${RESUME_WAIT_MS}ms` }} />}
    </div>
  )
}
