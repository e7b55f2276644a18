import { isVersus, isPuzzle } from '../../../shared/rules/game'
import { describeRemark } from '../../../shared/wording/remarks'
import { Hint, WithKeys } from '../../widgets/with-keys'
import type { State } from '../../state/store'
import { useApp } from '../../state/use-app'

function footerWords({ view, desktop, usesPad, t }: State): { news?: string; keys?: string } {
  // The dialog has the keys, or is about to take them.
  if (desktop.dialog) return {}
  // At other times the card on the board has it.
  if (view.remark && (view.phase === 'playing' || ((isVersus(view) || view.stage) && view.phase === 'ready')))
    return { news: describeRemark(view.remark, t) }
  if (view.replay) return { keys: usesPad ? t.footer.padReplay : t.replay.keyHelp }
  if (view.stage && view.phase === 'over') return { keys: view.outcome?.type === 'lost' ? t.footer.failed : undefined }
  if (isPuzzle(view)) return { keys: usesPad ? t.footer.padPuzzle : t.footer.puzzle }
  if (view.trial?.otherLevel && view.trial.otherLevel > view.level) return { news: t.footer.slowed }
  if (view.phase === 'over') return { keys: usesPad ? undefined : t.footer.over }
  if (view.autopilot)
    return {
      news: view.autopilot.promisesWin
        ? t.autopilot.promise
        : view.autopilot.isJoining
          ? t.autopilot.joining
          : t.autopilot.noPromise,
      keys: t.autopilot.keyHelp,
    }
  if (usesPad && view.phase === 'playing') return { keys: t.footer.padPlaying }
  if (usesPad) return { keys: view.trial && !view.isHome ? t.footer.padStage : t.footer.padWaiting }
  return { keys: view.phase === 'ready' ? t.footer.ready : t.keyHelp }
}

/** One line under the board: the keys, or what has just become of the game. */
export function Footer() {
  const { news, keys: allKeys } = useApp(footerWords)
  const isSpeedFixed = useApp(({ view }) => view.canChangeSpeed === false)
  const nextAttempt = useApp(({ view, t }) => view.daily && !view.isHome && t.footer.nextAttempt)
  const keys = allKeys
    ?.split(' · ')
    .filter((part) => !(isSpeedFixed && part.includes('{speed}')))
    .map((part) => (nextAttempt && part.includes('{newGame}') ? nextAttempt : part))
    .join(' · ')
  return (
    <footer class="key-help">
      <b role="status">{news && <WithKeys text={news} />}</b> {keys && <Hint text={keys} />}
    </footer>
  )
}
