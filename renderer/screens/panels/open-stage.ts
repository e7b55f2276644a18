import type { Command } from '../../../shared/contract/commands'
import type { GameView } from '../../../shared/contract/view'
import { send } from '../../state/bridge'
import { useStore } from '../../state/use-app'

/** The way back to a try at that stage which waits on the board or on the shelf, if there is one. */
export function wayBackTo(id: string, { trial, phase, replay, shelf }: GameView): Command[] | undefined {
  if (trial?.id === id && phase === 'paused' && !replay) return [{ type: 'showPanel' }, { type: 'togglePause' }]
  const shelved = shelf.find(({ occasion }) => occasion.type === 'stage' && occasion.id === id)
  return shelved && [{ type: 'continueGame', id: shelved.id }]
}

/** Choosing a stage from a list never throws away a try at it. */
export function useOpenStage(): (id: string) => void {
  const store = useStore()
  return (id) => {
    for (const command of wayBackTo(id, store.getState().view) ?? [{ type: 'playStage', id }]) send(command)
  }
}
