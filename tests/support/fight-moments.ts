// Sets up moments of a boss fight for the bosses' tests.
import { DIRECTION_OF } from '../../shared/play/recording'
import { cellAt, DIRECTIONS, neighbour, OPPOSITE, type Direction } from '../../shared/rules/board'
import { bossNamed } from '../../shared/rules/bosses'
import type { Fight } from '../../shared/rules/bosses/boss'
import { bossStageOf } from '../../shared/rules/bosses/boss-stage'
import { removeItem } from '../../shared/rules/contents'
import { createStageGame } from '../../shared/rules/create-game'
import { allItems, setTile, Tile, type Game } from '../../shared/rules/game'
import { shorten, wouldCrash } from '../../shared/rules/movement'
import { createSnake } from '../../shared/rules/snake'
import type { RivalName } from '../../shared/rules/stage-format/named-rivals'
import { step } from '../../shared/rules/step'
import { dice } from './dice'

export type FightGame<State> = Game & { fight: Fight<State> }

/** A fight as it begins after so many hits. */
export function fightAfter<State>(name: RivalName, hits = 0): FightGame<State> {
  const game = createStageGame({ ...bossStageOf(name), name, scenery: 'orchard', stars: [] })
  const boss = bossNamed(name)
  const [first, second] = boss.hitsByPhase
  const fight = { ...game.fight!, hits, phase: Number(hits >= first) + Number(hits >= first + second) }
  for (const item of allItems(game)) removeItem(game, item)
  game.fight = { ...fight, state: boss.begin(game, fight) }
  return game as FightGame<State>
}

/** Puts a snake of two cells with its head there. */
export function putSnake(game: Game, x: number, y: number, heading: Direction): void {
  const [snake] = game.snakes
  const head = cellAt(game, x, y)
  const cells = [head, neighbour(game, head, OPPOSITE[heading])!]
  while (snake.length > 0) shorten(game, snake)
  Object.assign(snake, createSnake({ cells, heading }, 0, snake.ring.length, 0))
  for (const cell of cells) setTile(game, cell, Tile.snake)
}

export function play(game: Game, moves: string): void {
  for (const letter of moves) step(game, [DIRECTION_OF[letter]])
}

/** Lets so many steps pass with the snake standing still. */
export function wait(game: Game, steps: number): void {
  game.snakes[0].rest = steps
  for (let waited = 0; waited < steps; waited++) step(game, [game.snakes[0].facing])
}

export const cellsOfKind = (game: Game, kind): number[] =>
  allItems(game).flatMap((item) => (item.kind === kind ? item.cell : []))

/** Plays random moves that do not crash at once, until the fight ends or `steps` are up, and calls `check` after each. */
export function wander(game: Game, seed: number, steps: number, check: () => void): void {
  const { pick, roll } = dice(seed)
  const [snake] = game.snakes
  while (!game.outcome && game.steps < steps) {
    const safe = DIRECTIONS.filter((way) => !wouldCrash(game, 0, way))
    step(game, [safe.includes(snake.facing) && roll() < 0.6 ? snake.facing : (pick(safe) ?? snake.facing)])
    check()
  }
}
