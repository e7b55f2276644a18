import { useAppState } from '../store'

/** Tells a screen reader the phase and the score, each when it changes. */
export function Announcer() {
  const { view, t } = useAppState()
  return (
    <div class="unseen" role="status" aria-atomic="false">
      <p>{view.outcome?.type === 'won' ? t.prompts.won : t.phases[view.phase]}</p>
      <p>{t.dialog.score(view.snakes[0].score)}</p>
    </div>
  )
}
