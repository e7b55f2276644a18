import type { AttemptView, OccasionView, Standing } from '../contract/view'
import type { Messages } from '../messages/en'
import type { PlayView } from '../play/board-view'
import { medalFor, medalMaze } from '../records/medals'
import { nameOfPlayer } from './names'

export interface GameOverWords {
  title: string
  message: string
  detail: string
}

/** The headline for a game, a round or a match that is over. */
export function describeEnd({ outcome, match, setup }: PlayView & OccasionView, t: Messages): string {
  if (outcome?.type !== 'round') return outcome?.type === 'won' ? t.prompts.won : t.phases.over
  if (outcome.winner === null) return t.match.draw
  const name = nameOfPlayer(setup, outcome.winner, t)
  return match?.champion === undefined ? t.match.takesRound(name) : t.match.takesMatch(name)
}

/** What a finished game achieved: a record, a medal, the result of a race. */
export function describeFeats(view: PlayView & { standing?: Standing }, t: Messages): string[] {
  const [{ cells, score }] = view.snakes
  const maze = medalMaze(view)
  const medal = maze && medalFor(maze, cells.length)
  const lead = view.ghost && score - view.ghost.finalScore
  const race =
    lead === undefined ? undefined : lead > 0 ? t.race.won(lead) : lead < 0 ? t.race.lost(-lead) : t.race.tied
  return [view.standing?.isRecord && t.prompts.record, medal && t.medals[medal], race].filter(
    (feat) => typeof feat === 'string',
  )
}

export function describeGameOver(view: AttemptView, t: Messages): GameOverWords {
  const { outcome, snakes, assist } = view
  if (view.match) {
    const rounds = view.match.wins.map((wins, player) => t.match.roundsWon(nameOfPlayer(view.setup, player, t), wins))
    return { title: t.dialog.lostTitle, message: describeEnd(view, t), detail: rounds.join('\n') }
  }
  const lost = outcome?.type === 'lost'
  const lines = [
    t.dialog.score(snakes[0].score),
    lost ? t.causes[outcome.cause] : t.dialog.filled,
    ...describeFeats(view, t),
    assist && t.assisted[assist],
  ]
  return {
    title: lost ? t.dialog.lostTitle : t.dialog.wonTitle,
    message: lost ? t.dialog.lost : t.dialog.won,
    detail: lines.filter(Boolean).join('\n'),
  }
}
