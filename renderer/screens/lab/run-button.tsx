import { useLayoutEffect, useRef } from 'preact/hooks'
import { acceleratorOf, RUN_KEYS } from '../../../shared/controls/shortcuts'
import { IS_MAC } from '../../input/key-commands'
import { swallow } from '../../input/repeated-presses'
import { send } from '../../state/bridge'
import { useApp, useStore } from '../../state/use-app'
import { Button } from '../../widgets/buttons'
import { useLabMessages } from './texts'

/** Runs the bot, or stops it. Its keys work wherever the focus is. */
export function RunButton({ onRun }: { onRun: () => void }) {
  const t = useLabMessages().run
  const store = useStore()
  const isWorking = useApp(({ lab }) => lab.work !== undefined)
  const press = isWorking ? () => send({ type: 'stopBot' }) : onRun
  const latest = useRef(press)
  latest.current = press

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (!RUN_KEYS.includes(acceleratorOf(event, IS_MAC)!) || store.getState().view.panel !== 'lab') return
      swallow(event)
      if (!event.repeat) latest.current()
    }
    addEventListener('keydown', onKey, true)
    return () => removeEventListener('keydown', onKey, true)
  }, [])

  return (
    <Button
      class={isWorking ? 'run' : 'run primary'}
      icon={isWorking ? 'stop' : 'play'}
      label={isWorking ? t.stop : t.run}
      keys={RUN_KEYS[0]}
      onClick={press}
    />
  )
}
