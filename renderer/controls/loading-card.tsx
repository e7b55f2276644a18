import { send } from '../state/bridge'
import { useAppState } from '../state/store'

/** How far a long replay or game has loaded. */
export function LoadingCard() {
  const { view, t } = useAppState()
  if (view.loading === undefined) return null
  return (
    <div class="notice loading">
      <label>
        {t.loading.label}
        <progress max={100} value={view.loading} />
      </label>
      <button onClick={() => send({ type: 'cancelLoading' })}>
        {t.loading.cancel} <kbd>Esc</kbd>
      </button>
    </div>
  )
}
