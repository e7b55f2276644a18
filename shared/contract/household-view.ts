import type { Identity } from '../formats/players'
import type { Bests } from '../players/bests'
import type { Trophies } from '../players/trophies'
import type { Outfit } from '../themes/wardrobe'

/** A player, as the others in the house see them. */
export interface MemberView extends Identity, Outfit, Pick<Trophies, 'headToHead'> {
  id: string
  badgeCount: number
}

export interface HouseholdView {
  /** In the order in which they were added, with those in the bin. */
  members: MemberView[]
  /** By id, of all but whoever is playing. They are read when a panel is first opened. */
  bests: Partial<Record<string, Bests>>
}
