import { isChoosing, isSteering, isWaitingSnake } from '../../../shared/contract/view'
import { describeRemark } from '../../../shared/wording/remarks'
import type { State } from '../../state/store'
import { useApp } from '../../state/use-app'
import { Hint, WithKeys } from '../../widgets/with-keys'
import { pageOf } from '../modes'
import type { FooterWords } from '../modes/mode-page'

function footerWords(state: State): FooterWords {
  const { view, desktop, settings, t } = state
  // The dialog has the keys, or is about to take them.
  if (desktop.dialog) return {}
  if (settings.oneSwitch)
    return { keys: view.movesByPress && !view.isHome && !view.outcome ? t.access.switchKeys : undefined }
  if (isWaitingSnake(view) && !view.isHome && !view.outcome && !isChoosing(view))
    return view.trial && view.steps === 0 ? { news: t.access.firstStarOnly } : { keys: t.access.steps }
  if (view.remark && view.phase === 'playing') return { news: describeRemark(view.remark, t) }
  const { news, keys } = pageOf(view).footer(state)
  // A player who is steering has no eyes for a list of keys.
  if (isSteering(view) && !view.autopilot) return { news }
  const working = keys?.split(' · ').filter((part) => !(view.canChangeSpeed === false && part.includes('{speed}')))
  return { news, keys: working?.join(' · ') }
}

/** One line under the board: the keys, or what has just become of the game. */
export function FooterLine() {
  const { news, keys } = useApp(footerWords)
  return (
    <p data-empty={!news && !keys}>
      <b role="status">{news && <WithKeys text={news} />}</b> {keys && <Hint text={keys} />}
    </p>
  )
}
