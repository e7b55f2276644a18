import type { GameView } from '../play/view'
import type { Messages } from './en'

export interface GameOverWords {
  title: string
  message: string
  detail: string
}

export function describeGameOver({ outcome, snakes }: GameView, t: Messages): GameOverWords {
  const score = t.dialog.score(snakes[0].score)
  return outcome?.type === 'lost'
    ? { title: t.dialog.lostTitle, message: t.dialog.lost, detail: `${score}\n${t.causes[outcome.cause]}` }
    : { title: t.dialog.wonTitle, message: t.dialog.won, detail: `${score}\n${t.dialog.filled}` }
}
