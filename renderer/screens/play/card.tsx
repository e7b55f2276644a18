import { resultsShownIn } from '../../../shared/formats/settings'
import { RESUME_WAIT_MS } from '../../../shared/play/game-loop'
import { isVersus } from '../../../shared/rules/game'
import type { State } from '../../state/store'
import { useApp } from '../../state/use-app'
import { Mascot } from '../../widgets/mascot'
import { Hint, WithKeys } from '../../widgets/with-keys'
import { TileArt } from '../home/tile-art'
import { pageOf } from '../modes'
import type { CardWords } from '../modes/mode-page'
import { NewTwists } from './legend'

/** The card that is on show, if any. It stays behind a panel, so that the focus can come back to its button. */
export function cardOf(state: State): CardWords | undefined {
  const { view, settings, desktop, t } = state
  if (view.loading !== undefined || desktop.dialog) return undefined
  const { cards } = pageOf(view)
  if (view.isHome) return cards.home(state)
  if (view.phase === 'playing') return view.resuming ? { title: t.prompts.resuming, isCountingDown: true } : undefined
  // Between two presses the game is not paused, but waiting.
  if (view.movesByPress && view.phase === 'paused') return undefined
  // A game has one ending, and the dialog has told it.
  if (view.endsInDialog && resultsShownIn(settings) === 'dialog') return undefined
  const words = cards[view.phase](state)
  return words && view.outcome?.type === 'won' ? { ...words, place: 'right' } : words
}

/** A lone player's snake takes its win or its loss to heart. */
function Reaction() {
  const { skin, outcome } = useApp(({ view, theme }) => ({
    skin: theme.skins[0],
    outcome: theme.isGarden && !isVersus(view) ? view.outcome?.type : undefined,
  }))
  return outcome ? <Mascot skin={skin} mood={outcome === 'won' ? 'happy' : 'dazed'} /> : null
}

export function Card(words: CardWords) {
  const { title, score, hasTrophy, detail, hint, remark, Buttons, explainsTwists, isCountingDown } = words
  return (
    <div class="card">
      <Reaction />
      {title && <strong>{title}</strong>}
      {score !== undefined && (
        <b class={hasTrophy ? 'final-score record' : 'final-score'}>
          {hasTrophy && <TileArt tile="records" day="" />}
          {score}
        </b>
      )}
      {hint && (
        <p class="hint">
          <Hint text={hint} />
        </p>
      )}
      {detail && <p class="detail">{detail}</p>}
      {explainsTwists && <NewTwists />}
      {Buttons && <Buttons />}
      {remark && (
        <p class="remark">
          <WithKeys text={remark} />
        </p>
      )}
      {isCountingDown && <div class="countdown" style={{ animationDuration: `${RESUME_WAIT_MS}ms` }} />}
    </div>
  )
}
