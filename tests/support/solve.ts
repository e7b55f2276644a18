import { sightOf } from '../../shared/pilots/pilot'
import { createSolver } from '../../shared/pilots/solver/solver'
import { advanceRun } from '../../shared/play/run'

/** Lets the solver play a run until it ends or `isDone`. Returns each food in the order that it appeared. */
export function solve(run, isDone: (game) => boolean = () => false) {
  const { game } = run
  const solver = createSolver(game, sightOf(game))!
  const foods = [...game.foods]
  while (!game.outcome && !isDone(game)) {
    advanceRun(run, [solver.choose(sightOf(game))])
    if (game.foodsServed > foods.length) foods.push(game.foods.at(-1))
  }
  return foods
}
