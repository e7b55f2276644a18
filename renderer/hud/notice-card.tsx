import { describeNotice } from '../../shared/messages/notices'
import { send } from '../bridge'
import { useAppState } from '../store'

/** The oldest notice. It waits while the snake is moving, so as not to cover the board. */
export function NoticeCard() {
  const { notices, view, t } = useAppState()
  if (notices.length === 0 || view.phase === 'playing') return null
  return (
    <div class="notice" role="alert">
      <p>{describeNotice(notices[0], t)}</p>
      <button onClick={() => send({ type: 'dismissNotice' })}>
        {t.close} <kbd>Esc</kbd>
      </button>
    </div>
  )
}
