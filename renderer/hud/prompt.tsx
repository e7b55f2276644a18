import { RESUME_WAIT_MS } from '../../shared/play/play'
import type { GameView } from '../../shared/play/view'
import { rowOf, type Cell } from '../../shared/rules/board'
import { useAppState } from '../store'
import { promptWords } from './prompt-words'
import { WithKeys } from './with-keys'

/** Roughly the share of the board's height that the card covers, in each of its places. */
const BANDS = { high: [0.08, 0.3], low: [0.7, 0.92] }

/** The place that hides least: a head above all, then food and the like. */
function placeFor(view: GameView): keyof typeof BANDS | 'middle' {
  // Rivals start round the edges.
  if (view.match && view.phase === 'ready') return 'middle'
  const hiddenBy = ([from, to]: number[]) => {
    const isHidden = (cell: Cell) => rowOf(view, cell) + 1 > from * view.height && rowOf(view, cell) < to * view.height
    return (
      10 * view.snakes.filter(({ cells }) => isHidden(cells[0])).length +
      [...view.foods, ...view.items.map((item) => item.cell)].filter(isHidden).length
    )
  }
  return hiddenBy(BANDS.low) < hiddenBy(BANDS.high) ? 'low' : 'high'
}

/** Says on the board what to press. */
export function Prompt() {
  const state = useAppState()
  const { view } = state
  const words = promptWords(state)
  // The Game Over dialog says the same, and would get the keys that this names.
  const isBehindDialog = view.phase === 'over' && !state.hasFocus
  if (!words || view.panel || isBehindDialog) return null
  return (
    <div class={`prompt ${placeFor(view)}`} data-phase={view.phase}>
      <strong>{words.title}</strong>
      {words.detail && <p class="detail">{words.detail}</p>}
      {words.hint && (
        <p>
          <WithKeys text={words.hint} />
        </p>
      )}
      {view.resuming && <div class="countdown" style={{ animationDuration: `${RESUME_WAIT_MS}ms` }} />}
    </div>
  )
}
