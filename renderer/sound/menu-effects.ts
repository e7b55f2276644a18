import { isGoodNews, isPassing } from '../../shared/contract/notice'
import type { Store } from '../state/store'
import type { EffectName } from './effects'

/** A focus that moves within this time of a key or a pad's press was moved by it. */
const FOCUS_MOVE_MS = 50

const closest = ({ target }: Event, selector: string) => target instanceof Element && target.closest(selector)

/** Answers the page's controls and panels, by listening to the whole page. `padPress` is the type of a gamepad's event. */
export function listenToMenus(store: Store, padPress: string, play: (name: EffectName) => void): void {
  const listen = (type: string, listener: (event: Event) => unknown) => addEventListener(type, listener, true)

  let movedAt = -Infinity
  listen('keydown', (event) => {
    movedAt = /^(Tab|Arrow)/.test((event as KeyboardEvent).key) ? performance.now() : -Infinity
  })
  listen(padPress, () => (movedAt = performance.now()))
  listen('focusin', () => performance.now() - movedAt < FOCUS_MOVE_MS && play('focus'))

  listen('click', (event) => {
    // Whatever the press does with the focus is no move of the player's.
    movedAt = -Infinity
    if (closest(event, '[aria-disabled="true"]')) play('refused')
    else if (closest(event, 'button, summary, input:is([type="checkbox"], [type="radio"])')) play('press')
  })
  listen('change', (event) => closest(event, 'select') && play('press'))
  // A disabled control gets no click.
  listen('pointerdown', (event) => closest(event, ':disabled') && play('refused'))

  store.subscribe(({ view, notices, settings }, before) => {
    if (view.panel !== before.view.panel) {
      movedAt = -Infinity
      play(view.panel ? 'open' : 'close')
    }
    const notice = notices.at(-1)
    if (notice && notice !== before.notices.at(-1) && isPassing(notice) && !isGoodNews(notice)) play('refused')
    // A sample, so that a change to the effects can be heard.
    if (settings.volume !== before.settings.volume || (before.settings.muted && !settings.muted)) play('ate')
  })
}
