import { send } from '../bridge'

export interface Option<Value> {
  value: Value
  label: string
}

interface Props<Value> {
  label: string
  value: Value
  options: Option<Value>[]
  onChange: (value: Value) => void
}

export function Select<Value extends string | number>({ label, value, options, onChange }: Props<Value>) {
  return (
    <select
      aria-label={label}
      value={value}
      // Its open list takes the keys, as a menu does.
      onPointerDown={() => send({ type: 'pause' })}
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
