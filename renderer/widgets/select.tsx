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
  /** The arrow keys choose at once on every system. On macOS they would otherwise open the list. */
  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLSelectElement }): void {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key]
    const { view, focusedControl } = store.getState()
    // Beside the board, a list that was only clicked leaves the arrows to the snake.
    if (!by || event.altKey || !(view.panel ?? focusedControl)) return
    event.preventDefault()
    const option: Option<Value> | undefined = options[event.currentTarget.selectedIndex + by]
    if (!option) return
    // Updated here, since a held key repeats before the new value arrives.
    event.currentTarget.selectedIndex += by
    onChange(option.value)
  }
  return (
    <select
      aria-label={label}
      value={value}
      disabled={disabled}
      // The open list takes the keys, as a menu does, so the game pauses.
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
