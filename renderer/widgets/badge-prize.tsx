import type { Preferences } from '../../shared/formats/settings'
import type { BadgeName } from '../../shared/players/badge-names'
import { lookOpenedBy } from '../../shared/players/looks'
import { HAT_LOOKS, outfitOf, SNAKE_LOOKS } from '../../shared/themes/wardrobe'
import { useApp } from '../state/use-app'
import { Avatar } from './avatar'

/** The setting that puts on what a badge opens, if it opens anything. */
export function prizeOf(badge: BadgeName): Partial<Preferences> | undefined {
  const opened = lookOpenedBy(badge)
  const [hatLook, snakeLook] = [HAT_LOOKS.find((look) => look === opened), SNAKE_LOOKS.find((look) => look === opened)]
  return hatLook ? { hatLook } : snakeLook && { snakeLook }
}

/** The player's snake in what that badge opens. */
export function BadgePrize({ badge }: { badge: BadgeName }) {
  const settings = useApp((state) => state.settings)
  return <Avatar outfit={outfitOf({ ...settings, ...prizeOf(badge) })} />
}
