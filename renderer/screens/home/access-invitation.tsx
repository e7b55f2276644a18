import { useApp, useMessages } from '../../state/use-app'
import { CommandButton } from '../../widgets/buttons'

/** Until the first game: the way in for a player who cannot use the arrows, or cannot see the board. */
export function AccessInvitation() {
  const t = useMessages()
  const isShown = useApp(
    ({ view, trophies, settings }) => view.isHome && !settings.oneSwitch && Object.keys(trophies.tallies).length === 0,
  )
  if (!isShown) return null
  return (
    <div class="card access-invitation">
      <CommandButton name="access" icon="access" />
      <small>{t.access.invitation}</small>
    </div>
  )
}
