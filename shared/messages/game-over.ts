import type { Showing } from '../play/view'
import type { Messages } from './en'

export interface GameOverWords {
  title: string
  message: string
  detail: string
}

export function describeGameOver({ outcome, snakes, assist }: Showing, isRecord: boolean, t: Messages): GameOverWords {
  const lost = outcome?.type === 'lost'
  const lines = [
    t.dialog.score(snakes[0].score),
    lost ? t.causes[outcome.cause] : t.dialog.filled,
    isRecord && t.prompts.record,
    assist && t.assisted[assist],
  ]
  return {
    title: lost ? t.dialog.lostTitle : t.dialog.wonTitle,
    message: lost ? t.dialog.lost : t.dialog.won,
    detail: lines.filter(Boolean).join('\n'),
  }
}
