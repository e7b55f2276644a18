// One bot in one game: it asks the sandbox, and checks the answers.
import * as v from 'valibot'
import { DIRECTIONS, type Cell, type Direction } from '../rules/board'
import { chance } from '../rules/chance'
import type { Game } from '../rules/game'
import { cellOf, gameStateOf } from './game-state'
import type { BotFault, Reply, Sandbox } from './sandbox'

export const MARK_COLOURS = ['yellow', 'red', 'green', 'blue', 'purple', 'grey'] as const
export type MarkColour = (typeof MARK_COLOURS)[number]

/** How much of a wrong answer is quoted, in characters. */
const QUOTED = 60

const AnswerSchema = v.object({ move: v.picklist(DIRECTIONS), marks: v.fallback(v.array(v.unknown()), []) })
const MarkSchema = v.object({
  x: v.pipe(v.number(), v.integer(), v.minValue(0)),
  y: v.pipe(v.number(), v.integer(), v.minValue(0)),
  color: v.fallback(v.picklist(MARK_COLOURS), 'yellow'),
})

/** What a bot did when it was asked for one move. It has a `move` or a `fault`. */
export interface Turn {
  move?: Direction
  fault?: BotFault
  logs: string[]
  /** The cells that it asked to have marked, by colour. */
  marks: Partial<Record<MarkColour, Cell[]>>
}

/** A mark that is off the board, or no point at all, is left out. Of two on one cell, the later counts. */
function marksOf(game: Game, marks: unknown[]): Turn['marks'] {
  const colours = new Map<Cell, MarkColour>()
  for (const mark of marks) {
    const { success, output } = v.safeParse(MarkSchema, mark)
    if (success && output.x < game.width && output.y < game.height) colours.set(cellOf(game, output), output.color)
  }
  const byColour: Turn['marks'] = {}
  for (const [cell, colour] of colours) (byColour[colour] ??= []).push(cell)
  return byColour
}

export class ScriptPilot {
  private hasBegun = false

  constructor(
    private readonly sandbox: Sandbox,
    private readonly source: string,
    private readonly seat: number,
  ) {}

  /** The first time, it also loads the bot and calls its `start`. Do not ask again after a fault. */
  async turnIn(game: Game): Promise<Turn> {
    const { sandbox, source, seat } = this
    const state = gameStateOf(game, seat)
    const requests = [
      // Not the game's own seed, from which a bot could work out the food to come.
      () => sandbox.load(source, Math.floor(2 ** 32 * chance(game.setup.seed, 'bot', seat))),
      () => sandbox.call('start', state),
      () => sandbox.call('move', state),
    ].slice(this.hasBegun ? -1 : 0)
    this.hasBegun = true
    let reply: Reply = { logs: [] }
    const logs: string[] = []
    for (const request of requests) {
      reply = await request()
      logs.push(...reply.logs)
      if (reply.fault) return { fault: reply.fault, logs, marks: {} }
    }
    const { success, output } = v.safeParse(AnswerSchema, reply.answer)
    if (success) return { move: output.move, logs, marks: marksOf(game, output.marks) }
    const detail = reply.answer === undefined ? 'undefined' : JSON.stringify(reply.answer).slice(0, QUOTED)
    return { fault: { type: 'answer', line: reply.line, detail }, logs, marks: {} }
  }

  async end(game: Game): Promise<Turn> {
    const { fault, logs } = await this.sandbox.call('end', gameStateOf(game, this.seat))
    return { fault, logs, marks: {} }
  }
}
