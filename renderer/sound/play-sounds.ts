import { noticeableEvents, type GameView } from '../../shared/contract/view'
import type { PlayEvent } from '../../shared/play/board-view'
import type { Store } from '../state/store'
import { EFFECT_TUNES, mealTune, TUNES, turnTune, type Tune } from './tunes'

/** A running AudioContext costs CPU even when silent, so it is suspended this long after the last tune ends. */
const REST_AFTER_MS = 500

let context: AudioContext | undefined
let restTimer: number | undefined
let busyUntil = 0

/** `volume` runs from 0 to 1. */
function playTune({ wave, loudness, beatSeconds, notes }: Tune, volume: number): void {
  const audio = (context ??= new AudioContext({ latencyHint: 'balanced' }))
  void audio.resume()
  notes.forEach((note, index) => {
    const start = audio.currentTime + index * beatSeconds
    const end = start + 2 * beatSeconds
    const voice = new OscillatorNode(audio, { type: wave, frequency: 440 * 2 ** (note / 12) })
    const envelope = new GainNode(audio, { gain: 0 })
    envelope.gain.setValueAtTime(0, start)
    // Squared, because the ear hears loudness on a roughly logarithmic scale.
    envelope.gain.linearRampToValueAtTime(0.5 * loudness * volume ** 2, start + 0.004)
    envelope.gain.exponentialRampToValueAtTime(0.0001, end)
    voice.connect(envelope).connect(audio.destination)
    voice.start(start)
    voice.stop(end)
    busyUntil = Math.max(busyUntil, end)
  })
  clearTimeout(restTimer)
  restTimer = setTimeout(() => void audio.suspend(), (busyUntil - audio.currentTime) * 1000 + REST_AFTER_MS)
}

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
