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

/** A player of the household, as they would take a seat. */
export type Person = Required<Pick<Seat, 'person'>> & Pick<Seat, 'look' | 'hat'>

/** Gives a seat to a player, with their hat and, if it is free, their look; or with none to a guest. One who sat elsewhere changes places. */
export function takenBy({ players, seats }: Seating, player: number, taker?: Person): Seating {
  const former = seats.findIndex(({ person }) => taker && person?.tag === taker.person.tag)
  const wornAt = (index: number, { person, hat, look }: Seat): Seat => ({ ...seats[index], person, hat, look })
  if (former >= 0)
    return {
      players,
      seats: seats.with(player, wornAt(player, seats[former])).with(former, wornAt(former, seats[player])),
    }
  const isLookFree = seats.every(({ look }, index) => index === player || look !== taker?.look)
  const look = (isLookFree && taker?.look) || seats[player].look
  return { players, seats: seats.with(player, wornAt(player, { ...taker, look })) }
}

/** Gives the seat that was added last to the first of `people` who has none, if there is one. */
export function withNextPerson(seating: Seating, people: Person[]): Seating {
  const next = people.find(({ person }) => seating.seats.every((seat) => seat.person?.tag !== person.tag))
  const last = seating.seats.length - 1
  return seating.seats[last].person ? seating : takenBy(seating, last, next)
}

/** The seats with their players' present names and hats. One whose player has gone is a guest's. */
export const withPeople = ({ players, seats }: Seating, people: Person[]): Seating => ({
  players,
  seats: seats.map((seat) => {
    const { person, hat } = people.find(({ person }) => person.tag === seat.person?.tag) ?? {}
    return { ...seat, person, hat }
  }),
})

export const without = ({ players, seats }: Seating, player: number): Seating => ({
  players: players.toSpliced(player, 1),
  seats: seats.toSpliced(player, 1),
})
