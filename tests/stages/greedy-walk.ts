import { afterPress } from '../../shared/pilots/puzzles/press'
import { DIRECTIONS } from '../../shared/rules/board'
import { createStageGame } from '../../shared/rules/create-game'
import { allItems, type Game } from '../../shared/rules/game'
import { headOf } from '../../shared/rules/snake'

const featsOf = (game) => game.meals - allItems(game).filter(({ kind }) => kind === 'key' || kind === 'mark').length

/** Whether a puzzle is cleared by always taking a shortest way to the nearest food, key, filled mark or open exit. */
export function greedyWalk(stage) {
  for (let game = createStageGame(stage); game; game = afterNearestFeat(game)) if (game.outcome) return true
  return false
}

function afterNearestFeat(start) {
  // A walk never comes to a cell twice going the same way.
  const placeOf = ({ snakes: [snake] }: Game) => `${headOf(snake)} ${snake.heading}`
  const reached = new Map([[placeOf(start), start]])
  for (const before of reached.values()) {
    for (const game of DIRECTIONS.flatMap((way) => afterPress(before, way) ?? [])) {
      if (game.outcome || featsOf(game) > featsOf(start)) return game
      if (!reached.has(placeOf(game))) reached.set(placeOf(game), game)
    }
  }
  return undefined
}
