import { useApp, useMessages } from '../state/use-app'
import { CommandIcon } from '../widgets/buttons'

type Tool = 'home' | 'setup' | 'records' | 'shelf' | 'mute' | 'settings' | 'access' | 'help'

function MuteButton() {
  const muted = useApp(({ settings }) => settings.muted)
  return (
    <CommandIcon name="mute" icon={muted ? 'mute' : 'sound'} label={useMessages().settings.muted} pressed={muted} />
  )
}

/** A row of small buttons, on Home and behind the pause. */
export const Toolbar = ({ tools }: { tools: Tool[] }) => (
  <div class="toolbar">{tools.map((tool) => (tool === 'mute' ? <MuteButton /> : <CommandIcon name={tool} />))}</div>
)
