// Sets up and plays boss fights, for the tests of their rules.
import { DIRECTION_OF } from '../../shared/play/recording'
import { DIRECTIONS } from '../../shared/rules/board'
import { bossNamed } from '../../shared/rules/bosses'
import { removeAll } from '../../shared/rules/bosses/moves'
import { createStageGame } from '../../shared/rules/create-game'
import { allItems } from '../../shared/rules/game'
import { wouldCrash } from '../../shared/rules/movement'
import { step } from '../../shared/rules/step'
import { BUILT_IN } from '../../shared/stages/built-in'
import { dice } from './dice'
import { flawsOf } from './invariants'

/** That stage's fight, as if it had begun with the hits of the earlier phases. */
export function fightInPhase(id, phase) {
  const game = createStageGame(BUILT_IN.get(id)!)
  const boss = bossNamed(game.fight!.boss)
  const fight = { ...game.fight!, phase, hits: boss.hitsByPhase.slice(0, phase).reduce((sum, hits) => sum + hits, 0) }
  removeAll(game, 'boss', 'crate', 'mark', 'pad')
  game.fight = { ...fight, state: boss.begin(game, fight) }
  return game
}

/** Makes moves written as letters, each with an optional count: `R3 DL`. */
export function steer(game, moves: string) {
  for (const [, letter, count] of moves.matchAll(/([UDLR])(\d*)/g))
    for (let made = 0; made < Number(count || 1); made++) step(game, [DIRECTION_OF[letter]])
  return game
}

/** The column and row of each item of that kind, in reading order. */
export const placesOf = (game, kind) =>
  allItems(game)
    .filter((item) => item.kind === kind)
    .sort((a, b) => a.cell - b.cell)
    .map(({ cell }) => [cell % game.width, Math.floor(cell / game.width)])

/** All that goes wrong with the board in so many random fights, in every phase, and half of them with a snake of over 40. */
export function flawsOfRandomFights(id, fights) {
  const { roll, pick } = dice(1)
  const flaws = new Set<string>()
  for (let count = 0; count < fights; count++) {
    const game = fightInPhase(id, count % 3)
    const [snake] = game.snakes
    snake.growth = 40 * (count % 2)
    while (!game.outcome && game.steps < 300) {
      const safe = DIRECTIONS.filter((way) => !wouldCrash(game, 0, way))
      step(game, [safe.includes(snake.facing) && roll() < 0.7 ? snake.facing : (pick(safe) ?? snake.facing)])
      for (const flaw of flawsOf(game)) flaws.add(flaw)
    }
  }
  return [...flaws]
}
