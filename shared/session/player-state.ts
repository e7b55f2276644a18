// All that one player owns, as one immutable value, and the changes to it that touch more than one of its parts.
import type { Bot } from '../lab/bot'
import type { Results } from '../modes/mode'
import type { SavedGame, ShelvedGame } from '../modes/saved-game'
import type { Trophies } from '../players/trophies'
import type { Setup } from '../rules/setup'
import type { Stage } from '../rules/stage-format/stage'
import type { TwistName } from '../rules/twists'
import type { Collection } from '../stages/collection'
import type { Story } from '../stages/story'
import { isTryAt, stageTriedIn, type Shelf } from './shelf'

/** The parts that may be thousands of files, and that a launch reads after it has shown the board. */
export interface Lists {
  /** My Stages, and those in the bin. */
  readonly collection: Collection
  readonly shelf: Shelf
  /** The Lab's, with the lessons' and those in the bin. The one changed last comes first. */
  readonly bots: readonly Bot[]
}

export interface PlayerState extends Results, Lists {
  /** The setup that the player chose last. */
  readonly setup: Setup
  /** The twists that need no more explaining. */
  readonly metTwists: TwistName[]
  readonly story: Story
  readonly trophies: Trophies
}

/** Takes games off the shelf for good. What they scored stays in the records. */
export function withoutGames(player: PlayerState, isDiscarded: (game: SavedGame) => boolean): PlayerState {
  const shelf = player.shelf.filter(({ game }) => !isDiscarded(game))
  return shelf.length === player.shelf.length ? player : { ...player, shelf }
}

/** Removes stages for good, with their bests and their tries. */
export const withoutStages = (player: PlayerState, ids: ReadonlySet<string>): PlayerState => ({
  ...withoutGames(player, ({ occasion }) => occasion.type === 'stage' && ids.has(occasion.id)),
  progress: Object.fromEntries(Object.entries(player.progress).filter(([id]) => !ids.has(id))),
  collection: player.collection.filter(({ id }) => !ids.has(id)),
})

/** Gives the shelved tries at a stage its present name and scenery, which are no part of how it plays. */
export function withTriesRestyled(player: PlayerState, id: string, stage: Stage): PlayerState {
  const isStale = ({ game }: ShelvedGame) =>
    stageTriedIn(game) === id &&
    (game.recording.stage!.name !== stage.name || game.recording.stage!.scenery !== stage.scenery) &&
    isTryAt(id, stage, game)
  if (!player.shelf.some(isStale)) return player
  const shelf = player.shelf.map((shelved) => {
    const { game, label } = shelved
    return isStale(shelved) ? { label, game: { ...game, recording: { ...game.recording, stage } } } : shelved
  })
  return { ...player, shelf }
}
