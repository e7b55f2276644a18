import type { ShelfItem } from '../contract/view'
import type { ShelvedGame } from '../formats/saved-game'
import { SHELF_SIZE } from '../records/enter'
import type { Attempt } from './attempt'

/** The games that were left unfinished, the one left last first. */
export type Shelf = readonly ShelvedGame[]

export const isOnShelf = (shelf: Shelf, id: string): boolean => shelf.some(({ game }) => game.id === id)

export const takenOff = (shelf: Shelf, id: string): Shelf => shelf.filter(({ game }) => game.id !== id)

/** What the autopilot may eat before a stray B is noticed. */
const STRAY_MEALS = 4

/** One that has eaten or won a round. A branch that adds nothing to a game on the shelf would only push that one down. */
export function deservesShelf(attempt: Attempt, shelf: Shelf): boolean {
  const { branch, run } = attempt
  const strayMeals = run.recording.assist === 'autopilot' ? STRAY_MEALS : 0
  const mealsKept = branch && isOnShelf(shelf, branch.from) ? branch.meals + strayMeals : 0
  return !attempt.rule.isTry && !attempt.isDecided && (run.game.meals > mealsKept || attempt.hasWonRounds)
}

export function putOn(shelf: Shelf, attempt: Attempt, time: number): Shelf {
  const { slowestLevel, playMs, snakes } = attempt.run.game
  const [{ score, length }] = snakes
  // Always the latest, even if the clock has been set back, because the shelf is read back in this order.
  const leftAt = Math.max(time, (shelf.at(0)?.label.leftAt ?? 0) + 1)
  const label = { leftAt, slowestLevel, score, length, playMs, wins: attempt.occasionView.match?.wins }
  return [{ game: attempt.save(), label }, ...shelf].slice(0, SHELF_SIZE)
}

export const viewShelf = (shelf: Shelf): ShelfItem[] =>
  shelf.map(({ game: { id, occasion, recording }, label }) => ({
    ...label,
    id,
    occasion,
    setup: recording.setup,
    assist: recording.assist,
  }))
