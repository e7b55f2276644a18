import type { ShelfItem } from '../contract/view'
import type { Occasion, ShelvedGame } from '../formats/saved-game'
import type { Messages } from '../messages/en'
import { SHELF_SIZE } from '../records/enter'
import { isPuzzle } from '../rules/game'
import { nameOfStage } from '../stages/built-in'
import type { Attempt } from './attempt'

/** The games that were left unfinished, the one left last first. */
export type Shelf = readonly ShelvedGame[]

export const isOnShelf = (shelf: Shelf, id: string): boolean => shelf.some(({ game }) => game.id === id)

export const takenOff = (shelf: Shelf, id: string): Shelf => shelf.filter(({ game }) => game.id !== id)

/** What the autopilot may eat before a stray B is noticed. */
const STRAY_MEALS = 4

/** One that has eaten or won a round, or a puzzle that is begun. A branch that adds nothing to a game on the shelf would only push that one down. */
export function deservesShelf(attempt: Attempt, shelf: Shelf, next?: Occasion): boolean {
  const { branch, run, rule, occasion } = attempt
  const strayMeals = run.recording.assist === 'autopilot' ? STRAY_MEALS : 0
  const mealsKept = branch && isOnShelf(shelf, branch.from) ? branch.meals + strayMeals : 0
  const hasBegun = run.game.meals > mealsKept || attempt.hasWonRounds || (isPuzzle(run.game) && run.game.steps > 0)
  return hasBegun && !attempt.isDecided && !rule.staysOffShelf?.(occasion, run, next)
}

/** The last five games, and the last try at a stage. That has a place of its own, so that a short try never pushes off a long game. */
export function whatFits(shelf: Shelf): Shelf {
  const lastTry = shelf.find(({ game }) => game.recording.stage)
  const games = shelf.filter(({ game }) => !game.recording.stage).slice(0, SHELF_SIZE)
  return shelf.filter((shelved) => shelved === lastTry || games.includes(shelved))
}

export function putOn(shelf: Shelf, attempt: Attempt, time: number): Shelf {
  const { slowestLevel, playMs, snakes } = attempt.run.game
  const [{ score, length }] = snakes
  // Always the latest, even if the clock has been set back, because the shelf is read back in this order.
  const leftAt = Math.max(time, (shelf.at(0)?.label.leftAt ?? 0) + 1)
  const label = { leftAt, slowestLevel, score, length, playMs, wins: attempt.occasionView.match?.wins }
  return whatFits([{ game: attempt.save(), label }, ...shelf])
}

export const viewShelf = (shelf: Shelf, t: Messages): ShelfItem[] =>
  shelf.map(({ game: { id, occasion, recording }, label }) => ({
    ...label,
    id,
    occasion,
    setup: recording.setup,
    assist: recording.assist,
    stageName: recording.stage && nameOfStage(recording.stage, t),
  }))
