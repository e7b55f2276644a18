import type { HouseholdView, MemberView } from '../contract/household-view'
import type { Messages } from '../messages/en'
import type { Setup } from '../rules/setup'

/** How two players stand, over all the matches and feasts that they have both been in. Undefined if neither has won one. */
export function describeStanding(a: MemberView, b: MemberView, t: Messages): string | undefined {
  const { won = 0, lost = 0 } = (b.tag && a.headToHead[b.tag]) || {}
  return won + lost > 0 ? t.household.standing(a.name, won, lost, b.name) : undefined
}

/** The standing between each two players who sit at a game. A team plays for none. */
export function describeStandings({ seats, contest }: Setup, { members }: HouseholdView, t: Messages): string[] {
  const seated = seats.flatMap(({ person }) => members.filter(({ tag }) => person && tag === person.tag))
  const pairs = seated.flatMap((a, place) => seated.slice(place + 1).map((b) => [a, b]))
  return contest === 'team' ? [] : pairs.flatMap(([a, b]) => describeStanding(a, b, t) ?? [])
}
