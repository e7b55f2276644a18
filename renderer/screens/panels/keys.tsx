import { useState } from 'preact/hooks'
import { BUTTON_ACTIONS } from '../../../shared/controls/actions'
import { ARROWS, isDirection, rebind, slotOf, type Slot } from '../../../shared/controls/keys'
import { ACTIONS, DEFAULT_BINDINGS, isBindable, type Action } from '../../../shared/formats/bindings'
import { labelOf } from '../../input/key-labels'
import { send } from '../../state/bridge'
import { useAppState } from '../../state/store'

export function KeysPanel() {
  const state = useAppState()
  const { t } = state
  const { keys } = state.settings
  const [listening, setListening] = useState<Slot>()
  const [message, setMessage] = useState<string>()

  const nameOf = ({ action, index }: Slot) =>
    isDirection(action) ? `${t.actions[action]}, ${t.keys.set(index + 2)}` : t.actions[action]

  function listen(slot?: Slot, report = slot && t.keys.listening(nameOf(slot))): void {
    setListening(slot)
    setMessage(report)
  }

  function capture(slot: Slot, event: KeyboardEvent): void {
    event.preventDefault()
    event.stopPropagation()
    const { code } = event
    if (event.repeat) return
    if (code === 'Escape') return listen()
    if (!isBindable(code)) return setMessage(t.keys.reserved(labelOf(code, state)))
    const former = keys[slot.action][slot.index]
    const rival = code === former ? undefined : slotOf(keys, code)
    send({ type: 'changeSettings', settings: { keys: rebind(keys, slot, code) } })
    listen(undefined, rival && t.keys.swapped(labelOf(code, state), nameOf(rival), labelOf(former, state)))
  }

  const buttonsFor = (action: Action) =>
    keys[action].map((code, index) => {
      const slot = { action, index }
      const isListening = listening?.action === action && listening.index === index
      return (
        <button
          class="key"
          aria-label={`${nameOf(slot)}: ${labelOf(code, state)}`}
          aria-pressed={isListening}
          onClick={() => listen(slot)}
          onKeyDown={isListening ? (event) => capture(slot, event) : undefined}
          onBlur={isListening ? () => listen() : undefined}
        >
          {isListening ? '…' : labelOf(code, state)}
        </button>
      )
    })

  return (
    <>
      <div class="key-grid">
        <h3>{t.keys.steering}</h3>
        {[1, 2, 3, 4].map((set) => (
          <small>{t.keys.set(set)}</small>
        ))}
        {ACTIONS.filter(isDirection).map((action) => (
          <>
            <span>{t.actions[action]}</span>
            <small>{labelOf(ARROWS[action], state)}</small>
            {buttonsFor(action)}
          </>
        ))}
      </div>
      <h3>{t.keys.others}</h3>
      <div class="other-keys">
        {BUTTON_ACTIONS.map((action) => (
          <div>
            <span>{t.actions[action]}</span>
            {buttonsFor(action)}
          </div>
        ))}
      </div>
      <div class="foot">
        <p class="hint" role="status">
          {message ?? t.keys.hint}
        </p>
        <button
          onClick={() => {
            listen()
            send({ type: 'changeSettings', settings: { keys: DEFAULT_BINDINGS } })
          }}
        >
          {t.keys.reset}
        </button>
      </div>
    </>
  )
}
