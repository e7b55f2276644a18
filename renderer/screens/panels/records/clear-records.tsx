import { useState } from 'preact/hooks'
import { isBlank } from '../../../../shared/records/records'
import { Confirm } from '../../../widgets/confirm'
import { send } from '../../../state/bridge'
import { useApp } from '../../../state/use-app'

/** Asks before it clears, and offers to bring back what was cleared. */
export function ClearRecords() {
  const { t, records } = useApp(({ t, records }) => ({ t, records }))
  const [isAsking, setAsking] = useState(false)
  return (
    <div class="foot">
      <p class="hint" role="status">
        {isAsking
          ? t.records.clearQuestion
          : records.canRestore && <button onClick={() => send({ type: 'restoreRecords' })}>{t.records.restore}</button>}
      </p>
      <Confirm
        ask={t.records.clear}
        yes={t.records.clearYes}
        no={t.records.clearNo}
        disabled={isBlank(records)}
        onAsking={setAsking}
        onConfirm={() => send({ type: 'clearRecords' })}
      />
    </div>
  )
}
