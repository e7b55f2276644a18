// The command line of `npm run bot`.
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { LAB_BOARD_NAMES, type LabBoard } from '../shared/lab/boards'

export const USAGE = `Usage: npm run -s bot -- FILE [options]

  --games N         How many games to play (10)
  --seed S          The first game's seed; each next game has the next (1)
  --board NAME      ${LAB_BOARD_NAMES.join(', ')} (classic)
  --json            Print one JSON value in place of the table
  --logs            Print what the bot logs, to standard error
  --replays FOLDER  Write each game's replay there`

const MOST_GAMES = 100_000
const MOST_SEED = 2 ** 32 - 1

/** Its message is one sentence for whoever typed the command. */
export class UsageError extends Error {}

export interface BotOptions {
  file: string
  games: number
  seed: number
  board: LabBoard
  json: boolean
  logs: boolean
  replays?: string
}

function wholeNumber(option: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text)
  throw new UsageError(`--${option} must be a whole number from ${least} to ${most}, not "${text}".`)
}

function parsed(args: string[]) {
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: {
        games: { type: 'string', default: '10' },
        seed: { type: 'string', default: '1' },
        board: { type: 'string', default: 'classic' },
        json: { type: 'boolean', default: false },
        logs: { type: 'boolean', default: false },
        replays: { type: 'string' },
        help: { type: 'boolean' },
      },
    })
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split(/\.\s/)[0]} (--help lists the options).`)
  }
}

/** Undefined if only help is wanted. Paths are taken from the folder `from`. */
export function optionsIn(args: string[], from: string): BotOptions | undefined {
  const { values, positionals } = parsed(args)
  if (values.help) return undefined
  if (positionals.length !== 1)
    throw new UsageError('Name one bot’s file, as in: npm run -s bot -- my-bot.js --games 5')
  const board = LAB_BOARD_NAMES.find((name) => name === values.board)
  if (!board) throw new UsageError(`--board must be one of ${LAB_BOARD_NAMES.join(', ')}, not "${values.board}".`)
  return {
    file: resolve(from, positionals[0]),
    games: wholeNumber('games', values.games, 1, MOST_GAMES),
    seed: wholeNumber('seed', values.seed, 0, MOST_SEED),
    board,
    json: values.json,
    logs: values.logs,
    replays: values.replays === undefined ? undefined : resolve(from, values.replays),
  }
}
