import type { PlayEvent } from '../../shared/play/play'
import type { Store } from '../store'
import { playTune } from './synth'
import { TUNES, type Tune } from './tunes'

const TUNE_OF: Partial<Record<PlayEvent['type'], Tune>> = {
  turned: TUNES.turn,
  ate: TUNES.eat,
  died: TUNES.death,
  won: TUNES.win,
}

export function playSounds(store: Store): void {
  store.subscribe(({ view, settings }, before) => {
    if (settings.muted || settings.volume === 0) return
    const tunes = new Set(view === before.view ? [] : view.events.map((event) => TUNE_OF[event.type]))
    // A sample, so that a change to the sound can be heard.
    if (settings.volume !== before.settings.volume || before.settings.muted) tunes.add(TUNES.eat)
    for (const tune of tunes) if (tune) playTune(tune, settings.volume / 100)
  })
}
