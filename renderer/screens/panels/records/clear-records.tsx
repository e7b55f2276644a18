import { useEffect, useState } from 'preact/hooks'
import { isBlank } from '../../../../shared/records/records'
import { send } from '../../../state/bridge'
import { useApp } from '../../../state/use-app'

/** Longer than a double-click, or a key pressed twice. */
const ARMING_MS = 600

/** Asks before it clears, and offers to bring back what was cleared. */
export function ClearRecords() {
  const { t, records } = useApp(({ t, records }) => ({ t, records }))
  const [stage, setStage] = useState<'idle' | 'asking' | 'armed'>('idle')
  useEffect(() => {
    if (stage !== 'asking') return undefined
    const timer = setTimeout(() => setStage('armed'), ARMING_MS)
    return () => clearTimeout(timer)
  }, [stage])
  const isAsking = stage !== 'idle'
  const clear = () => {
    send({ type: 'clearRecords' })
    setStage('idle')
  }
  return (
    <div class="foot">
      <p class="hint" role="status">
        {isAsking
          ? t.records.clearQuestion
          : records.canRestore && <button onClick={() => send({ type: 'restoreRecords' })}>{t.records.restore}</button>}
      </p>
      {isAsking && (
        <button key="yes" class="destructive" disabled={stage !== 'armed'} onClick={clear}>
          {t.records.clearYes}
        </button>
      )}
      {/* The button that asks becomes the one that declines, at the same size, so nothing else comes under the pointer. */}
      <button
        key="ask"
        class="either"
        disabled={isBlank(records)}
        onClick={() => setStage(isAsking ? 'idle' : 'asking')}
      >
        <span aria-hidden={isAsking}>{t.records.clear}</span>
        <span aria-hidden={!isAsking}>{t.records.clearNo}</span>
      </button>
    </div>
  )
}
