import { MOST_NAME_LENGTH } from '../../shared/formats/limits'
import { useMessages } from '../state/use-app'

interface Props {
  name: string
  label?: string
  /** In UTF-16 units. */
  longest?: number
  onChange: (name: string) => void
}

/** The field keeps its own text, so that typing never waits for the main process. */
export function NameField({ name, label, longest = MOST_NAME_LENGTH, onChange }: Props) {
  const t = useMessages()
  return (
    <input
      type="text"
      dir="auto"
      aria-label={label ?? t.workshop.name}
      maxLength={longest}
      defaultValue={name}
      // What an input method is still composing may be called off, and is no part of the name yet.
      onInput={(event) => event.isComposing || onChange(event.currentTarget.value)}
      onCompositionEnd={(event) => onChange(event.currentTarget.value)}
    />
  )
}
