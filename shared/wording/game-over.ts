import type { AttemptView, OccasionView, Standing } from '../contract/view'
import type { Messages } from '../messages/en'
import type { PlayView } from '../play/board-view'
import { medalFor, medalMaze } from '../records/medals'
import { clockTime, nameOfPlayer } from './names'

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

function describeRank({ rank, rival, isRecord }: Standing, score: number, t: Messages): string | undefined {
  if (isRecord) return rival === undefined ? t.prompts.record : t.results.recordBy(score - rival)
  if (rival === undefined) return undefined
  if (rival === score) return t.results.equalsBest
  return rank ? t.results.ranked(rank, rival - score) : t.results.unranked(rival - score)
}

/** What a finished game achieved: its place in the records, a medal, the result of a race. */
export function describeFeats(view: PlayView & { standing?: Standing }, t: Messages): string[] {
  const [{ cells, score }] = view.snakes
  const maze = medalMaze(view)
  const medal = maze && medalFor(maze, cells.length)
  const lead = view.ghost && score - view.ghost.finalScore
  const race =
    lead === undefined ? undefined : lead > 0 ? t.race.won(lead) : lead < 0 ? t.race.lost(-lead) : t.race.tied
  const rank = view.assist ? t.assisted[view.assist] : view.standing && describeRank(view.standing, score, t)
  return [rank, medal && t.medals[medal], race].filter((feat) => typeof feat === 'string')
}

export function describeGameOver(view: AttemptView, t: Messages): GameOverWords {
  const { outcome, snakes, playMs } = view
  if (view.match) {
    const rounds = view.match.wins.map((wins, player) => t.match.roundsWon(nameOfPlayer(view.setup, player, t), wins))
    return { title: t.match.over, message: describeEnd(view, t), detail: rounds.join('\n') }
  }
  const lost = outcome?.type === 'lost'
  const lines = [
    lost ? t.causes[outcome.cause] : t.dialog.filled,
    '',
    t.dialog.score(snakes[0].score),
    `${t.records.length} ${snakes[0].cells.length} · ${t.records.time} ${clockTime(playMs)}`,
    ...describeFeats(view, t).map((feat, index) => (index === 0 && view.standing.isRecord ? `★ ${feat}` : feat)),
  ]
  return {
    title: lost ? t.dialog.lostTitle : t.dialog.wonTitle,
    message: lost ? t.dialog.lost : t.dialog.won,
    detail: lines.join('\n'),
  }
}
