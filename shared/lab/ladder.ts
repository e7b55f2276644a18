// Plays one bot against the game's own, and against the player's others.
import { startRun } from '../play/run'
import { duelWith } from './boards'
import type { Bot, LadderRow } from './bot'
import { playGame, type PlayedGame } from './play'
import type { Sandbox } from './sandbox'

const STRENGTHS = ['weak', 'medium', 'strong'] as const
/** The same for every ladder, so that two versions of a bot can be compared. */
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]

export const gamesInLadder = (others: Bot[]): number => (STRENGTHS.length + others.length) * SEEDS.length

/** A fault loses that game. A bot that cannot even make its first move has no ladder, and that game is given instead. */
export async function playLadder(
  { source }: Bot,
  others: Bot[],
  sandboxes: [own: Sandbox, rivals: Sandbox],
  onGame: (done: number) => void,
): Promise<LadderRow[] | PlayedGame> {
  const own = { sandbox: sandboxes[0], source }
  const pairings = [
    ...STRENGTHS.map((rival) => ({ row: { rival }, setup: duelWith(rival), contestants: [own] })),
    ...others.map(({ id, name, source }) => ({
      row: { rival: id, name },
      setup: duelWith('own'),
      contestants: [own, { sandbox: sandboxes[1], source }],
    })),
  ]
  const rows: LadderRow[] = []
  for (const { row, setup, contestants } of pairings) {
    const tally: Omit<LadderRow, 'rival'> = { wins: 0, draws: 0, losses: 0 }
    for (const [index, seed] of SEEDS.entries()) {
      const game = await playGame(startRun({ ...setup, seed }), contestants)
      const { type } = game.ending
      if (type === 'fault' && game.turns.length === 1) return game
      tally[type === 'won' ? 'wins' : type === 'drawn' ? 'draws' : 'losses']++
      if (type !== 'won' && type !== 'drawn') tally.lostSeed ??= seed
      onGame(rows.length * SEEDS.length + index + 1)
    }
    rows.push({ ...row, ...tally })
  }
  return rows
}
