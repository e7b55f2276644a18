// Sets up moments of a boss fight without playing up to them.
import { DIRECTIONS, neighbour, wayBetween } from '../../shared/rules/board'
import { bossNamed } from '../../shared/rules/bosses'
import { bossStageOf } from '../../shared/rules/bosses/boss-stage'
import { removeFood } from '../../shared/rules/contents'
import { createStageGame } from '../../shared/rules/create-game'
import { setTile, Tile } from '../../shared/rules/game'
import { lookAhead, shorten } from '../../shared/rules/movement'
import { createSnake } from '../../shared/rules/snake'
import { step } from '../../shared/rules/step'
import { dice } from './dice'
import { flawsOf } from './invariants'

/** A new fight in which so many hits have been landed. */
export function fightOf(name, hits = 0) {
  const game = createStageGame({ ...bossStageOf(name), name, scenery: 'sky', stars: [] })
  const boss = bossNamed(name)
  const [first, second] = boss.hitsByPhase
  const fight = { ...game.fight!, hits, phase: Number(hits >= first) + Number(hits >= first + second) }
  if (hits > 0) game.fight = { ...fight, state: boss.begin(game, fight) }
  return game
}

/** Puts the snake on those cells, head first. */
export function layBody(game, cells) {
  const [snake] = game.snakes
  while (snake.length > 0) shorten(game, snake)
  for (const cell of cells.filter((cell) => game.foods.includes(cell))) removeFood(game, cell)
  Object.assign(
    snake,
    createSnake({ cells, heading: wayBetween(game, cells[1], cells[0]) ?? 'up' }, 0, snake.ring.length, 0),
  )
  for (const cell of cells) setTile(game, cell, Tile.snake)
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

/** Lets so many steps pass while the snake lies still. */
export function wait(game, steps) {
  game.snakes[0].rest = steps
  for (let taken = 0; taken < steps; taken++) step(game, [game.snakes[0].facing])
}

/** All that is ever wrong with the board in some games of safe but aimless moves, half of them with a long snake. */
export function playAtRandom(name, hits, games = 20) {
  const flaws = new Set<string>()
  for (let seed = 1; seed <= games; seed++) {
    const [game, { pick }] = [fightOf(name, hits), dice(seed)]
    const [snake] = game.snakes
    snake.growth = seed % 2 ? 0 : 40
    while (!game.outcome && game.steps < 300) {
      const safe = DIRECTIONS.filter((way) => lookAhead(game, snake, way) !== undefined)
      step(game, [pick(safe) ?? snake.heading])
      for (const flaw of flawsOf(game)) flaws.add(flaw)
    }
  }
  return [...flaws]
}
