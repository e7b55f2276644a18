import type { ShelfItem } from '../contract/view'
import type { Messages } from '../messages/en'
import { modeOf, type Occasion } from '../modes'
import type { SavedGame, ShelvedGame } from '../modes/saved-game'
import { lengthOf } from '../play/recording'
import { entryFor, type Records } from '../records/records'
import { hasComebacks } from '../rules/contests'
import type { Game } from '../rules/game'
import type { Stage } from '../rules/stage-format/stage'
import { nameOfStage } from '../stages/built-in'
import { editionOf } from '../stages/progress'
import type { CurrentGame } from './current-game'

/** The games that were left unfinished, the one left last first. */
export type Shelf = readonly ShelvedGame[]

/** A game that has been played this long stays until it is finished or thrown away. */
const LONG_GAME_MS = 60_000
/** How many shorter games stay. */
export const SHORT_GAMES_KEPT = 5
/** What the autopilot may eat before a stray B is noticed. */
const STRAY_MEALS = 4

const isOnShelf = (shelf: Shelf, id: string): boolean => shelf.some(({ game }) => game.id === id)

/** The id of the stage that a game is the player's try at. What the autopilot has played is nobody's try. */
export const stageTriedIn = ({ occasion, recording }: Pick<SavedGame, 'occasion' | 'recording'>): string | undefined =>
  occasion.type === 'stage' && recording.assist !== 'autopilot' ? occasion.id : undefined

/** True if choosing that stage goes on with this game. A try at another edition can be continued only from the shelf. */
export const isTryAt = (id: string, stage: Stage, game: Pick<SavedGame, 'occasion' | 'recording'>): boolean =>
  stageTriedIn(game) === id && editionOf(game.recording.stage!) === editionOf(stage)

export const challengeOf = (occasion: Occasion, board: Pick<Game, 'setup' | 'stage'>): string | undefined =>
  modeOf(occasion, board).challenge(occasion, board.setup)

/**
 * True if leaving this game should save it: a try from its first step, and any other game once it has eaten, won a round or lasted
 * a minute. A branch of a game that is on the shelf is judged by what it has added to that game.
 */
export function deservesShelf(current: CurrentGame, shelf: Shelf): boolean {
  const { branch, run, occasion } = current
  const { game, recording } = run
  if (current.isDecided) return false
  if (stageTriedIn({ occasion, recording })) return game.steps > 0
  const kept = branch && isOnShelf(shelf, branch.from) ? branch : undefined
  const strayMeals = kept && recording.assist === 'autopilot' ? STRAY_MEALS : 0
  return (
    current.hasEarlierProgress ||
    game.meals > (kept?.meals ?? 0) + strayMeals ||
    current.playMs >= (kept?.playMs ?? 0) + LONG_GAME_MS
  )
}

export function shelvedFormOf(current: CurrentGame, leftAt: number): ShelvedGame {
  const { playMs, hasEarlierProgress } = current
  const { setup, slowestLevel, snakes } = current.run.game
  const { score, length } = entryFor(current.id, current.run, { endedAt: leftAt })
  const wins = current.details.match?.wins
  const meals = hasComebacks(setup) ? setup.players.map((_, seat) => snakes[seat].meals) : undefined
  return {
    game: current.save(),
    label: { leftAt, slowestLevel, score, length, playMs, hasEarlierProgress, wins, meals },
  }
}

export function putOn(shelf: Shelf, current: CurrentGame, time: number): Shelf {
  // Always the latest, even if the clock has been set back, because the shelf is read back in this order.
  const leftAt = Math.max(time, (shelf.at(0)?.label.leftAt ?? 0) + 1)
  return [shelvedFormOf(current, leftAt), ...shelf]
}

/** Short games make way only for others of their group. A try, a long game and a game with a won round are in none. */
function groupOf({ game, label }: ShelvedGame): { name: string; size: number } | undefined {
  if (stageTriedIn(game) || label.playMs >= LONG_GAME_MS || label.hasEarlierProgress) return undefined
  const challenge = challengeOf(game.occasion, game.recording)
  return challenge
    ? { name: [challenge, game.occasion.type, game.recording.assist].join(), size: 1 }
    : { name: 'short', size: SHORT_GAMES_KEPT }
}

/**
 * The ids of the short games that make way for the one that was shelved last. A game does so only if the records know of it, or of
 * the game that it branched from. They know nothing of one that was copied in from elsewhere.
 */
export function pushedOff(shelf: Shelf, { entries }: Records): string[] {
  const group = groupOf(shelf[0])
  if (!group) return []
  return shelf
    .filter((shelved) => groupOf(shelved)?.name === group.name)
    .slice(group.size)
    .filter(({ game }) => entries.some(({ id }) => id === game.id || id === game.branch?.from))
    .map(({ game }) => game.id)
}

function viewShelved({ game: { id, occasion, recording }, label }: ShelvedGame, t: Messages): ShelfItem {
  const { setup, assist, waits, stage } = recording
  const [stageName, edition] = stage ? [nameOfStage(stage, t), editionOf(stage)] : []
  return { ...label, id, occasion, setup, assist, waits, steps: lengthOf(recording), stageName, edition }
}

/** Makes the view's shelf. What has not changed keeps its identity, so that a long shelf costs a step nothing. */
export class ShelfViewer {
  private items = new WeakMap<ShelvedGame, ShelfItem>()
  private last?: { shelf: Shelf; t: Messages; view: ShelfItem[] }

  view(shelf: Shelf, t: Messages): ShelfItem[] {
    if (this.last?.t !== t) this.items = new WeakMap()
    else if (this.last.shelf === shelf) return this.last.view
    for (const shelved of shelf) if (!this.items.has(shelved)) this.items.set(shelved, viewShelved(shelved, t))
    this.last = { shelf, t, view: shelf.map((shelved) => this.items.get(shelved)!) }
    return this.last.view
  }
}
