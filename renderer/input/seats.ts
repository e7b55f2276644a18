import type { Setup } from '../../shared/rules/setup'

const peopleOf = ({ players }: Setup): number[] => [...players.keys()].filter((player) => players[player] === 'human')

/** The first person has the first set of keys, and so on. Someone playing alone has them all. */
export function playerAtKeys(setup: Setup, set: number): number | undefined {
  const people = peopleOf(setup)
  return people.length > 1 ? people.at(set) : (people[0] ?? 0)
}

/** Gamepads go to the people from the last one back, since the last sets of keys are the most crowded. */
export function playerAtPad(setup: Setup, pad: number): number {
  const people = peopleOf(setup).toReversed()
  return people[pad % people.length] ?? 0
}

export const keySetOf = (setup: Setup, player: number): number => peopleOf(setup).indexOf(player)
