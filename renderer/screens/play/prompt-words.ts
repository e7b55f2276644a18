import { ROUNDS_TO_WIN } from '../../../shared/play/match'
import { streakOn } from '../../../shared/records/days'
import { hasComebacks } from '../../../shared/rules/contests'
import { isVersus, isPuzzle } from '../../../shared/rules/game'
import { isRacedForTime } from '../../../shared/rules/setup'
import { nameOfDaily } from '../../../shared/wording/daily'
import { describeEnd, describeFeats, resultIn } from '../../../shared/wording/game-over'
import { dayLabel, describeKind, describeResult, describeSprint } from '../../../shared/wording/names'
import { describeRemark } from '../../../shared/wording/remarks'
import type { State } from '../../state/store'
import { isUnderWay, tallyOf } from './tally'

/** What the card on the board says. `buttons` names the set of buttons under the words. */
export interface PromptWords {
  title?: string
  score?: string
  isRecord?: boolean
  /** A line of fact under the title. */
  detail?: string
  /** What to press. */
  hint?: string
  remark?: string
  buttons?: 'paused' | 'over' | 'replayOver' | 'stage'
  isCountingDown?: boolean
}

const startHint = ({ view, t }: State): string =>
  !isVersus(view) ? t.prompts.ready : view.setup.players.includes('human') ? t.match.pressToStart : t.match.botsOnly

function onHome(state: State): PromptWords {
  const { view, language, t } = state
  if (view.stage) return { hint: t.prompts.goOn, detail: view.stage.name }
  const kind = [view.daily && t.daily.of(dayLabel(view.daily, language)), describeKind(view, t)]
    .filter(Boolean)
    .join(' · ')
  return !isUnderWay(view)
    ? { hint: view.setup.players.includes('human') ? t.prompts.ready : t.match.botsOnly, detail: kind }
    : {
        hint: t.prompts.goOn,
        detail: `${kind} · ${tallyOf(view) ?? t.dialog.score(view.snakes[0].score)}`,
      }
}

function whenReady(state: State): PromptWords {
  const { view, records, language, t } = state
  const hint = startHint(state)
  if (view.match)
    return {
      title: view.match.wins.includes(ROUNDS_TO_WIN - 1) ? t.match.matchPoint : t.match.firstTo(ROUNDS_TO_WIN),
      detail: view.match.wins.some(Boolean) ? view.match.wins.join(' – ') : undefined,
      hint,
    }
  const { setup, ghost } = view
  if (hasComebacks(setup)) return { title: t.contests[setup.contest].name, hint }
  if (ghost) {
    const target = isRacedForTime(setup) ? ghost.finalMs : ghost.finalScore
    const detail = [
      target !== undefined && t.race.target(describeResult(setup, target)),
      ghost.assist && t.race.ghostHad[ghost.assist],
      view.daily && (view.isLate ? t.race.countsAsLateDaily(dayLabel(view.daily, language)) : t.race.countsAsDaily),
    ]
      .filter(Boolean)
      .join(' ')
    return { title: t.prompts.race, detail, hint }
  }
  if (view.daily) {
    const streak = view.isLate ? t.daily.pastDay : t.daily.streak(streakOn(records.days, view.today))
    return {
      title: nameOfDaily(view.daily, t),
      detail: [setup.sprint && describeSprint(setup.sprint, t), streak].filter(Boolean).join(' · '),
      hint,
    }
  }
  return { title: setup.sprint ? describeSprint(setup.sprint, t) : undefined, hint }
}

function whenOver({ view, t }: State): PromptWords {
  const { match, outcome, snakes } = view
  if (view.stage) return { buttons: 'stage' }
  if (hasComebacks(view.setup)) {
    const detail = view.setup.players
      .map((_, seat) => snakes[seat].meals)
      .join(view.setup.contest === 'team' ? ' + ' : ' – ')
    return { title: outcome?.type === 'lost' ? t.causes[outcome.cause] : describeEnd(view, t), detail, buttons: 'over' }
  }
  if (!match) {
    const result = resultIn(view)
    const title = outcome?.type === 'lost' ? t.causes[outcome.cause] : describeEnd(view, t)
    const feats = describeFeats(view, t)
    const isRecord = view.standing?.isRecord
    return {
      title: isRecord ? feats.shift() : title,
      score: result === undefined ? undefined : describeResult(view.setup, result),
      isRecord,
      detail: feats.join(' '),
      buttons: 'over',
    }
  }
  const words = { title: describeEnd(view, t), detail: match.wins.join(' – ') }
  if (match.champion !== undefined) return { ...words, buttons: 'over' }
  return {
    ...words,
    hint: snakes.filter((snake) => snake.alive && !snake.isMirrored).length > 1 ? t.match.longestBot : undefined,
  }
}

export function promptWords(state: State): PromptWords | undefined {
  const { view, desktop, language, t } = state
  // The Game Over dialog says it all, and would get the keys that a card names.
  if (view.panel || view.loading !== undefined || desktop.dialog) return undefined
  // A paused replay is being studied, so nothing covers it.
  if (view.replay) {
    const detail = view.outcome?.type === 'round' ? describeEnd(view, t) : undefined
    return view.phase === 'over' ? { title: t.replay.end, detail, buttons: 'replayOver' } : undefined
  }
  if (view.isHome) return onHome(state)
  // Nothing covers a stage that is being studied.
  if (view.stage && (view.phase === 'ready' || (isPuzzle(view) && view.phase !== 'over'))) return undefined
  if (view.resuming) return { title: t.prompts.resuming, isCountingDown: true }
  const remark = view.remark && describeRemark(view.remark, t)
  switch (view.phase) {
    case 'ready':
      // Among the name tags there is no room for it.
      return { ...whenReady(state), remark: isVersus(view) ? undefined : remark }
    case 'paused': {
      const detail = view.assist ? t.assisted[view.assist] : view.daily && t.daily.of(dayLabel(view.daily, language))
      return { title: t.phases.paused, detail, remark, buttons: 'paused' }
    }
    case 'playing':
      return undefined
    case 'over':
      return whenOver(state)
  }
}
