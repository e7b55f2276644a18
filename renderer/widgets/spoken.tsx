import { useReducer } from 'preact/hooks'
import { withKeysSpoken } from '../input/key-labels'
import { useApp } from '../state/use-app'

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

/**
 * Words for a screen reader alone. They answer a key, so they cut short whatever it was saying. They are one piece of text, since
 * Orca speaks each element in them once more.
 */
export const Spoken = ({ text, number }: Utterance) => (
  <div class="unseen spoken" aria-live="assertive">
    <p key={number}>{useApp((state) => withKeysSpoken(text, state))}</p>
  </div>
)
