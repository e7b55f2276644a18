import type { Direction } from '../rules/board'
import { createGame, mazeOf } from '../rules/create-game'
import type { Game, GameEvent } from '../rules/game'
import type { Setup } from '../rules/setup'
import { snakeOf } from '../rules/snake'
import { step } from '../rules/step'
import { LETTER_OF, type Recording } from './recording'

/** A game, and the recording that leads to it. */
export interface Run {
  game: Game
  recording: Recording
}

export function startRun(setup: Setup, maze = mazeOf(setup)): Run {
  const game = createGame(setup, { maze })
  return { game, recording: { setup, maze, moves: setup.players.map(() => ''), levels: [] } }
}

/** The start of a recorded game, to be played anew. In a maze that is not today's, it is practice. */
export function startOver({ setup, maze }: Recording, level = setup.level): Run {
  const run = startRun({ ...setup, level }, maze)
  if (maze?.join() !== mazeOf(setup)?.join()) run.recording.assist = 'practice'
  return run
}

export function advanceRun({ game, recording }: Run, directions: readonly Direction[]): GameEvent[] {
  directions.forEach((direction, seat) => {
    if (snakeOf(game, seat).alive) recording.moves[seat] += LETTER_OF[direction]
  })
  return step(game, directions)
}

export function changeRunLevel({ game, recording }: Run, level: number): void {
  if (level === game.level) return
  if (recording.levels.at(-1)?.[0] === game.steps) recording.levels.pop()
  recording.levels.push([game.steps, level])
  game.level = level
}
