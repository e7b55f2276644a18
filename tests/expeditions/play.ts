// Plays a whole expedition with the explorer, by a policy.
import { Explorer } from '../../shared/pilots/explorer'
import { advanceRun, chooseInRun, startExpedition, type Run } from '../../shared/play/run'
import { chance } from '../../shared/rules/chance'
import { canChoose } from '../../shared/rules/expedition/choose'
import {
  awaitsRetry,
  expeditionSetup,
  fullLengthOf,
  isBossRoom,
  type Rank,
} from '../../shared/rules/expedition/expedition'

export interface Policy {
  /** The foods eaten in each room after its exit has opened. */
  greed: number
  /** Of its turns, the share that it makes a step late. */
  lateShare: number
  /** Decides which turns those are. */
  luck?: number
}

export const CAREFUL: Policy = { greed: 4, lateShare: 0 }
export const LATE: Policy = { ...CAREFUL, lateShare: 1 / 30 }

/** A pilot that is still in one room after so many steps has lost its way, and its run counts as lost. */
const MOST_STEPS_IN_ROOM = 3000
/** The tail that it keeps for a heart, when it buys perks. */
const RESERVE = 12

/** A heart if it can have one, then any perk that leaves it a reserve, and then a door: the calm boss, a heart, or else one of the two mildest. */
export function choiceIn({ game }: Run): number {
  const { offer = [], seed, room } = game.expedition!
  const find = (test) => offer.findIndex((choice, index) => canChoose(game, index) && test(choice))
  const wishes = [
    find(({ type }) => type === 'heart'),
    find(({ type, price }) => type === 'perk' && fullLengthOf(game) - price >= RESERVE),
    isBossRoom(room + 1) ? 0 : find(({ reward }) => reward?.type === 'heart'),
  ]
  return wishes.find((index) => index >= 0) ?? Math.floor(2 * chance(seed, 'whim', room))
}

/** Plays on to the next offer or the end. Returns false if it has lost its way. `onCrash` is told of each lost heart. */
export function playRoom(run: Run, { greed, lateShare, luck }: Policy, onCrash?): boolean {
  const { game } = run
  const pilot = new Explorer(game, greed)
  while (!game.outcome && !game.expedition!.offer) {
    if (game.steps - game.startedAt > MOST_STEPS_IN_ROOM) return false
    if (awaitsRetry(game)) chooseInRun(run, 0)
    const [{ facing }, { hearts, seed }] = [game.snakes[0], game.expedition!]
    const isLate = game.steps > game.startedAt && chance(seed, 'late', game.steps, luck) < lateShare
    advanceRun(run, [isLate ? facing : pilot.choose()])
    if (game.expedition!.hearts < hearts) onCrash?.(run)
  }
  return true
}

export function playExpedition(seed: number, rank: Rank, policy: Policy): Run {
  const run = startExpedition(expeditionSetup(seed, rank))
  while (playRoom(run, policy) && !run.game.outcome) chooseInRun(run, choiceIn(run))
  return run
}
