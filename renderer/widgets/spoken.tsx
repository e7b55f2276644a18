import { useReducer } from 'preact/hooks'
import { WithKeys } from './with-keys'

interface Utterance {
  text: string
  /** Counts them, so that the same words are spoken a second time. */
  number: number
}

export function useUtterance(): [Utterance, (sentences: string[]) => void] {
  return useReducer(
    ({ number }: Utterance, sentences: string[]) => ({ text: sentences.join(' '), number: number + 1 }),
    { text: '', number: 0 },
  )
}

/** Words for a screen reader alone. They answer a key, so they cut short whatever it was saying. */
export const Spoken = ({ text, number }: Utterance) => (
  <div class="unseen spoken" aria-live="assertive">
    <p key={number}>
      <WithKeys text={text} />
    </p>
  </div>
)
