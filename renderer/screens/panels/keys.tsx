import { useState } from 'preact/hooks'
import { BUTTON_ACTIONS } from '../../../shared/controls/actions'
import { labelOf } from '../../../shared/controls/key-labels'
import { ARROWS, bindingNameOf, canHold, isDirection, rebind, slotOf, type Slot } from '../../../shared/controls/keys'
import { ACTIONS, DEFAULT_BINDINGS, type Action, type Bindings } from '../../../shared/formats/bindings'
import { isRepeat } from '../../input/keyboard'
import { changeSettings } from '../../state/bridge'
import { useApp } from '../../state/use-app'

export function KeysPanel() {
  const { t, keys, keyLayout, settings } = useApp(({ t, keys, keyLayout, settings }) => ({
    t,
    keys,
    keyLayout,
    settings,
  }))
  const label = (code: string) => labelOf(code, keyLayout, t)
  const [beforeReset, setBeforeReset] = useState<Bindings>()
  const [listening, setListening] = useState<Slot>()
  const [message, setMessage] = useState<string>()

  const nameOf = ({ action, index }: Slot) =>
    isDirection(action) ? `${t.actions[action]}, ${t.keys.set(index + 2)}` : t.actions[action]

  function listen(slot?: Slot, report = slot && t.keys.listening(nameOf(slot))): void {
    setListening(slot)
    setMessage(report)
    setBeforeReset(undefined)
  }

  function capture(slot: Slot, event: KeyboardEvent): void {
    event.preventDefault()
    event.stopPropagation()
    const code = bindingNameOf(event) || 'Unidentified'
    if (isRepeat(event)) return
    if (code === 'Escape') return listen()
    if (!canHold(slot, code, keyLayout)) return setMessage(t.keys.reserved(label(code)))
    const former = keys[slot.action][slot.index]
    const rival = code === former ? undefined : slotOf(keys, code)
    changeSettings({ keys: rebind(settings.keys, slot, code, keyLayout) })
    listen(undefined, rival && t.keys.swapped(label(code), nameOf(rival), label(former)))
  }

  function replaceAll(keys: Bindings, report?: string): void {
    listen(undefined, report)
    changeSettings({ keys })
  }

  function reset(): void {
    replaceAll(DEFAULT_BINDINGS, t.keys.wasReset)
    setBeforeReset(beforeReset ?? settings.keys)
  }

  const buttonsFor = (action: Action) =>
    keys[action].map((code, index) => {
      const slot = { action, index }
      const isListening = listening?.action === action && listening.index === index
      return (
        <button
          class="key"
          aria-label={`${nameOf(slot)}: ${label(code)}`}
          aria-pressed={isListening}
          onClick={() => listen(slot)}
          onKeyDown={isListening ? (event) => capture(slot, event) : undefined}
          onBlur={isListening ? () => listen() : undefined}
        >
          {isListening ? '…' : label(code)}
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
            <small>{label(ARROWS[action])}</small>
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
          {message ?? t.keys.hint}{' '}
          {beforeReset && <button onClick={() => replaceAll(beforeReset)}>{t.keys.undoReset}</button>}
        </p>
        <button onClick={reset}>{t.keys.reset}</button>
      </div>
    </>
  )
}
