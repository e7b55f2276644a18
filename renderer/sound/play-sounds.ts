import { eventsBetween, type BoardEvent } from '../state/board-events'
import type { Store } from '../state/store'
import { playTune } from './synth'
import { TUNES, type Tune } from './tunes'

const TUNE_OF: Partial<Record<BoardEvent['type'], Tune>> = {
  turned: TUNES.turn,
  ate: TUNES.eat,
  record: TUNES.record,
  died: TUNES.death,
  won: TUNES.win,
}

export function playSounds(store: Store): void {
  store.subscribe((state, before) => {
    const { muted, volume } = state.settings
    if (muted || volume === 0) return
    const tunes = new Set(eventsBetween(before, state).map(({ type }) => TUNE_OF[type]))
    // A sample, so that a change to the sound can be heard.
    if (volume !== before.settings.volume || before.settings.muted) tunes.add(TUNES.eat)
    for (const tune of tunes) if (tune) playTune(tune, volume / 100)
  })
}
