import { send } from '../state/bridge'
import { useApp, useStore } from '../state/use-app'

interface Option<Value> {
  value: Value
  label: string
}

interface Props<Value> {
  label: string
  value: Value
  options: Option<Value>[]
  disabled?: boolean
  onChange: (value: Value) => void
}

export function Select<Value extends string | number>({ label, value, options, disabled, onChange }: Props<Value>) {
  const store = useStore()
  const isReplay = useApp(({ view }) => view.replay !== undefined)
  /** On macOS these would open the list. Here they choose at once, on every system. */
  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLSelectElement }): void {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key]
    const { view, focusedControl } = store.getState()
    // Beside the board, a list that was only clicked leaves the arrows to the snake.
    if (!by || event.altKey || !(view.panel ?? focusedControl)) return
    event.preventDefault()
    const option: Option<Value> | undefined = options[event.currentTarget.selectedIndex + by]
    if (!option) return
    // At once, since a held key comes again before the new value does.
    event.currentTarget.selectedIndex += by
    onChange(option.value)
  }
  return (
    <select
      aria-label={label}
      value={value}
      disabled={disabled}
      // Its open list takes the keys, as a menu does.
      onPointerDown={() => !isReplay && send({ type: 'pause' })}
      onKeyDown={onKeyDown}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex].value)}
    >
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  )
}
