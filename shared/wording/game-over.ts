import type { CurrentGameView, Standing } from '../contract/view'
import type { Messages } from '../messages/en'
import type { ModeDetails } from '../modes/mode'
import type { PlayView } from '../play/board-view'
import { measureOf } from '../play/measure'
import { medalOf } from '../play/medal-targets'
import { medalFor, medalMaze } from '../records/medals'
import { resultOf } from '../records/tables'
import { isVersus } from '../rules/game'
import type { Medal } from '../rules/mazes/maze'
import { isRacedForTime, type Setup } from '../rules/setup'
import { nameOfDaily } from './daily'
import { describeExpedition } from './expedition'
import { describeResult, goalWords, nameOfPlayer } from './names'

export interface GameOverWords {
  title: string
  message: string
  detail: string
}

/** The headline for a game, a round or a match that is over. */
export function describeEnd(view: PlayView & ModeDetails, t: Messages): string {
  const { outcome, match, setup } = view
  if (outcome?.type === 'won' && setup.contest === 'team') return t.match.teamWins
  if (outcome?.type === 'won') return isWin(view) ? goalWords(setup, t).headline : t.sprint.finished
  if (outcome?.type !== 'round') return t.phases.over
  if (outcome.winner === null) return t.match.draw
  const name = nameOfPlayer(setup, outcome.winner, t)
  if (setup.contest === 'feast') return t.match.takesFeast(name)
  return match?.champion === undefined ? t.match.takesRound(name) : t.match.takesMatch(name)
}

/** The figure that the game is ranked by. Undefined for a race for time that did not reach its goal. */
export function resultIn({ setup, snakes, playMs, outcome }: PlayView): number | undefined {
  const hasResult = measureOf(setup).hasResult(outcome?.type === 'won')
  return hasResult ? resultOf({ setup, playMs, score: snakes[0].score }) : undefined
}

function describeRank(
  { rank, rival, isRecord }: Standing,
  setup: Setup,
  result: number,
  t: Messages,
): string | undefined {
  if (rival === undefined) return undefined
  const gap = describeResult(setup, Math.abs(result - rival))
  if (isRecord) return t.results.recordBy(gap)
  if (rival === result) return t.results.equalsBest
  return rank ? t.results.ranked(rank, gap) : t.results.unranked(gap)
}

/** By how much the game has beaten its ghost, in points or in ms. Undefined where there are not two results to compare. */
function leadOverGhost(view: PlayView): number | undefined {
  const [{ ghost, setup }, result] = [view, resultIn(view)]
  const { sign, hasResult } = measureOf(setup)
  if (!ghost || view.stage || result === undefined || !hasResult(ghost.finalMs !== undefined)) return undefined
  return sign * (result - resultOf({ setup, score: ghost.finalScore, playMs: ghost.finalMs ?? 0 }))
}

/** True if the game reached its goal, and did better than its ghost if it has one. */
const isWin = (view: PlayView): boolean => view.outcome?.type === 'won' && (leadOverGhost(view) ?? 1) > 0

function describeRace(view: PlayView, t: Messages): string | undefined {
  const lead = leadOverGhost(view)
  if (lead === undefined) return undefined
  const { owner, assist } = view.ghost!
  const verdict =
    lead === 0
      ? t.race.tied(owner)
      : t.race[lead > 0 ? 'won' : 'lost'](describeResult(view.setup, Math.abs(lead)), owner)
  return assist ? `${verdict} ${t.race.ghostHad[assist]}` : verdict
}

/** Undefined if the game plays for no medal, and null if it has won none. */
function medalIn(view: PlayView & Partial<CurrentGameView>): Medal | null | undefined {
  if (view.marks) return (view.assist ? undefined : medalOf(view, view.marks)) ?? null
  const maze = medalMaze(view)
  return maze ? (medalFor(maze, view.snakes[0].greatestLength) ?? null) : undefined
}

/** A trophy is for beating an earlier best, and where there are medals it takes at least bronze. */
export const earnsTrophy = (view: PlayView & Partial<CurrentGameView>): boolean =>
  view.standing?.hasBeatenBest === true && medalIn(view) !== null

/** What a finished game achieved: its place in the records, a medal, the result of a race. */
export function describeFeats(view: PlayView & Partial<CurrentGameView>, t: Messages): string[] {
  const { setup, assist, standing } = view
  const result = resultIn(view)
  if (result === undefined) return [t.sprint.reached(view.snakes[0].meals, view.headway!.target)]
  const medal = medalIn(view)
  const rank = assist ? t.assisted[assist] : standing && describeRank(standing, setup, result, t)
  return [rank, medal && t.medals[medal], describeRace(view, t)].filter((feat) => typeof feat === 'string')
}

function describeContest(view: CurrentGameView, t: Messages, standings: string[]): GameOverWords {
  const { setup, snakes, match, outcome } = view
  const lines = setup.players.map((_, player) => {
    const name = nameOfPlayer(setup, player, t)
    return match ? t.match.roundsWon(name, match.wins[player]) : t.match.eaten(name, snakes[player].meals)
  })
  if (setup.contest === 'team') lines.unshift(t.sprint.reached(view.headway!.value, view.headway!.target), '')
  if (standings.length > 0) lines.push('', t.household.allTime, ...standings)
  const message = outcome?.type === 'lost' ? t.causes[outcome.cause] : describeEnd(view, t)
  return { title: match ? t.match.over : t.contests[setup.contest].name, message, detail: lines.join('\n') }
}

export const labelOfAgain = ({ match }: ModeDetails, t: Messages): string =>
  match ? t.match.rematch : t.dialog.playAgain

/** `standings` are those between the players of a contest. */
export function describeGameOver(view: CurrentGameView, t: Messages, standings: string[] = []): GameOverWords {
  if (isVersus(view)) return describeContest(view, t, standings)
  const { setup, outcome, snakes, playMs, daily, marks, expedition } = view
  const goal = goalWords(setup, t)
  const lost = outcome?.type === 'lost'
  const lines = [
    ...(daily && marks ? [nameOfDaily(daily, t)] : []),
    lost ? t.causes[outcome.cause] : goal.detail,
    ...(expedition ? describeExpedition(view, expedition, t) : []),
    '',
    ...(isRacedForTime(setup) ? [] : [t.dialog.score(snakes[0].score)]),
    `${t.records.length} ${expedition?.length ?? snakes[0].cells.length} · ${t.records.time} ${measureOf(setup).formatPlayTime(playMs)}`,
    ...describeFeats(view, t).map((feat, index) => (index === 0 && earnsTrophy(view) ? `★ ${feat}` : feat)),
  ]
  return {
    title: isWin(view) ? t.dialog.wonTitle : lost ? t.dialog.lostTitle : t.sprint.finished,
    message: lost ? t.dialog.lost : isWin(view) ? goal.message : t.sprint.finished,
    detail: lines.join('\n'),
  }
}
