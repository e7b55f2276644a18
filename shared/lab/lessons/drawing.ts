// A lesson for one snake is played on a stage, which its recording carries whole.
import { startStage, type Run } from '../../play/run'
import { wayBetween, type Cell } from '../../rules/board'
import { chance } from '../../rules/chance'
import { BODY, FLOOR, FOOD, PLAYER, WALL } from '../../rules/stage-format/marks'
import type { Stage } from '../../rules/stage-format/stage'
import { CLASSIC_BOARD } from '../boards'

interface Drawing {
  width: number
  height: number
  /** Head first. */
  snake: Cell[]
  walls?: Cell[]
  /** The game's only food. */
  food?: Cell
  goal: Stage['goal']
  /** With a seed, food is served for as long as the game lasts. */
  seed?: number
}

/** A whole number from 0 to `count` - 1. */
export const pick = (seed: number, purpose: string, count: number, n = 0): number =>
  Math.floor(count * chance(seed, purpose, n))

export function startDrawing({ width, height, snake, walls = [], food, goal, seed }: Drawing): Run {
  const marks = Array<string>(width * height).fill(FLOOR)
  for (const cell of walls) marks[cell] = WALL
  if (food !== undefined) marks[food] = FOOD
  snake.forEach((cell, index) => {
    marks[cell] = index === 0 ? PLAYER : BODY[wayBetween({ width }, cell, snake[index - 1])!]
  })
  return startStage({
    name: '',
    rows: Array.from({ length: height }, (_, row) => marks.slice(row * width, (row + 1) * width).join('')),
    rules: 'classic',
    pace: 'clock',
    level: CLASSIC_BOARD.level,
    scenery: 'orchard',
    twists: [],
    foodCount: seed === undefined ? 0 : 1,
    seed: seed ?? 0,
    goal,
    stars: [],
  })
}
