import type { Messages } from '../../shared/messages/en'
import { measureOf } from '../../shared/play/measure'
import type { Bests } from '../../shared/players/bests'
import type { Entry } from '../../shared/records/records'
import { resultOf } from '../../shared/records/tables'
import { leadOver, starCount, type Best } from '../../shared/stages/progress'
import { describeResult } from '../../shared/wording/names'
import { send } from '../state/bridge'
import { useApp } from '../state/use-app'
import { Avatar } from './avatar'

/** How to rank and to show one sort of result. `lead` is positive if the first is the better. */
interface Ranking<Result> {
  lead: (a: Result, b: Result) => number
  describe: (result: Result, t: Messages) => string
}

export const BY_RESULT: Ranking<Entry> = {
  lead: (a, b) => measureOf(a.setup).sign * (resultOf(a) - resultOf(b)),
  describe: (entry) => describeResult(entry.setup, resultOf(entry)),
}

export const BY_STARS: Ranking<Best> = {
  lead: leadOver,
  describe: (best, t) => `★${starCount(best)} · ${t.stage.steps(best.steps)}`,
}

interface Props<Result> {
  ranking: Ranking<Result>
  /** The best of whoever is playing, and how to find that of another. */
  own: Result | undefined
  pick: (bests: Bests) => Result | undefined
  canBeRaced: boolean
}

/** Each player's best, with the household's first. Nothing is shown until someone else has one. */
export function HouseBests<Result extends { id: string }>({ ranking, own, pick, canBeRaced }: Props<Result>) {
  const { household, player, t } = useApp(({ household, player, t }) => ({ household, player, t }))
  const ranked = household.members
    .flatMap((member) => {
      const bests = household.bests[member.id]
      const result = member.id === player ? own : bests && pick(bests)
      return result && !member.isDeleted ? [{ member, result }] : []
    })
    .sort((a, b) => ranking.lead(b.result, a.result))
  if (ranked.every(({ member }) => member.id === player)) return null
  return (
    <section class="house-bests" aria-label={t.household.bests}>
      <h3>
        {t.household.bests} {canBeRaced && <small>{t.household.raceLine}</small>}
      </h3>
      <div class="scrolls" tabIndex={canBeRaced ? undefined : 0}>
        {ranked.map(({ member, result }) => {
          const figure = ranking.describe(result, t)
          const contents = (
            <>
              <Avatar outfit={member} />
              <b class="name">
                <bdi>{member.name}</bdi>
              </b>
              <small>{figure}</small>
            </>
          )
          const race = () => send({ type: 'race', id: result.id, player: member.id })
          return canBeRaced ? (
            <button aria-label={t.household.race(member.name, figure)} onClick={race}>
              {contents}
            </button>
          ) : (
            <p>{contents}</p>
          )
        })}
      </div>
    </section>
  )
}
