import { useLayoutEffect, useState } from 'preact/hooks'
import type { Messages } from '../../../shared/messages/en'
import { clockTime } from '../../../shared/play/measure'
import { BADGE_NAMES, SHELVES, type BadgeName } from '../../../shared/players/badge-names'
import { MILESTONES } from '../../../shared/players/badges'
import { lookOpenedBy } from '../../../shared/players/looks'
import { added, NO_TALLY, type Trophies } from '../../../shared/players/trophies'
import { medalCount } from '../../../shared/records/medals'
import { JOURNEY_IDS, PUZZLE_IDS } from '../../../shared/stages/built-in'
import { starsAmong } from '../../../shared/stages/progress'
import { describeBadge } from '../../../shared/wording/badges'
import { focusUnderPointer } from '../../input/spatial-focus'
import { changeSettings, send } from '../../state/bridge'
import type { State } from '../../state/store'
import { useApp } from '../../state/use-app'
import { BadgeArt } from '../../widgets/badge-art'
import { BadgePrize, prizeOf } from '../../widgets/badge-prize'
import { Stat } from '../../widgets/stat'

type Shelf = keyof typeof SHELVES

function headingOf(shelf: Shelf, { tallies }: Trophies, t: Messages): [name: string, line: string] {
  if (shelf === 'oddities') return [t.trophies.oddities, t.trophies.odditiesLine]
  const tally = tallies[shelf]
  const line = tally?.games ? t.trophies.tally(tally.games, clockTime(tally.playMs)) : ''
  return [shelf === 'workshop' ? t.trophies.making : t.tiles.names[shelf], line]
}

export function TrophiesPanel() {
  const { trophies, language, t } = useApp(({ trophies, language, t }) => ({ trophies, language, t }))
  // They stay marked as new for the length of this visit.
  const [fresh] = useState(trophies.unseen)
  const [shown, show] = useState(BADGE_NAMES.find((badge) => badge === fresh.at(-1)) ?? BADGE_NAMES[0])
  useLayoutEffect(() => send({ type: 'seeBadges' }), [trophies.unseen.length])
  return (
    <div class="trophy-room">
      {(Object.keys(SHELVES) as Shelf[]).map((shelf) => {
        const [name, line] = headingOf(shelf, trophies, t)
        return (
          <section class={`badge-shelf ${shelf}`} aria-label={name}>
            <h3>
              {name} <small>{line}</small>
            </h3>
            <div>
              {SHELVES[shelf].map((badge) => {
                const { name, line, isSecret } = describeBadge(badge, trophies, language, t)
                const isEarned = trophies.badges[badge] !== undefined
                const prize = isEarned && prizeOf(badge)
                return (
                  <button
                    class={isEarned ? 'badge earned' : 'badge'}
                    aria-label={isEarned ? name : `${name}: ${t.trophies.notYet}`}
                    aria-description={line}
                    autofocus={badge === shown}
                    onPointerMove={focusUnderPointer}
                    onFocus={() => show(badge)}
                    onClick={() => prize && changeSettings(prize)}
                  >
                    <BadgeArt badge={badge} isSecret={isSecret} />
                    {fresh.includes(badge) && <i class="new">{t.trophies.isNew}</i>}
                  </button>
                )
              })}
            </div>
          </section>
        )
      })}
      <BadgeDetails badge={shown} />
      <Totals />
    </div>
  )
}

function shareOf(badge: BadgeName, { records, progress, collection, lab: { bots } }: State) {
  return badge in MILESTONES
    ? MILESTONES[badge as keyof typeof MILESTONES]({ records, progress, collection, bots })
    : undefined
}

function BadgeDetails({ badge }: { badge: BadgeName }) {
  const { trophies, language, t } = useApp(({ trophies, language, t }) => ({ trophies, language, t }))
  const share = useApp((state) => shareOf(badge, state))
  const { name, line, isSecret, prize } = describeBadge(badge, trophies, language, t)
  const earnedAt = trophies.badges[badge]
  const isWorn = useApp(({ settings }) => [settings.hatLook, settings.snakeLook].includes(lookOpenedBy(badge)!))
  return (
    <div class={earnedAt === undefined ? 'badge-details' : 'badge-details earned'}>
      <BadgeArt badge={badge} isSecret={isSecret} />
      <h3>{name}</h3>
      <p>{line}</p>
      {earnedAt !== undefined ? (
        <small>{t.trophies.earnedOn(new Date(earnedAt).toLocaleDateString(language, { dateStyle: 'medium' }))}</small>
      ) : share && share.needs > 1 ? (
        <label>
          <progress max={share.needs} value={share.has} />
          <small>{`${share.has}/${share.needs}`}</small>
        </label>
      ) : (
        <small>{t.trophies.notYet}</small>
      )}
      {prize && (
        <p class="badge-prize">
          <BadgePrize badge={badge} />
          <b>{prize}</b>
          {earnedAt !== undefined && <small>{isWorn ? t.journey.worn : t.trophies.pressToWear}</small>}
        </p>
      )}
    </div>
  )
}

/** Of every kind of play together. */
function Totals() {
  const { trophies, records, progress, t } = useApp(({ trophies, records, progress, t }) => ({
    trophies,
    records,
    progress,
    t,
  }))
  const { games, meals, playMs } = Object.values(trophies.tallies).reduce(added, NO_TALLY)
  const earned = BADGE_NAMES.filter((badge) => trophies.badges[badge] !== undefined).length
  const dailyMedals = Object.values(records.days).filter(({ medal }) => medal).length
  return (
    <div class="totals">
      <Stat name={t.trophies.badges} value={`${earned}/${BADGE_NAMES.length}`} />
      <Stat name={t.trophies.stars} value={starsAmong(progress, [...JOURNEY_IDS, ...PUZZLE_IDS])} />
      <Stat name={t.trophies.games} value={games} />
      <Stat name={t.trophies.medals} value={medalCount(records) + dailyMedals} />
      <Stat name={t.trophies.playTime} value={clockTime(playMs)} />
      <Stat name={t.trophies.meals} value={meals} />
    </div>
  )
}
