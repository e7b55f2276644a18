import type { Messages } from '../../../shared/messages/en'
import { unmetTwists } from '../../../shared/play/unmet-twists'
import { describeHint } from '../../../shared/wording/stages'
import { send } from '../../state/bridge'
import type { State } from '../../state/store'
import { useApp, useMessages } from '../../state/use-app'
import { CommandButton } from '../../widgets/buttons'
import { Hint } from '../../widgets/with-keys'
import { NewTwists } from '../play/new-twists'
import type { ModePage } from './mode-page'
import { stage } from './stage'
import { StageCard } from './stage/card'
import { StageButtons } from './stage/controls'
import { StageScores } from './stage/scores'

const REFUSALS: Record<string, keyof Messages['hints']['refused'] | undefined> = {
  ice: 'slide',
  sent: 'slide',
  self: 'body',
  carried: 'carried',
}

/** The hint, or why the last press took no step. */
function adviceIn({ view, settings, t }: State): string | undefined {
  if (view.replay || view.outcome) return undefined
  const turnsFrom = settings.steering === 'turns' ? view.snakes[0].facing : undefined
  if (view.hint) return describeHint(view.hint, view.steps, t, turnsFrom)
  if (view.isStuck) return t.hints.stuck
  const cause = view.events.find((event) => event.type === 'bumped')?.cause
  if (cause) return t.hints.refused[REFUSALS[cause] ?? 'step']
  return view.steps === 0 && view.canUndoRestart ? t.hints.restarted : undefined
}

/** A puzzle always names its rules, whether or not the player has met them. */
const rulesIn = ({ view }: State) => unmetTwists(view, []).slice(0, view.steps > 0 ? 1 : 3)

function Scores() {
  const advice = useApp(adviceIn)
  return (
    <>
      <StageScores />
      {advice && (
        <div class="stage-call" role="status">
          <Hint text={advice} />
        </div>
      )}
      <NewTwists select={rulesIn} />
    </>
  )
}

/** Quick clicks stop at the start, as a held key does. */
const stepBack = ({ detail: clicks }: MouseEvent): void => send({ type: 'rewind', isHeld: clicks > 1 })

function Controls() {
  const t = useMessages()
  return (
    <StageButtons authorLabel={t.workshop.showSolution}>
      <CommandButton name="rewind" icon="rewind" class="wide" label={t.stage.undo} repeats onClick={stepBack} />
      <CommandButton name="hint" icon="hint" class="wide" disabled={useApp(({ view }) => view.phase === 'over')} />
    </StageButtons>
  )
}

const OverCard = () => <StageCard wonTitle={useMessages().stage.solved} />

export const puzzle: ModePage = {
  heading: ({ view: { stage, trial }, t }) => ({
    title: stage!.name,
    kind: trial?.list === 'puzzles' ? t.stage.puzzle(trial.id.slice(2)) : '',
    isName: true,
  }),
  Scores,
  Controls,
  cards: { ...stage.cards, paused: () => undefined, over: () => ({ Buttons: OverCard }) },
  footer(state) {
    const { view, usesPad, t } = state
    const hasNews = view.phase === 'over' || (view.phase === 'ready' && view.remark)
    return hasNews ? stage.footer(state) : { keys: usesPad ? t.footer.padPuzzle : t.footer.puzzle }
  },
  announcements(state) {
    const [phase, ...foods] = stage.announcements(state)
    return [state.view.outcome ? phase : state.view.stage!.name, ...foods]
  },
}
