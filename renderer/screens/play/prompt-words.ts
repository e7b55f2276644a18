import { ARROWS } from '../../../shared/controls/keys'
import { ROUNDS_TO_WIN } from '../../../shared/play/match'
import { streakOn } from '../../../shared/records/days'
import { OPPOSITE } from '../../../shared/rules/board'
import { describeEnd, describeFeats } from '../../../shared/wording/game-over'
import { dayLabel, describeKind } from '../../../shared/wording/names'
import type { State } from '../../state/store'

export interface PromptWords {
  title: string
  /** A line of fact under the title. */
  detail?: string
  /** What to press. */
  hint?: string
}

function whenReady({ view, records, t, language }: State): PromptWords {
  if (view.match) {
    const hint = view.setup.players.includes('human') ? t.match.pressToStart : t.match.botsOnly
    return {
      title: t.match.firstTo(ROUNDS_TO_WIN),
      detail: view.match.wins.some(Boolean) ? view.match.wins.join(' – ') : undefined,
      hint,
    }
  }
  const intoNeck = ARROWS[OPPOSITE[view.snakes[0].heading]]
  const starters = Object.values(ARROWS).filter((arrow) => arrow !== intoNeck)
  const hint = t.prompts.ready.replace('{start}', starters.map((arrow) => `{${arrow}}`).join(''))
  if (view.ghost) {
    const detail = [t.race.target(view.ghost.finalScore), view.daily && t.race.countsAsDaily].filter(Boolean).join(' ')
    return { title: t.prompts.race, detail, hint }
  }
  if (view.daily)
    return {
      title: t.daily.of(dayLabel(view.daily, language)),
      detail: `${describeKind(view, t)} · ${t.daily.streak(streakOn(records.days, view.daily))}`,
      hint,
    }
  const { maze, twists, foodCount } = view.setup
  const isPlain = !maze && twists.length === 0 && foodCount === 1
  return {
    title: t.phases.ready,
    detail: isPlain ? undefined : describeKind(view, t),
    hint,
  }
}

function whenOver({ view, t }: State): PromptWords {
  const title = describeEnd(view, t)
  if (view.match) {
    const whyItEnded = view.snakes.filter((snake) => snake.alive).length > 1 ? t.match.longestBot : undefined
    return {
      title,
      detail: view.match.wins.join(' – '),
      hint: view.match.champion === undefined ? whyItEnded : t.match.over,
    }
  }
  return {
    title,
    detail: describeFeats(view, t).join(' '),
    hint: t.prompts.over,
  }
}

export function promptWords(state: State): PromptWords | undefined {
  const { view, t } = state
  // A paused replay is being studied, so nothing covers it.
  if (view.replay)
    return view.phase === 'over'
      ? {
          title: t.replay.end,
          detail: view.outcome?.type === 'round' ? describeEnd(view, t) : undefined,
          hint: t.replay.endHint,
        }
      : undefined
  switch (view.phase) {
    case 'ready':
      return whenReady(state)
    case 'paused':
      return {
        title: t.phases.paused,
        detail: view.assist ? t.assisted[view.assist] : view.daily && t.daily.of(dayLabel(view.daily, state.language)),
        hint: view.match ? t.match.paused : t.prompts.paused,
      }
    case 'playing':
      return view.resuming ? { title: t.prompts.resuming } : undefined
    case 'over':
      return whenOver(state)
  }
}
