import { isGoodNews } from '../../shared/contract/notice'
import { describeNotice } from '../../shared/wording/notices'
import { send } from '../state/bridge'
import { noticesOnShow } from '../state/notices-on-show'
import { useApp, useMessages } from '../state/use-app'
import { Button } from './buttons'

/** What lies over everything else: how far a long load is, or the latest notices. */
export function NoticeCard() {
  const t = useMessages()
  const percent = useApp(({ view }) => view.loading)
  const isMaking = useApp(({ view }) => view.isMakingPuzzle)
  const notices = useApp(noticesOnShow)
  if (percent !== undefined) {
    return (
      <div class="notice loading">
        <label>
          {isMaking ? t.puzzles.making : t.loading.label}
          {isMaking ? <progress key="unknown" /> : <progress max={100} value={percent} />}
        </label>
        <Button label={t.loading.cancel} keys="dismiss" onClick={() => send({ type: 'cancelLoading' })} />
      </div>
    )
  }
  if (notices.length === 0) return null
  return (
    <div class={notices.every(isGoodNews) ? 'notice good-news' : 'notice'} role="alert">
      <div>
        {notices.map((notice) => (
          <p>{describeNotice(notice, t)}</p>
        ))}
      </div>
      <Button label={t.close} keys="dismiss" onClick={() => send({ type: 'dismissNotices' })} />
    </div>
  )
}
