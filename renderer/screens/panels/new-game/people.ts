import type { Person } from '../../../../shared/controls/joining'
import type { State } from '../../../state/store'

/** Those who can take a seat, with whoever is playing first. Someone who has the game to themselves needs no name there. */
export function peopleIn({ household, player, players }: State): Person[] {
  return household.members
    .filter(({ isDeleted }) => !isDeleted && players.length > 1)
    .toSorted((a, b) => Number(b.id === player) - Number(a.id === player))
    .map(({ tag, name, look, hat }) => ({ person: { tag: tag!, name }, look, hat }))
}
