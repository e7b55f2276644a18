import type { Entry, Records } from '../formats/records'
import type { Run } from '../play/run'
import { winnerOf } from '../rules/game'
import { medalMaze } from './medals'
import { afterDailyGame } from './streak'
import { isOwnGame, isRecordWorthy, recentOf, tablesOf } from './tables'

export function entryFor(id: string, { game, recording }: Run, endedAt: number, daily?: string): Entry {
  const { setup, slowestLevel, playMs, outcome } = game
  const [{ score, length, meals }] = game.snakes
  return {
    id,
    setup,
    slowestLevel,
    score,
    length,
    meals,
    playMs,
    won: outcome?.type === 'won',
    winner: winnerOf(game),
    endedAt,
    assist: recording.assist,
    daily,
  }
}

/** The records with one more game in them, less any game that is now in no table and not recent. */
export function enterGame(records: Records, entry: Entry): Records {
  const entries = [...records.entries, entry]
  const kept = new Set([...[...tablesOf(entries).values()].flat(), ...recentOf(entries)])
  const { games, meals, playMs, wins } = records.totals
  const maze = medalMaze(entry)
  return {
    entries: entries.filter((entry) => kept.has(entry)),
    mazeLengths: {
      ...records.mazeLengths,
      ...(maze && { [maze]: Math.max(entry.length, records.mazeLengths[maze] ?? 0) }),
    },
    totals: !isOwnGame(entry)
      ? records.totals
      : { games: games + 1, meals: meals + entry.meals, playMs: playMs + entry.playMs, wins: wins + Number(entry.won) },
    daily: entry.daily && isRecordWorthy(entry) ? afterDailyGame(records, entry.daily, entry.score) : records.daily,
  }
}
