import { measureOf } from '../../../shared/play/measure'
import { medalOf } from '../../../shared/play/medal-targets'
import { streakOn } from '../../../shared/records/days'
import { MEDALS } from '../../../shared/rules/mazes/maze'
import { isRacedForTime } from '../../../shared/rules/setup'
import { nameOfDaily } from '../../../shared/wording/daily'
import { dayLabel } from '../../../shared/wording/names'
import type { State } from '../../state/store'
import { useApp, useMessages } from '../../state/use-app'
import { MedalArt } from '../../widgets/art'
import { Stat } from '../../widgets/stat'
import { free, withKeyReplaced } from './free'
import type { CardWords, ModePage } from './mode-page'
import { sprint, SprintScores, SprintSplits } from './sprint'

/** The day's medals. Once gold is won, the bot's own result is left to beat. */
function DailyTargets() {
  const t = useMessages()
  const { marks, setup, day, medal } = useApp(({ view, records }) => ({
    marks: view.marks,
    setup: view.setup,
    day: records.days[view.daily ?? ''],
    medal: view.marks && !view.assist ? medalOf(view, view.marks) : undefined,
  }))
  if (useApp(({ view }) => view.waits)) return null
  const won = Math.max(...[medal, day?.medal].map((other) => MEDALS.indexOf(other!)))
  const showsBot = marks && MEDALS[won] === 'gold'
  return (
    <div class="marks">
      {MEDALS.slice(showsBot ? -1 : 0).map((other) => (
        <span>
          <MedalArt medal={other} isWon={MEDALS.indexOf(other) <= won} label={t.medalNames[other]} />
          <b>{marks ? (isRacedForTime(setup) ? t.stage.seconds(marks[other] / 1000) : marks[other]) : '…'}</b>
        </span>
      ))}
      {showsBot && <Stat name={t.daily.bot} value={measureOf(setup).format(marks.bot)} />}
    </div>
  )
}

/** A daily game that was begun in 1.0.0 is no sprint. */
function Scores() {
  if (!useApp(({ view }) => view.setup.sprint)) return <free.Scores />
  return (
    <SprintScores>
      <DailyTargets />
      <SprintSplits />
    </SprintScores>
  )
}

function readyCard(state: State): CardWords {
  const { view, records, t } = state
  const streak = view.isLate ? t.daily.pastDay : t.daily.streak(streakOn(records.days, view.today))
  return {
    ...sprint.cards.ready(state),
    detail: streak,
  }
}

export const daily: ModePage = {
  ...free,
  heading(state) {
    const { view, language, t } = state
    const name = view.setup.sprint ? nameOfDaily(view.daily!, t) : t.occasions.daily
    return { title: name, kind: dayLabel(view.daily!, language) }
  },
  Scores,
  cards: { ...free.cards, ready: readyCard },
  footer(state) {
    const words = sprint.footer(state)
    return state.view.isHome ? words : withKeyReplaced(words, '{newGame}', state.t.footer.nextAttempt)
  },
}
