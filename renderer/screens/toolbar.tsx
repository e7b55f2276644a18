import { useApp, useMessages } from '../state/use-app'
import { CommandIcon } from '../widgets/buttons'

/** The small buttons under whatever is beside the board. Home has tiles for the first few. */
export function Toolbar() {
  const t = useMessages()
  const { isHome, muted } = useApp(({ view, settings }) => ({ isHome: view.isHome, muted: settings.muted }))
  return (
    <nav class="toolbar quiet">
      {!isHome && <CommandIcon name="setup" />}
      {!isHome && <CommandIcon name="records" />}
      <CommandIcon name="shelf" />
      <CommandIcon name="mute" icon={muted ? 'mute' : 'sound'} label={t.settings.muted} pressed={muted} />
      <CommandIcon name="settings" />
      {isHome && <CommandIcon name="keys" />}
      <CommandIcon name="help" />
    </nav>
  )
}
