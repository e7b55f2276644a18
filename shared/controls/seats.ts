import { seatsOf, type Setup } from '../rules/setup'

const peopleOf = ({ players }: Setup): number[] => [...players.keys()].filter((player) => players[player] === 'human')

/** Someone playing alone has every set of keys. */
export function playerAtKeys(setup: Setup, set: number): number | undefined {
  const people = peopleOf(setup)
  return people.length > 1 ? people.find((player) => keySetOf(setup, player) === set) : (people[0] ?? 0)
}

/** Unassigned gamepads go to the people from the last seat backward, since the last key sets are the most cramped. */
export function playerAtPad(setup: Setup, pad: number): number {
  const people = peopleOf(setup).toReversed()
  return people.find((player) => setup.seats.at(player)?.pad === pad) ?? people[pad % people.length] ?? 0
}

export const playerAtPointer = (setup: Setup): number => playerAtKeys(setup, 0) ?? peopleOf(setup)[0]

export const keySetOf = (setup: Setup, player: number): number => seatsOf(setup)[player].keys ?? 0

interface Pad {
  /** The gamepad's make and model, which two pads can share. */
  id: string
  /** The gamepad's slot in the system, which is reused once it is unplugged. */
  index: number
}

/** Numbers gamepads in order of first connection. A pad that is plugged in again gets its number back. */
export class PadOrder {
  private readonly known: Pad[] = []

  numberOf(pad: Pad, connected: Pad[]): number {
    const { known } = this
    const isSame = (a: Pad, b: Pad) => a.id === b.id && a.index === b.index
    const isAway = (former: Pad) => !connected.some((other) => isSame(former, other))
    const found = [
      known.findIndex((former) => isSame(former, pad)),
      known.findIndex((former) => isAway(former) && former.id === pad.id),
      known.findIndex((former) => isAway(former) && !connected.some(({ id }) => id === former.id)),
    ]
    const number = found.find((number) => number >= 0) ?? known.length
    known[number] = { id: pad.id, index: pad.index }
    return number
  }
}
