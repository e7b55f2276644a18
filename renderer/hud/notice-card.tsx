import { describeNotice } from '../../shared/messages/notices'
import { send } from '../bridge'
import { noticesOnShow } from '../notices-on-show'
import { useAppState } from '../store'

export function NoticeCard() {
  const state = useAppState()
  const { t } = state
  const notices = noticesOnShow(state)
  if (notices.length === 0) return null
  return (
    <div class="notice" role="alert">
      <div>
        {notices.map((notice) => (
          <p>{describeNotice(notice, t)}</p>
        ))}
      </div>
      <button onClick={() => send({ type: 'dismissNotices' })}>
        {t.close} <kbd>Esc</kbd>
      </button>
    </div>
  )
}
