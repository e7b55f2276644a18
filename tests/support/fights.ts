// Sets up moments of a boss fight without playing up to them, and plays on from there.
import { DIRECTION_OF } from '../../shared/play/recording'
import { cellAt, DIRECTIONS, neighbour, OPPOSITE, wayBetween } from '../../shared/rules/board'
import { bossNamed } from '../../shared/rules/bosses'
import type { Fight } from '../../shared/rules/bosses/boss'
import { bossStageOf } from '../../shared/rules/bosses/boss-stage'
import { removeAll } from '../../shared/rules/bosses/moves'
import { removeFood } from '../../shared/rules/contents'
import { createStageGame } from '../../shared/rules/create-game'
import { allItems, setTile, Tile, type Game } from '../../shared/rules/game'
import { shorten, wouldCrash } from '../../shared/rules/movement'
import { createSnake } from '../../shared/rules/snake'
import { step } from '../../shared/rules/step'
import { dice } from './dice'
import { flawsOf } from './invariants'

/** A fight as it begins after so many hits. */
export function fightAfter<State>(name, hits = 0) {
  const game = createStageGame({ ...bossStageOf(name), name, scenery: 'sky', stars: [] }) as Game & {
    fight: Fight<State>
  }
  if (hits === 0) return game
  const boss = bossNamed(name)
  const [first, second] = boss.hitsByPhase
  const fight = { ...game.fight, hits, phase: Number(hits >= first) + Number(hits >= first + second) }
  removeAll(game, 'boss', 'crate', 'mark', 'pad', 'key', 'cage', 'shell')
  game.fight = { ...fight, state: boss.begin(game, fight) as State }
  return game
}

/** A fight as that phase begins, counted from 0. */
export const fightInPhase = (name, phase) =>
  fightAfter(
    name,
    bossNamed(name)
      .hitsByPhase.slice(0, phase)
      .reduce((sum, hits) => sum + hits, 0),
  )

/** Puts the snake on those cells, head first. */
export function layBody(game, cells) {
  const [snake] = game.snakes
  while (snake.length > 0) shorten(game, snake)
  for (const cell of cells.filter((cell) => game.foods.includes(cell))) removeFood(game, cell)
  const heading = wayBetween(game, cells[1], cells[0]) ?? 'up'
  Object.assign(snake, createSnake({ cells, heading }, 0, snake.ring.length, 0))
  for (const cell of cells) setTile(game, cell, Tile.snake)
}

/** Puts a snake of two cells with its head there. */
export function putSnake(game, x, y, heading) {
  const head = cellAt(game, x, y)
  layBody(game, [head, neighbour(game, head, OPPOSITE[heading])])
}

/** Puts a snake of two cells beside that cell, and moves it on to it. */
export function moveOnto(game, cell) {
  const isOpen = (other) => other !== undefined && game.grid[other] < Tile.wall
  const besideOf = (from) =>
    DIRECTIONS.map((way) => neighbour(game, from, way)).filter((other) => isOpen(other) && other !== cell)
  const head = besideOf(cell).find((other) => besideOf(other).length > 0)
  layBody(game, [head, besideOf(head)[0]])
  step(game, [wayBetween(game, head!, cell)!])
}

/** Makes moves written as letters, each with an optional count: `R3 DL`. */
export function steer(game, moves: string) {
  for (const [, letter, count] of moves.matchAll(/([UDLR])(\d*)/g))
    for (let made = 0; made < Number(count || 1); made++) step(game, [DIRECTION_OF[letter]])
  return game
}

/** Lets so many steps pass while the snake lies still. */
export function wait(game, steps) {
  game.snakes[0].rest = steps
  for (let taken = 0; taken < steps; taken++) step(game, [game.snakes[0].facing])
}

export const cellsOfKind = (game, kind) => allItems(game).flatMap((item) => (item.kind === kind ? item.cell : []))

/** The column and row of each item of that kind, in reading order. */
export const placesOf = (game, kind) =>
  cellsOfKind(game, kind)
    .sort((a, b) => a - b)
    .map((cell) => [cell % game.width, Math.floor(cell / game.width)])

/** Plays up to 300 random moves that do not crash at once, and calls `check` after each. */
export function wander(game, seed, check: () => void) {
  const { pick, roll } = dice(seed)
  const [snake] = game.snakes
  while (!game.outcome && game.steps < 300) {
    const safe = DIRECTIONS.filter((way) => !wouldCrash(game, 0, way))
    step(game, [safe.includes(snake.facing) && roll() < 0.6 ? snake.facing : (pick(safe) ?? snake.facing)])
    check()
  }
}

/** All that is ever wrong with the board in 20 random fights from `start`, half of them with a snake of over 40. */
export function flawsOfRandomFights(start: () => Game) {
  const flaws = new Set<string>()
  for (let seed = 1; seed <= 20; seed++) {
    const game = start()
    game.snakes[0].growth = 40 * (seed % 2)
    wander(game, seed, () => flawsOf(game).forEach((flaw) => flaws.add(flaw)))
  }
  return [...flaws]
}
