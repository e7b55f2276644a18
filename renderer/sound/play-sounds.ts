import type { GameView } from '../../shared/contract/view'
import type { Store } from '../state/store'
import { AudioOutput } from './audio-output'
import { cuesOf } from '../../shared/controls/cues'
import type { Effect } from './effects'
import { followGame, starDelayMs, starEffects } from './game-effects'
import { IdleWatch } from './idle-watch'
import { listenToMenus } from './menu-effects'
import { chooseMusic } from './music-choice'
import { PIECES } from './pieces'
import { inBackground } from './synth/background'

/** Plays the music and the effects that the page calls for, from its first input on. `padPress` is the type of a gamepad's event. */
export function playSounds(store: Store, padPress: string): void {
  const idleWatch = new IdleWatch(updateMusic)
  const effectsOf = followGame()
  /** The effects that wait for something to land. */
  const waiting = new Set<Effect>()
  let hasHadInput = false
  let output: AudioOutput | undefined
  let opening: Promise<AudioOutput> | undefined

  /** The output is opened when it is first needed, and never while a key is being handled. */
  const openOutput = () =>
    (opening ??= inBackground(() => {
      const state = store.getState()
      output = new AudioOutput(PIECES[chooseMusic(state, false).piece], state.settings)
      updateMusic()
      return output
    }))

  function updateMusic(): void {
    if (!hasHadInput) return
    const state = store.getState()
    const choice = chooseMusic(state, idleWatch.isIdle)
    const { settings, desktop, view, practiceCues } = state
    const cues =
      desktop.isActive && !settings.muted
        ? (practiceCues ?? (settings.soundCues ? cuesOf(view) : undefined))
        : undefined
    if (choice.isPlaying || cues) void openOutput()
    output?.setVolumes(state.settings)
    output?.setMusic(choice)
    output?.setCues(cues)
  }

  function play(effect: Effect): void {
    const { settings, desktop } = store.getState()
    if (hasHadInput && desktop.isActive && !settings.muted && settings.volume > 0)
      void openOutput().then((output) => output.play(effect))
  }

  /** A further step hurries a fall to its end, and an undo takes it back. */
  function endWaiting(isHurried: boolean): void {
    if (isHurried) waiting.forEach(play)
    waiting.clear()
  }

  function playStars(view: GameView): void {
    starEffects(view).forEach((star, index) => {
      const isStillOnShow = ({ id, panel }: GameView) => id === view.id && !panel
      setTimeout(() => isStillOnShow(store.getState().view) && play(star), starDelayMs(view, index))
    })
  }

  function noteInput(): void {
    hasHadInput = true
    idleWatch.touch()
  }
  // One switch keeps its presses to itself, but the click that it leads to comes through.
  for (const type of ['keydown', 'pointerdown', 'click', padPress]) addEventListener(type, noteInput, true)
  for (const type of ['pointermove', 'wheel'])
    addEventListener(type, () => hasHadInput && idleWatch.touch(), { capture: true, passive: true })

  store.subscribe(({ view, desktop, theme, reducedMotion, player, trophies }, before) => {
    if (!hasHadInput) return
    if (before.view.phase === 'playing' || (desktop.isActive && !before.desktop.isActive)) idleWatch.touch()
    updateMusic()
    // At a game's end, its own sound is enough.
    const hasNewBadge = player === before.player && trophies.unseen.length > before.trophies.unseen.length
    if (hasNewBadge && !view.outcome) play({ name: 'medal' })
    if (view === before.view) return
    if (view.steps !== before.view.steps) endWaiting(view.steps > before.view.steps)
    for (const effect of effectsOf(view, theme.pieces === 'smooth' && !reducedMotion ? before.view : undefined)) {
      if (!effect.delayMs) play(effect)
      else {
        waiting.add(effect)
        setTimeout(() => waiting.delete(effect) && play(effect), effect.delayMs)
      }
    }
    if (view.events.some(({ type }) => type === 'won')) playStars(view)
  })
  listenToMenus(store, padPress, (name) => play({ name }))
  performance.mark('sound ready')
}
