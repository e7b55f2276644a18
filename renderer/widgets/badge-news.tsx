import type { BadgeName } from '../../shared/players/badge-names'
import { describeBadge } from '../../shared/wording/badges'
import { useApp } from '../state/use-app'
import { BadgeArt } from './badge-art'
import { BadgePrize } from './badge-prize'

/** The latest of some new badges. */
export function BadgeNews({ badges }: { badges: BadgeName[] }) {
  const { trophies, language, t } = useApp(({ trophies, language, t }) => ({ trophies, language, t }))
  const latest = badges.at(-1)!
  const { name, prize } = describeBadge(latest, trophies, language, t)
  return (
    <div key={latest}>
      <BadgeArt badge={latest} />
      <small>{badges.length > 1 ? t.trophies.newBadges(badges.length) : t.trophies.newBadge}</small>
      <b>{name}</b>
      {prize && (
        <p class="badge-prize">
          <BadgePrize badge={latest} />
          {prize}
        </p>
      )}
    </div>
  )
}
