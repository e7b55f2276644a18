// Whose a seat in Together is, and what a finished round adds to that player's trophies.
import type { Run } from '../play/run'
import type { Setup } from '../rules/setup'
import { newFeats } from './badges'
import { added, NEVER_MET, withBadges, withPlay, type Trophies } from './trophies'

/** The seats of the player with that tag, who has started the game. If no seat names a player, every person's is theirs. */
export function ownSeatsOf({ players, seats }: Setup, tag: string | undefined): number[] {
  const people = [...players.keys()].filter((seat) => players[seat] === 'human')
  const named = people.filter((seat) => seats.at(seat)?.person)
  return named.length > 0 && players.length > 1 ? named.filter((seat) => seats[seat].person!.tag === tag) : people
}

/** `winner` is the seat that has won the match or the feast, null if it is drawn, and undefined if this round has decided none. */
export function withRound(
  trophies: Trophies,
  run: Run,
  ownSeats: number[],
  winner: number | null | undefined,
  time: number,
): Trophies {
  const { snakes, playMs, setup } = run.game
  if (ownSeats.length === 0) return trophies
  const meals = ownSeats.reduce((sum, seat) => sum + snakes[seat].meals, 0)
  const feats = ownSeats.flatMap((seat) => newFeats({ ...run, seat }, trophies))
  const headToHead = { ...trophies.headToHead }
  setup.seats.forEach(({ person }, seat) => {
    if (!person || winner === undefined || ownSeats.includes(seat)) return
    const result = winner === seat ? 'lost' : ownSeats.includes(winner!) ? 'won' : 'drawn'
    headToHead[person.tag] = added(headToHead[person.tag] ?? NEVER_MET, { ...NEVER_MET, [result]: 1 })
  })
  const counted = withPlay({ ...trophies, headToHead }, 'together', { games: 1, meals, playMs })
  return withBadges(counted, [...new Set(feats)], time)
}
