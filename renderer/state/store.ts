import { createStore, type StoreApi } from 'zustand/vanilla'
import { applyPatches, type Feeds, type Profile } from '../../shared/contract/bridge'
import type { HouseholdView } from '../../shared/contract/household-view'
import type { LabView } from '../../shared/contract/lab-view'
import type { GameView } from '../../shared/contract/view'
import type { Cues } from '../../shared/controls/cues'
import { inLayout } from '../../shared/controls/keys'
import type { Bindings } from '../../shared/formats/bindings'
import { CATALOGUES, type Language } from '../../shared/messages'
import type { Messages } from '../../shared/messages/en'
import type { BoardView } from '../../shared/play/board-view'
import type { Trophies } from '../../shared/players/trophies'
import type { Records } from '../../shared/records/records'
import { isVersus } from '../../shared/rules/game'
import { hasSeveralSnakes } from '../../shared/rules/setup'
import type { Collection } from '../../shared/stages/collection'
import type { Progress } from '../../shared/stages/progress'
import { themeFor } from '../../shared/themes'
import { staged } from '../../shared/themes/sceneries'
import type { Theme } from '../../shared/themes/theme'
import { dressed, outfitOf, type Outfit } from '../../shared/themes/wardrobe'
import { readSurroundings, watchSurroundings, type Surroundings } from './surroundings'

export type ControlKind = 'button' | 'chooser'

/** What the page is told, or notices for itself. */
interface Facts extends Profile, Surroundings {
  view: GameView
  records: Records
  progress: Progress
  collection: Collection
  lab: LabView
  trophies: Trophies
  household: HouseholdView
  /** The catalogue of `language`. */
  t: Messages
  /** The kind of control that Tab or a gamepad has reached, outside a panel. It has some of the snake's keys. */
  focusedControl?: ControlKind
  /** The player has touched a gamepad since they last touched a key or the mouse. */
  usesPad?: boolean
  /** The guiding sounds that their practice is teaching. */
  practiceCues?: Cues
}

export interface State extends Facts {
  /** The bindings as they lie in the player's layout. */
  keys: Bindings
  /** With the wardrobe's choices. */
  theme: Theme
}

export type Store = StoreApi<State>

/** What is derived keeps its identity until its sources change, so that selectors see no change. */
function derive(facts: Facts, before?: State): State {
  const { settings, keyLayout, systemIsDark, view } = facts
  const isAsBefore =
    before?.settings === settings &&
    before.keyLayout === keyLayout &&
    before.systemIsDark === systemIsDark &&
    hasSeveralSnakes(before.view.setup) === hasSeveralSnakes(view.setup) &&
    before.view.setup.seats === view.setup.seats &&
    before.view.stage?.scenery === view.stage?.scenery &&
    before.view.stage?.rows === view.stage?.rows
  const { keys, theme } = isAsBefore
    ? before
    : { keys: inLayout(settings.keys, keyLayout), theme: themeOf(facts, view) }
  return { ...facts, keys, theme }
}

/** In a match each seat has a look of its own, in place of the wardrobe's. */
export function themeOf(
  { settings, systemIsDark }: Pick<Facts, 'settings' | 'systemIsDark'>,
  { setup, stage }: Pick<BoardView, 'setup' | 'stage'>,
): Theme {
  const outfits = isVersus({ setup, stage }) ? (setup.seats as Outfit[]) : [outfitOf(settings)]
  const theme = dressed(themeFor(settings.theme, systemIsDark), outfits, settings.foodLook)
  return stage ? staged(theme, stage) : theme
}

/** A store that follows the main process and the machine, once the first view and its catalogue are in. */
export function connectStore(): Promise<Store> {
  let feeds: Feeds | undefined
  let words: Pick<Facts, 'language' | 't'>
  let store: Store | undefined
  const update = (changes: Partial<Facts>) => store?.setState((state) => derive({ ...state, ...changes }, state))
  function told() {
    const { profile, ...rest } = feeds!
    return { ...rest, ...profile, ...words }
  }

  return new Promise((resolve) => {
    async function turnTo(language: Language): Promise<void> {
      const t = await CATALOGUES[language].load()
      if (language !== feeds!.profile.language) return
      words = { language, t }
      if (store) return update(words)
      store = createStore(() => derive({ ...told(), ...readSurroundings() }))
      watchSurroundings(update)
      resolve(store)
    }

    window.snake.subscribeToPatches((patches) => {
      const former = feeds?.profile.language
      feeds = applyPatches(feeds, Object.fromEntries(patches))!
      update(told())
      if (feeds.profile.language !== former) void turnTo(feeds.profile.language)
    })
  })
}
