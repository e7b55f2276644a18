import { orderOf } from '../../../shared/stages/endless/grades'
import { endsChapter } from '../../../shared/stages/open-stages'
import { dayLabel } from '../../../shared/wording/names'
import { nameOfOrder, placeOfPuzzle } from '../../../shared/wording/puzzles'
import { send } from '../../state/bridge'
import { useApp, useMessages } from '../../state/use-app'
import { useModule } from '../../state/use-module'
import { Button, CommandButton } from '../../widgets/buttons'
import { Hint } from '../../widgets/with-keys'
import { adviceIn } from '../play/advice'
import type { ModePage } from './mode-page'
import { stage } from './stage'
import { StageCard } from './stage/card'
import { AuthorButton, StageExit } from './stage/controls'
import { StageScores } from './stage/scores'

const loadChapterMoment = () => import('../story/chapter-moment')

/** It stands under the buttons, so that they keep their places as it comes and goes. */
function Advice() {
  const advice = useApp(adviceIn)
  if (!advice) return null
  return (
    <div class="advice">
      <Hint text={advice} />
    </div>
  )
}

/** Quick clicks stop at the start, as a held key does. */
const stepBack = ({ detail: clicks }: MouseEvent): void => send({ type: 'rewind', isHeld: clicks > 1, isWhole: true })

function Controls() {
  const t = useMessages()
  const isEndless = useApp(({ view: { trial } }) => trial && orderOf(trial.id) && !orderOf(trial.id)!.date)
  return (
    <>
      <CommandButton name="rewind" icon="rewind" label={t.stage.undo} repeats onClick={stepBack} />
      <CommandButton name="hint" icon="hint" />
      <CommandButton name="restart" icon="restart" />
      {isEndless && <Button icon="play" label={t.puzzles.skip} onClick={() => send({ type: 'nextStage' })} />}
      <AuthorButton label={t.workshop.showSolution} />
      <Advice />
    </>
  )
}

/** The moment after the clear that finishes a chapter, or after the last puzzle's first. It is loaded only then. */
function ChapterEnding() {
  const id = useApp(({ view: { trial, outcome, starsBefore }, progress }) =>
    trial && outcome && starsBefore === 0 && endsChapter(trial.id, progress) ? trial.id : undefined,
  )
  const art = useModule(loadChapterMoment, id !== undefined)
  return id && art ? <art.ChapterMoment id={id} /> : null
}

const OverCard = () => <StageCard wonTitle={useMessages().stage.solved} />

export const puzzle: ModePage = {
  heading({ view: { stage, trial }, language, t }) {
    const order = trial && orderOf(trial.id)
    if (!order) return { title: stage!.name, kind: (trial && placeOfPuzzle(trial.id, t)) ?? '', isName: true }
    const grade = t.puzzles.grades[order.grade]
    return order.date
      ? { title: t.puzzles.daily, kind: `${dayLabel(order.date, language)} · ${grade}`, isName: true }
      : { title: nameOfOrder(order, t), kind: t.puzzles.endless, isName: true }
  },
  Overlay: ChapterEnding,
  Scores: StageScores,
  Controls,
  Exit: StageExit,
  cards: { ...stage.cards, over: () => ({ Buttons: OverCard }) },
  footer(state) {
    const { view, usesPad, t } = state
    const hasNews = view.phase === 'over' || (view.phase === 'ready' && view.remark)
    return hasNews ? stage.footer(state) : { keys: usesPad ? t.footer.padPuzzle : t.footer.puzzle }
  },
  announcements: stage.announcements,
}
