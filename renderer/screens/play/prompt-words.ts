import { ROUNDS_TO_WIN } from '../../../shared/play/match'
import { dailyStanding } from '../../../shared/records/streak'
import { describeEnd, describeFeats } from '../../../shared/wording/game-over'
import { describeKind } from '../../../shared/wording/names'
import type { State } from '../../state/store'

export interface PromptWords {
  title: string
  /** A line of fact under the title. */
  detail?: string
  /** What to press. */
  hint?: string
}

function whenReady({ view, records, t }: State): PromptWords {
  if (view.match) {
    const hint = view.setup.players.includes('human') ? t.match.pressToStart : t.match.botsOnly
    return {
      title: t.match.firstTo(ROUNDS_TO_WIN),
      detail: view.match.wins.some(Boolean) ? view.match.wins.join(' – ') : undefined,
      hint,
    }
  }
  const hint = t.prompts.ready
  if (view.daily)
    return {
      title: t.shortcuts.daily,
      detail: `${describeKind(view, t)} · ${t.daily.streak(dailyStanding(records, view.daily).streak)}`,
      hint,
    }
  if (view.ghost) return { title: t.prompts.race, detail: t.race.target(view.ghost.finalScore), hint }
  const { maze, twists, foodCount } = view.setup
  const isPlain = !maze && twists.length === 0 && foodCount === 1
  return {
    title: t.phases.ready,
    detail: isPlain ? undefined : describeKind(view, t),
    hint,
  }
}

function whenOver({ view, standing, t }: State): PromptWords {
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
    detail: describeFeats(view, standing.isRecord, t).join(' '),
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
        detail: view.assist && t.assisted[view.assist],
        hint: view.match ? t.match.paused : t.prompts.paused,
      }
    case 'playing':
      return view.resuming ? { title: t.prompts.resuming } : undefined
    case 'over':
      return whenOver(state)
  }
}
