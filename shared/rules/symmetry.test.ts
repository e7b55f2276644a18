import fc from 'fast-check'
import { expect, test } from 'vitest'
import { dice } from '../../tests/support/dice'
import { hungryMove } from '../../tests/support/recordings'
import { validSetups } from '../../tests/support/setups'
import { cellAt, columnOf, rowOf, turnedBy } from './board'
import { addItem } from './contents'
import { createGame } from './create-game'
import { allItems, Tile } from './game'
import type { Portal } from './items/portal'
import { cellsOf } from './snake'
import { step } from './step'

const clockwise = (way) => turnedBy(way, 1)

/** A position turned a quarter clockwise, with nothing left to chance. */
function turned(game, turnCell) {
  const { setup, width, height } = game
  const maze = Array.from({ length: width }, (_, y) =>
    Array.from({ length: height }, (_, x) =>
      game.grid[cellAt(game, y, height - 1 - x)] === Tile.wall ? '#' : '.',
    ).join(''),
  )
  const starts = game.snakes.map((snake) => ({
    cells: cellsOf(snake).map(turnCell),
    heading: clockwise(snake.heading),
  }))
  const twists = setup.twists.filter((twist) => twist !== 'portals')
  const foods = game.foods.map(turnCell)
  const twin = createGame(
    { ...setup, width: height, height: width, twists },
    { maze, starts, placeFood: () => foods.shift() },
  )
  for (const portal of allItems(game) as Portal[])
    addItem(twin, { ...portal, cell: turnCell(portal.cell), twin: turnCell(portal.twin) })
  return twin
}

test('turn the board and the moves, and the game turns with them', () => {
  // Comebacks go by a line-up, which is not turned here. The other twists draw cells by chance, or go by the chequerboard, and neither turns.
  const setups = validSetups.map((setup) => ({
    ...setup,
    contest: 'lastAlive' as const,
    twists: setup.twists.filter((twist) => ['portals', 'rush', 'peaceful', 'trail', 'dark'].includes(twist)),
  }))
  const seen = new Set()
  fc.assert(
    fc.property(setups, fc.nat(), (setup, seed) => {
      const { roll } = dice(seed)
      const game = createGame(setup)
      const turnCell = (cell) => columnOf(game, cell) * game.height + game.height - 1 - rowOf(game, cell)
      const twin = turned(game, turnCell)
      const placeFood = () => game.foods.map(turnCell).find((cell) => !twin.foods.includes(cell))!
      while (!game.outcome && game.steps < 200) {
        const ways = game.snakes.map((snake) => (roll() < 0.03 ? snake.heading : hungryMove(game, snake, roll)))
        const events = step(game, ways).map((event) =>
          'cell' in event ? { ...event, cell: turnCell(event.cell) } : event,
        )
        expect(step(twin, ways.map(clockwise), placeFood)).toEqual(events)
        for (const event of events) seen.add(event.type === 'died' ? event.cause : event.type)
      }
      expect(twin.snakes.map(cellsOf)).toEqual(game.snakes.map((snake) => cellsOf(snake).map(turnCell)))
      expect([twin.outcome, twin.playMs]).toEqual([game.outcome, game.playMs])
    }),
  )
  expect([...seen]).toEqual(expect.arrayContaining(['ate', 'wall', 'self', 'rival']))
})
