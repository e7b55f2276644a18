import { send } from '../state/bridge'
import { useApp } from '../state/use-app'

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
  const isReplay = useApp(({ view }) => view.replay !== undefined)
  return (
    <select
      aria-label={label}
      value={value}
      disabled={disabled}
      // Its open list takes the keys, as a menu does.
      onPointerDown={() => !isReplay && send({ type: 'pause' })}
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
