// Plays one game with players' bots in it, as fast as they answer. The Lab, its lessons, its ladder and `npm run bot` all come here.
import { createBot } from '../pilots/bots'
import { chartOf, sightOf } from '../pilots/pilot'
import type { Recording } from '../play/recording'
import { advanceRun, type Run } from '../play/run'
import type { Direction } from '../rules/board'
import { winnerOf, type DeathCause, type Game } from '../rules/game'
import { isIntoNeck } from '../rules/snake'
import { hungerLimitOf } from './game-state'
import type { BotFault, Sandbox } from './sandbox'
import { ScriptPilot, type Turn } from './script-pilot'

/** How a game ended for the first seat's bot. `passed` and `failed` are a referee's, and `reason` is a key of its lesson's messages. */
export type Ending =
  | { type: 'won' | 'drawn' | 'starved' | 'passed' }
  | { type: 'crashed'; cause: DeathCause }
  | { type: 'fault'; fault: BotFault }
  | { type: 'failed'; reason: string }

export interface PlayedGame {
  recording: Recording
  /** By step, the first seat's turns. One more follows the last step: the bot's `end`, or the turn that had a fault. */
  turns: Turn[]
  /** The logs and marks of the turns before this one were too many to keep. */
  detailsFrom: number
  ending: Ending
  foods: number
}

export interface Contestant {
  sandbox: Sandbox
  source: string
}

/** Is shown the game after each step, and may end it. `triedToReverse`: the bot answered with the way to its own neck. */
export type Referee = (game: Game, triedToReverse: boolean) => Ending | undefined

/** The logs and marks that are kept of one game, counted in characters and cells. The earliest make way. */
const MOST_DETAILS = 1_000_000

const sizeOf = ({ logs, marks }: Turn): number =>
  [...logs, ...Object.values(marks)].reduce((sum, { length }) => sum + length + 1, 0)

/** As with a key, a move into the neck counts for nothing, and the snake goes on. */
export const wayFor = ({ snakes }: Game, seat: number, move: Direction | undefined): Direction =>
  move && !isIntoNeck(snakes[seat], move) ? move : snakes[seat].facing

function endingOf(game: Game, scripted: number[]): Ending | undefined {
  const [{ alive, crash }] = game.snakes
  if (game.outcome?.type === 'won' || winnerOf(game) === 0) return { type: 'won' }
  if (winnerOf(game) === null) return { type: 'drawn' }
  if (!alive) return { type: 'crashed', cause: crash?.cause ?? 'twin' }
  // All that is left to lose by is a goal's foods, not eaten in time.
  if (game.outcome) return { type: 'starved' }
  const starved = scripted.filter((seat) => game.snakes[seat].idle >= hungerLimitOf(game))
  if (starved.length === 0) return undefined
  return { type: !starved.includes(0) ? 'won' : starved.length > 1 ? 'drawn' : 'starved' }
}

/**
 * `contestants` take the first seats of `run`, which has not begun, and the game's own bots take the rest. A rival that has a
 * fault goes straight on from there.
 */
export async function playGame(run: Run, contestants: Contestant[], referee?: Referee): Promise<PlayedGame> {
  const { game, recording } = run
  recording.assist = 'bot'
  const scripts: (ScriptPilot | undefined)[] = contestants.map(
    ({ sandbox, source }, seat) => new ScriptPilot(sandbox, source, seat),
  )
  const rivals = game.setup.players.map((kind, seat) =>
    kind === 'human' || kind === 'own' ? undefined : createBot(kind, chartOf(game), seat),
  )
  const turns: Turn[] = []
  let [details, detailsFrom] = [0, 0]
  function keep(turn: Turn): void {
    turns.push(turn)
    for (details += sizeOf(turn); details > MOST_DETAILS && detailsFrom < turns.length - 1; detailsFrom++) {
      details -= sizeOf(turns[detailsFrom])
      turns[detailsFrom] = { move: turns[detailsFrom].move, logs: [], marks: {} }
    }
  }
  const played = (ending: Ending) => ({ recording, turns, detailsFrom, ending, foods: game.snakes[0].meals })

  for (;;) {
    const answers = await Promise.all(scripts.map(async (script) => script?.turnIn(game)))
    const own = answers[0]!
    keep(own)
    if (own.fault) return played({ type: 'fault', fault: own.fault })
    answers.forEach((turn, seat) => turn?.fault && (scripts[seat] = undefined))
    const triedToReverse = wayFor(game, 0, own.move) !== own.move
    advanceRun(
      run,
      rivals.map(
        (rival, seat) =>
          (game.snakes[seat].alive && rival?.choose(sightOf(game))) || wayFor(game, seat, answers.at(seat)?.move),
      ),
    )
    const ending = referee?.(game, triedToReverse) ?? endingOf(game, [...scripts.keys()])
    if (!ending) continue
    const [last] = await Promise.all(scripts.map(async (script) => script?.end(game)))
    keep(last!)
    return played(last!.fault ? { type: 'fault', fault: last!.fault } : ending)
  }
}
