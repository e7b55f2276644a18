import type { Setup } from '../rules/setup'

export const ROUNDS_TO_WIN = 3
/** How long the end of a round is on show before the next is laid out. */
export const INTERMISSION_MS = 2200

/** `wins` may be empty in a first round. `winner` is null for a draw, and undefined while the round is undecided. */
export const winsAfter = ({ players }: Setup, wins: number[], winner?: number | null): number[] =>
  players.map((_, player) => (wins[player] ?? 0) + Number(player === winner))

export function championOf(wins: number[]): number | undefined {
  const champion = wins.findIndex((count) => count >= ROUNDS_TO_WIN)
  return champion < 0 ? undefined : champion
}
