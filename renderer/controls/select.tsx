import { send } from '../state/bridge'
import { useAppState } from '../state/store'

interface Option<Value> {
  value: Value
  label: string
  disabled?: boolean
}

interface Props<Value> {
  label: string
  value: Value
  options: Option<Value>[]
  disabled?: boolean
  onChange: (value: Value) => void
}

export function Select<Value extends string | number>({ label, value, options, disabled, onChange }: Props<Value>) {
  const { replay } = useAppState().view
  return (
    <select
      aria-label={label}
      value={value}
      disabled={disabled}
      // Its open list takes the keys, as a menu does.
      onPointerDown={() => !replay && send({ type: 'pause' })}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex].value)}
    >
      {options.map((option) => (
        <option key={option.value} value={option.value} disabled={option.disabled}>
          {option.label}
        </option>
      ))}
    </select>
  )
}
