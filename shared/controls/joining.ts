// Edits the seats of a match being set up. `looks` are the unlocked looks, at least as many as there are seats.
import { MOST_PLAYERS, seatsOf, type PlayerKind, type Seat, type Setup } from '../rules/setup'
import type { SnakeLook } from '../themes/wardrobe'

type Seating = Pick<Setup, 'players' | 'seats'>

/** Gives each player a seat and a look of their own. */
export function seated(setup: Setup, looks: SnakeLook[]): Seating {
  return seatsOf(setup).reduce<Seating>(
    (seating, seat, player) =>
      joined(seating, setup.players[player], seat.pad === undefined ? seat : { ...seat, keys: undefined }, looks),
    { players: [], seats: [] },
  )
}

export function joined({ players, seats }: Seating, kind: PlayerKind, seat: Seat, looks: SnakeLook[]): Seating {
  if (players.length === MOST_PLAYERS) return { players, seats }
  const look = seat.look ?? looks.find((look) => seats.every((other) => other.look !== look))
  return { players: [...players, kind], seats: [...seats, { ...seat, look }] }
}

/** Gives a player the next free look. If none is free, the player swaps with whoever wears the next look. */
export function inNextLook({ players, seats }: Seating, player: number, by: number, looks: SnakeLook[]): Seating {
  const former = seats[player].look
  const free = looks.filter((look) => look === former || seats.every((seat) => seat.look !== look))
  const ring = free.length > 1 ? free : looks
  const look = ring.at((ring.indexOf(former as SnakeLook) + by) % ring.length)
  return {
    players,
    seats: seats.map((seat, index) =>
      index === player ? { ...seat, look } : seat.look === look ? { ...seat, look: former } : seat,
    ),
  }
}

export const without = ({ players, seats }: Seating, player: number): Seating => ({
  players: players.toSpliced(player, 1),
  seats: seats.toSpliced(player, 1),
})
