import type { Showing } from '../play/view'
import { medalFor, medalMaze } from '../records/medals'
import type { Messages } from './en'

export interface GameOverWords {
  title: string
  message: string
  detail: string
}

export function describeMedal(view: Showing, t: Messages): string | undefined {
  const maze = medalMaze(view)
  const medal = maze && medalFor(maze, view.snakes[0].cells.length)
  return medal && t.medals[medal]
}

export function describeGameOver(view: Showing, isRecord: boolean, t: Messages): GameOverWords {
  const { outcome, snakes, assist } = view
  const lost = outcome?.type === 'lost'
  const lines = [
    t.dialog.score(snakes[0].score),
    lost ? t.causes[outcome.cause] : t.dialog.filled,
    isRecord && t.prompts.record,
    describeMedal(view, t),
    assist && t.assisted[assist],
  ]
  return {
    title: lost ? t.dialog.lostTitle : t.dialog.wonTitle,
    message: lost ? t.dialog.lost : t.dialog.won,
    detail: lines.filter(Boolean).join('\n'),
  }
}
