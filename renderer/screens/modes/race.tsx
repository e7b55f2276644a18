import { isRacedForTime } from '../../../shared/rules/setup'
import { dayLabel, describeResult } from '../../../shared/wording/names'
import type { State } from '../../state/store'
import { useApp } from '../../state/use-app'
import { daily } from './daily'
import { free, headingWith } from './free'
import type { CardWords, ModePage } from './mode-page'
import { sprint } from './sprint'

/** The page of the mode whose board is being raced on. */
const pageOfBoard = ({ view }: State): ModePage => (view.daily ? daily : view.setup.sprint ? sprint : free)

function Scores() {
  const BoardScores = useApp((state) => pageOfBoard(state).Scores)
  return (
    <>
      <BoardScores />
      <Splits />
    </>
  )
}

/** How far ahead the player was at so many foods. */
function Splits() {
  const { splits, language, t } = useApp(({ view, language, t }) => ({ splits: view.ghost?.splits, language, t }))
  if (!splits?.length) return null
  function verdictOf(aheadMs?: number): string {
    if (!aheadMs) return aheadMs === 0 ? t.splits.level : t.splits.beyond
    const seconds = (Math.abs(aheadMs) / 1000).toLocaleString(language, {
      minimumFractionDigits: 1,
      maximumFractionDigits: 1,
    })
    return t.splits[aheadMs < 0 ? 'behind' : 'ahead'](seconds)
  }
  return (
    <ul class="splits">
      {splits.map(({ foods, aheadMs }) => (
        <li class={aheadMs !== undefined && aheadMs < 0 ? undefined : 'ahead'}>
          <span>{t.setup.foodCount(foods)}</span> {verdictOf(aheadMs)}
        </li>
      ))}
    </ul>
  )
}

function readyCard(state: State): CardWords {
  const { view, language, t } = state
  const { setup, ghost } = view
  const target = isRacedForTime(setup) ? ghost!.finalMs : ghost!.finalScore
  const detail = [
    ghost!.owner && t.race.against(ghost!.owner),
    target !== undefined && t.race.target(describeResult(setup, target)),
    ghost!.assist && t.race.ghostHad[ghost!.assist],
    view.daily && (view.isLate ? t.race.countsAsLateDaily(dayLabel(view.daily, language)) : t.race.countsAsDaily),
  ]
  return { hint: t.prompts.ready, title: t.prompts.race, detail: detail.filter(Boolean).join(' ') }
}

export const race: ModePage = {
  ...free,
  heading: (state) => headingWith(state.t.occasions.race, state),
  Scores,
  cards: { ...free.cards, ready: readyCard },
  footer: (state) => (state.view.daily || state.view.setup.sprint ? daily : sprint).footer(state),
}
