import { describeNotice } from '../../shared/messages/notices'
import { send } from '../bridge'
import { useAppState } from '../store'

const MOST_SHOWN = 4

/** The latest notices. They wait while the snake is moving, so as not to cover the board. */
export function NoticeCard() {
  const { notices, view, t } = useAppState()
  if (notices.length === 0 || view.phase === 'playing') return null
  return (
    <div class="notice" role="alert">
      <div>
        {notices.slice(-MOST_SHOWN).map((notice) => (
          <p>{describeNotice(notice, t)}</p>
        ))}
      </div>
      <button onClick={() => send({ type: 'dismissNotices' })}>
        {t.close} <kbd>Esc</kbd>
      </button>
    </div>
  )
}
