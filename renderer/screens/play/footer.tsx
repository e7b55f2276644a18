import type { GhostView } from '../../../shared/play/board-view'
import { describeRemark } from '../../../shared/wording/names'
import { WithKeys } from '../../controls/with-keys'
import { truthfulHint } from '../../input/control-focus'
import { useAppState } from '../../state/store'

/** One line under the board: the keys, a remark, what the autopilot can promise, or a race's split times once there are any. */
export function Footer() {
  const state = useAppState()
  const { view, t } = state
  // At other times the prompt has it.
  if (view.remark && (view.phase === 'playing' || (view.match && view.phase === 'ready'))) {
    return (
      <footer class="key-help">
        <b role="status">
          <WithKeys text={describeRemark(view.remark, t)} />
        </b>
      </footer>
    )
  }
  if (view.autopilot && view.phase !== 'over') {
    return (
      <footer class="key-help">
        <b role="status">{view.autopilot.promisesWin ? t.autopilot.promise : t.autopilot.noPromise}</b>{' '}
        <WithKeys text={truthfulHint(t.autopilot.keyHelp, state)} />
      </footer>
    )
  }
  const splits = view.ghost?.splits ?? []
  return (
    <footer class="key-help">
      {splits.length > 0 ? (
        splits.map((split) => <Split {...split} />)
      ) : (
        <WithKeys text={truthfulHint(view.replay ? t.replay.keyHelp : t.keyHelp, state)} />
      )}
    </footer>
  )
}

function Split({ foods, aheadMs }: GhostView['splits'][number]) {
  const { t, language } = useAppState()
  const seconds = (Math.abs(aheadMs ?? 0) / 1000).toLocaleString(language, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  })
  const isBehind = aheadMs !== undefined && aheadMs < 0
  const verdict =
    aheadMs === undefined
      ? t.splits.beyond
      : aheadMs === 0
        ? t.splits.level
        : t.splits[isBehind ? 'behind' : 'ahead'](seconds)
  return (
    <span class={isBehind ? 'split' : 'split ahead'}>
      <kbd>{foods}</kbd> {verdict}
    </span>
  )
}
