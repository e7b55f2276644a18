import type { FunctionComponent } from 'preact'
import { isChoosing } from '../../../../shared/contract/view'
import { mostHearts, ROOMS } from '../../../../shared/rules/expedition/expedition'
import { describeExpedition } from '../../../../shared/wording/expedition'
import { useApp, useMessages } from '../../../state/use-app'
import { useModule } from '../../../state/use-module'
import { announce, free, remarkIn } from '../free'
import { AutopilotControls, PausedButtons, ShareButton } from '../free-controls'
import type { ModePage } from '../mode-page'
import { startOrPhaseIn } from '../stage'
import { expeditionAdviceIn } from './advice'

const loadParts = () => import('./parts')

/** One of the parts that only an expedition needs. They are loaded with its first room. */
const later =
  (name: keyof typeof import('./parts')): FunctionComponent =>
  () => {
    const Part = useModule(loadParts)?.[name]
    return Part ? <Part /> : null
  }

const Controls = () => (useApp(({ view }) => view.phase === 'over') ? <free.Controls /> : <AutopilotControls />)

const PausedCard = () => (
  <PausedButtons restartLabel={useMessages().expedition.newRun}>
    <ShareButton />
  </PausedButtons>
)

export const expedition: ModePage = {
  ...free,
  heading: ({ view: { expedition, stage }, t }) => ({
    title: t.expedition.room(expedition!.room, ROOMS),
    kind: `${t.sceneries[stage!.scenery]} · ${t.expedition.rank(expedition!.rank)}`,
  }),
  Scores: later('Scores'),
  Advice: later('Advice'),
  Overlay: later('Offer'),
  Controls,
  cards: {
    home: ({ t }) => ({ hint: t.prompts.goOn }),
    // Nothing covers a room that is being studied.
    ready: () => undefined,
    paused: (state) => ({ title: state.t.phases.paused, remark: remarkIn(state), Buttons: PausedCard }),
    over(state) {
      const { view, t } = state
      const words = free.cards.over(state)!
      const [reached] = describeExpedition(view, view.expedition!, t)
      return { ...words, detail: `${reached}\n${words.detail}` }
    },
  },
  footer(state) {
    const { view, usesPad, t } = state
    if (isChoosing(view)) return { keys: usesPad ? t.expedition.padKeys : t.expedition.keys }
    if (view.phase === 'ready' && view.remark) return { news: remarkIn(state) }
    return view.autopilot ? { keys: t.autopilot.keyHelp } : free.footer(state)
  },
  announcements(state) {
    const { view, t } = state
    const { room, hearts, length } = view.expedition!
    const standing = [
      t.expedition.room(room, ROOMS),
      t.fight.lives(hearts, mostHearts(view.expedition!)),
      isChoosing(view) ? t.access.offer(length) : (expeditionAdviceIn(state) ?? ''),
    ]
    const [phase, ...rest] = announce(state, [...standing, t.dialog.score(view.snakes[0].score)])
    return [isChoosing(view) ? phase : startOrPhaseIn(state), ...rest]
  },
}
