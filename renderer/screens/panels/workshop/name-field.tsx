import { MOST_NAME_LENGTH } from '../../../../shared/formats/limits'
import { useMessages } from '../../../state/use-app'

/** The field keeps its own text, so that typing never waits for the main process. */
export function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }) {
  return (
    <input
      type="text"
      dir="auto"
      aria-label={useMessages().workshop.name}
      maxLength={MOST_NAME_LENGTH}
      defaultValue={name}
      // What an input method is still composing may be called off, and is no part of the name yet.
      onInput={(event) => event.isComposing || onChange(event.currentTarget.value)}
      onCompositionEnd={(event) => onChange(event.currentTarget.value)}
    />
  )
}
