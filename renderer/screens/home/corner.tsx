import { SHORTCUTS } from '../../../shared/controls/shortcuts'
import { BADGE_NAMES } from '../../../shared/players/badge-names'
import { outfitOf } from '../../../shared/themes/wardrobe'
import { send } from '../../state/bridge'
import { useApp, useMessages } from '../../state/use-app'
import { Avatar } from '../../widgets/avatar'
import { Icon } from '../../widgets/icon'
import { useHomeKey } from './use-home-key'

/** As many as fit beside the button that leads to all the players. */
const MOST_FACES = 3

/** Who is playing, the way to all that is theirs, and a face for each other player, which switches to them. */
export function Corner() {
  const t = useMessages()
  const { settings, trophies, members, player } = useApp(({ settings, trophies, household: { members }, player }) => ({
    settings,
    trophies,
    members,
    player,
  }))
  const others = members.filter(({ id, isDeleted }) => id !== player && !isDeleted)
  const name = others.length > 0 ? members.find(({ id }) => id === player)?.name : t.household.corner
  const earned = BADGE_NAMES.filter((badge) => trophies.badges[badge] !== undefined).length
  return (
    <section class="corner" aria-label={t.household.corner}>
      <button class="own" onClick={() => send(SHORTCUTS.trophies.command)}>
        <Avatar outfit={outfitOf(settings)} isWhole />
        <b class="name">
          <bdi>{name}</bdi>
        </b>
        <small>{`${t.trophies.badges} ${earned}/${BADGE_NAMES.length}`}</small>
        {trophies.unseen.length > 0 && <i class="new">{t.trophies.isNew}</i>}
      </button>
      <PanelButton panel="records" />
      <PanelButton panel="wardrobe" />
      <div class="faces">
        {others.slice(0, MOST_FACES).map((other) => (
          <button
            key={other.id}
            aria-label={t.household.playAs(other.name)}
            data-tip={other.name}
            onClick={() => send({ type: 'switchPlayer', id: other.id })}
          >
            <Avatar outfit={other} />
          </button>
        ))}
        <button
          class="all"
          aria-label={others.length > 0 ? t.shortcuts.players : undefined}
          onClick={() => send(SHORTCUTS.players.command)}
        >
          <Icon name="players" />
          {others.length < 2 && <span>{t.shortcuts.players}</span>}
        </button>
      </div>
    </section>
  )
}

function PanelButton({ panel }: { panel: 'records' | 'wardrobe' }) {
  const [t, key] = [useMessages(), useHomeKey(panel)]
  return (
    <button onClick={() => send(SHORTCUTS[panel].command)}>
      <Icon name={panel} />
      <span>{t.shortcuts[panel]}</span>
      {key && <kbd aria-hidden="true">{key}</kbd>}
    </button>
  )
}
