import { DIRECTIONS, turnedBy, type Direction } from '../board'
import { isPuzzle, restStepsOf, type Game } from '../game'
import { entryFrom, lookAhead } from '../movement'
import { headOf, turnedRound, type Snake } from '../snake'
import type { Twist } from './twist'

/** The tail needs this many cells to move in, or as many as the snake has if that is fewer. */
const ROOM_NEEDED = 30
/** Any way that is clear for so many cells is as good as another. */
const LONG_RUN = 4

function hasRoom(game: Game, snake: Snake): boolean {
  const needed = Math.max(LONG_RUN, Math.min(ROOM_NEEDED, snake.length))
  const room = new Set(DIRECTIONS.flatMap((way) => lookAhead(game, snake, way) ?? []))
  for (const cell of room) {
    if (room.size >= needed) return true
    for (const way of DIRECTIONS) room.add(entryFrom(game, cell, way) ?? cell)
  }
  return false
}

function runOf(game: Game, snake: Snake, way: Direction): number {
  let run = 0
  for (let cell = lookAhead(game, snake, way); cell !== undefined && run < LONG_RUN; run++)
    cell = entryFrom(game, cell, way)
  return run
}

export const reverse: Twist = {
  onMeal(tick, eater) {
    const { game } = tick
    // A resting snake has turned round already, for another food of this step.
    if (eater.rest > 0 || eater.length < 2) return
    const turned = turnedRound(game, eater)
    // In a puzzle, where to leave the tail is the very question.
    if (!isPuzzle(game) && !hasRoom(game, turned)) return
    const ways = [0, 1, -1].map((quarters) => turnedBy(turned.heading, quarters))
    const runs = ways.map((way) => runOf(game, turned, way))
    Object.assign(eater, turned, { facing: ways[runs.indexOf(Math.max(...runs))], rest: restStepsOf(game) })
    tick.show('reverse', headOf(eater))
  },
}
