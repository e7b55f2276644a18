import { RESUME_WAIT_MS } from '../../../../shared/play/game-loop'
import { currentBest } from '../../../../shared/stages/progress'
import { describeStageTarget } from '../../../../shared/wording/stages'
import { send } from '../../../state/bridge'
import type { State } from '../../../state/store'
import { useApp, useMessages } from '../../../state/use-app'
import { CommandButton } from '../../../widgets/buttons'
import { Hint } from '../../../widgets/with-keys'
import { NewTwists } from '../../play/new-twists'
import { free, phaseIn, remarkIn } from '../free'
import { AutopilotControls } from '../free-controls'
import type { FooterWords, ModePage } from '../mode-page'
import { StageCard } from './card'
import { StageButtons } from './controls'
import { StageScores } from './scores'

/** What a card would say before the start, if it could lie on a stage without hiding some of it. */
function StartLine() {
  const { text, isCountingDown } = useApp(({ view, t }) => ({
    text:
      view.phase === 'ready' &&
      !view.replay &&
      (view.resuming ? t.prompts.resuming : [describeStageTarget(view, t), t.prompts.ready].filter(Boolean).join(' ')),
    isCountingDown: view.resuming,
  }))
  if (!text) return null
  return (
    <div class="stage-call" role="status" onClick={() => send({ type: 'turn', by: 0, player: 0 })}>
      <Hint text={text} />
      {isCountingDown && <div class="countdown" style={{ animationDuration: `${RESUME_WAIT_MS}ms` }} />}
    </div>
  )
}

function Controls() {
  const t = useMessages()
  const { isMoving, hasGhost } = useApp(({ view: { phase, trial, stage }, progress }) => ({
    isMoving: phase === 'playing',
    hasGhost: trial && currentBest(progress, trial.id, stage!) !== undefined,
  }))
  return (
    <>
      <AutopilotControls />
      {isMoving ? (
        <CommandButton name="pause" class="wide" icon="pause" label={t.buttons.pause} />
      ) : (
        <StageButtons authorLabel={t.workshop.raceAuthor}>
          {hasGhost && <CommandButton name="race" icon="race" class="wide" />}
        </StageButtons>
      )}
    </>
  )
}

const OverCard = () => <StageCard wonTitle={useMessages().stage.cleared} />

function footer(state: State): FooterWords {
  const { view, usesPad, t } = state
  if (view.phase === 'ready' && view.remark) return { news: remarkIn(state) }
  if (view.phase === 'over') return { keys: view.outcome?.type === 'lost' ? t.footer.failed : undefined }
  if (view.trial?.otherLevel && view.trial.otherLevel > view.level) return { news: t.footer.slowed }
  const waitsForPad = usesPad && view.phase !== 'playing' && !view.isHome && !view.autopilot
  return waitsForPad ? { keys: t.footer.padStage } : free.footer(state)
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
  Scores: () => (
    <>
      <StageScores />
      <StartLine />
      <NewTwists />
    </>
  ),
  Controls,
  cards: {
    home: ({ view, t }) => ({ hint: t.prompts.goOn, detail: view.stage!.name, isName: true }),
    // Nothing covers a stage that is being studied.
    ready: () => undefined,
    paused: free.cards.paused,
    over: () => ({ Buttons: OverCard }),
  },
  footer,
  announcements: (state) => [phaseIn(state), state.t.setup.foodCount(state.view.snakes[0].meals)],
}
