import { useLayoutEffect, useRef } from 'preact/hooks'
import { RESUME_WAIT_MS } from '../../../shared/play/game-loop'
import type { State } from '../../state/store'
import { useApp, useStore } from '../../state/use-app'
import { Hint, WithKeys } from '../../widgets/with-keys'
import { Logo } from '../home/logo'
import { TileArt } from '../home/tile-art'
import { pageOf } from '../modes'
import type { CardWords } from '../modes/mode-page'
import { NewTwists } from './new-twists'
import { promptTop, titleTop } from './prompt-place'

function cardWords(state: State): CardWords | undefined {
  const { view, desktop, t } = state
  // The Game Over dialog says it all, and would get the keys that a card names.
  if (view.panel || view.loading !== undefined || desktop.dialog) return undefined
  const { cards } = pageOf(view)
  if (view.isHome) return cards.home(state)
  if (view.phase !== 'playing') return cards[view.phase](state)
  return view.resuming ? { title: t.prompts.resuming, isCountingDown: true } : undefined
}

/** Says on the board what to do next. On Home it comes with the logo. */
export function Prompt() {
  const store = useStore()
  const words = useApp(cardWords)
  const isInMiddle = words?.isInMiddle
  const { isHome } = useApp(({ view }) => ({
    isHome: view.isHome,
    // Another board may need another place.
    board: words && `${view.id} ${view.steps}`,
  }))
  const element = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const prompt = element.current
    if (prompt)
      prompt.style.top = isInMiddle
        ? ''
        : `${(isHome && store.getState().view.steps === 0 ? titleTop : promptTop)(store.getState().view, prompt.getBoundingClientRect())}px`
  })
  if (!words) return null
  const { title, score, isRecord, detail, isName, hint, remark, Buttons, explainsTwists, isCountingDown } = words
  return (
    <div
      ref={element}
      class={isInMiddle ? 'prompt middle' : isHome ? `prompt home ${store.getState().view.phase}` : 'prompt'}
    >
      {isHome && <Logo />}
      <div class="card">
        {title && <strong>{title}</strong>}
        {score !== undefined && (
          <b class={isRecord ? 'final-score record' : 'final-score'}>
            {isRecord && <TileArt tile="records" day="" />}
            {score}
          </b>
        )}
        {detail && <p class={isName ? 'detail name' : 'detail'}>{detail}</p>}
        {explainsTwists && <NewTwists />}
        {hint && (
          <p class="hint">
            <Hint text={hint} />
          </p>
        )}
        {Buttons && <Buttons />}
        {remark && (
          <p class="remark">
            <WithKeys text={remark} />
          </p>
        )}
        {isCountingDown && <div class="countdown" style={{ animationDuration: `${RESUME_WAIT_MS}ms` }} />}
      </div>
    </div>
  )
}
