import { MOST_NAME_LENGTH } from '../../../../shared/formats/limits'
import { useMessages } from '../../../state/use-app'

/** It keeps its own text, so that typing never waits for the main process. */
export function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }) {
  return (
    <input
      type="text"
      dir="auto"
      aria-label={useMessages().workshop.name}
      maxLength={MOST_NAME_LENGTH}
      defaultValue={name}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  )
}
