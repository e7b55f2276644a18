import { describeNotice } from '../../shared/wording/notices'
import { send } from '../state/bridge'
import { noticesOnShow } from '../state/notices-on-show'
import { useAppState } from '../state/store'
import { LoadingCard } from './loading-card'

export function NoticeCard() {
  const state = useAppState()
  const { t } = state
  const notices = noticesOnShow(state)
  if (state.view.loading !== undefined) return <LoadingCard />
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
