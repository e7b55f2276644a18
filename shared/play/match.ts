export const ROUNDS_TO_WIN = 3
/** How long the end of a round is on show before the next is laid out. */
export const INTERMISSION_MS = 2200

/** `winner` is null for a draw, and undefined while the round is undecided. */
export const winsAfter = (wins: number[], winner?: number | null): number[] =>
  wins.map((count, player) => count + Number(player === winner))

export function championOf(wins: number[]): number | undefined {
  const champion = wins.findIndex((count) => count >= ROUNDS_TO_WIN)
  return champion < 0 ? undefined : champion
}
