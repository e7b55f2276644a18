// The boards on which a bot is tried out.
import { changeSetup, DEFAULT_SETUP, type PlayerKind, type Seat, type Setup } from '../rules/setup'

export const CLASSIC_BOARD: Setup = { ...DEFAULT_SETUP, width: 20, height: 20 }

/** Against one of the game's bots, or one of the player's. */
export const duelWith = (rival: Exclude<PlayerKind, 'human'>, seats: Seat[] = []): Setup =>
  changeSetup(CLASSIC_BOARD, { players: ['own', rival], seats, foodCount: 3 })

export const LAB_BOARDS = {
  classic: CLASSIC_BOARD,
  small: { ...CLASSIC_BOARD, width: 10, height: 10 },
  wrap: { ...CLASSIC_BOARD, rules: 'wrap' },
  maze: changeSetup(CLASSIC_BOARD, { maze: 'courtyard' }),
  weak: duelWith('weak'),
  medium: duelWith('medium'),
  strong: duelWith('strong'),
} satisfies Record<string, Setup>

export type LabBoard = keyof typeof LAB_BOARDS
export const LAB_BOARD_NAMES = Object.keys(LAB_BOARDS) as LabBoard[]
