import type { Messages } from '../../../../shared/messages/en'
import { changeSetup, type Setup } from '../../../../shared/rules/setup'
import { clashOf } from '../../../../shared/rules/valid-setup'

/** The setup that is being chosen. Nothing is played on it until Start. */
export interface Draft {
  setup: Setup
  /** All that a `Choice` needs in order to offer these changes. */
  offer: (changes: Partial<Setup>, isChosen: boolean) => { isChosen: boolean; refusal?: string; onChoose: () => void }
}

/** `completed` gives the setup that would be played, where the draft still lacks something. */
export function draftOf(
  setup: Setup,
  completed: (draft: Setup) => Setup,
  onChange: (setup: Setup) => void,
  t: Messages,
): Draft {
  return {
    setup,
    offer(changes, isChosen) {
      const changed = changeSetup(setup, changes)
      const clash = clashOf(completed(changed))
      return { isChosen, refusal: clash && t.clashes[clash], onChoose: () => onChange(changed) }
    },
  }
}
