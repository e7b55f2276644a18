import { noticeableEvents, type GameView } from '../../shared/contract/view'
import type { PlayEvent } from '../../shared/play/board-view'
import type { Store } from '../state/store'
import { playTune } from './synth'
import { mealTune, EFFECT_TUNES, TUNES, turnTune, type Tune } from './tunes'

/** A meal is quick if it comes within the steps that it takes to go this share of the way round the board. */
const QUICK_SHARE = 0.2

export function playSounds(store: Store): void {
  let lastMeal = { game: undefined as string | undefined, step: 0, quickMeals: 0 }

  function tuneOf(event: PlayEvent, { id, steps, width, height }: GameView): Tune | undefined {
    if (event.type === 'turned') return turnTune(event.direction)
    if (event.type === 'sign') return EFFECT_TUNES[event.of]
    if (event.type !== 'ate') return TUNES[event.type]
    const isQuick =
      lastMeal.game === id && steps > lastMeal.step && steps - lastMeal.step <= QUICK_SHARE * 2 * (width + height)
    lastMeal = { game: id, step: steps, quickMeals: isQuick ? lastMeal.quickMeals + 1 : 0 }
    return mealTune(lastMeal.quickMeals)
  }

  store.subscribe(({ view, settings: { muted, volume } }, before) => {
    if (muted || volume === 0) return
    const events = view === before.view ? [] : noticeableEvents(view)
    const tunes = new Map(events.map((event) => [event.type === 'sign' ? event.of : event.type, tuneOf(event, view)]))
    // A sample, so that a change to the sound can be heard.
    if (volume !== before.settings.volume || before.settings.muted) tunes.set('ate', TUNES.eat)
    for (const tune of tunes.values()) if (tune) playTune(tune, volume / 100)
  })
}
