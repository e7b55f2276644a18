import { RESUME_WAIT_MS } from '../../../../shared/play/game-loop'
import { LIVES } from '../../../../shared/rules/bosses/fight'
import { currentBest } from '../../../../shared/stages/progress'
import { describeStageTarget } from '../../../../shared/wording/stages'
import { withKeysSpoken } from '../../../input/key-labels'
import { send } from '../../../state/bridge'
import type { State } from '../../../state/store'
import { useApp, useMessages } from '../../../state/use-app'
import { CommandButton } from '../../../widgets/buttons'
import { Hint } from '../../../widgets/with-keys'
import { attemptFooter, phaseIn, remarkIn } from '../free'
import { AutopilotControls, PausedButtons } from '../free-controls'
import type { FooterWords, ModePage } from '../mode-page'
import { StageCard } from './card'
import { AuthorButton, LeaveStage, StageExit } from './controls'
import { Speech, speechIn } from './fight'
import { StageScores } from './scores'

const startLineIn = ({ view, t }: State): string | undefined =>
  view.phase !== 'ready' || view.replay
    ? undefined
    : view.resuming
      ? t.prompts.resuming
      : [describeStageTarget(view, t), t.prompts.ready].filter(Boolean).join(' ')

/** The start line for a screen reader, or once that has gone, the phase. */
export function startOrPhaseIn(state: State): string {
  const line = startLineIn(state)
  return line ? withKeysSpoken(line, state) : phaseIn(state)
}

/** What a card would say before the start, if it could lie on a stage without hiding some of it. */
export function StartLine() {
  const text = useApp(startLineIn)
  const isCountingDown = useApp(({ view }) => view.resuming)
  const t = useMessages()
  const isFirst = useApp(
    ({ view, usesPad }) => view.trial?.id === '1-1' && !view.resuming && !view.movesByPress && !usesPad,
  )
  if (!text) return null
  return (
    <div class="advice" onClick={() => send({ type: 'turn', by: 0, player: 0 })}>
      <Hint text={text} />
      {isFirst && <small>{t.stage.clickToGo}</small>}
      {isCountingDown && <div class="countdown" style={{ animationDuration: `${RESUME_WAIT_MS}ms` }} />}
    </div>
  )
}

function Races() {
  const t = useMessages()
  const hasGhost = useApp(
    ({ view: { trial, stage }, progress }) => trial && currentBest(progress, trial.id, stage!) !== undefined,
  )
  return (
    <>
      {hasGhost && <CommandButton name="race" icon="race" keys={undefined} />}
      <AuthorButton label={t.workshop.raceAuthor} />
    </>
  )
}

function Controls() {
  const isWaiting = useApp(({ view }) => view.phase === 'ready' && !view.resuming)
  return isWaiting ? <Races /> : <AutopilotControls />
}

const PausedCard = () => (
  <PausedButtons>
    <LeaveStage />
  </PausedButtons>
)

const OverCard = () => <StageCard wonTitle={useMessages().stage.cleared} />

function footer(state: State): FooterWords {
  const { view, usesPad, t } = state
  if (view.phase === 'ready' && view.remark) return { news: remarkIn(state) }
  if (view.phase === 'over') return { keys: view.outcome?.type === 'lost' ? t.footer.failed : undefined }
  if (view.trial?.otherLevel && view.trial.otherLevel > view.level) return { news: t.footer.slowed }
  if (view.assist === 'practice') return { news: t.footer.rewound }
  const waitsForPad = usesPad && view.phase !== 'playing' && !view.isHome && !view.autopilot
  return waitsForPad ? { keys: t.footer.padStage } : attemptFooter(state)
}

export const stage: ModePage = {
  heading({ view: { stage, trial, setup }, t }) {
    const place = trial?.list === 'journey' && `${t.sceneries[stage!.scenery]} ${trial.id}`
    return {
      title: stage!.name,
      kind: [place, t.bar.levelNumber(setup.level)].filter(Boolean).join(' · '),
      isName: true,
    }
  },
  Scores: StageScores,
  Advice: () => (
    <>
      <Speech />
      <StartLine />
    </>
  ),
  Controls,
  Exit: StageExit,
  cards: {
    home: ({ t }) => ({ hint: t.prompts.goOn }),
    // Nothing covers a stage that is being studied.
    ready: () => undefined,
    paused: (state) => ({ title: state.t.phases.paused, remark: remarkIn(state), Buttons: PausedCard }),
    over: () => ({ Buttons: OverCard }),
  },
  footer,
  announcements(state) {
    const {
      view: { fight, snakes },
      t,
    } = state
    if (!fight) return [startOrPhaseIn(state), t.setup.foodCount(snakes[0].meals)]
    return [
      startOrPhaseIn(state),
      speechIn(state)!,
      t.fight.health(fight.health - fight.hits, fight.health),
      t.fight.lives(fight.lives, LIVES),
    ]
  },
}
