import { expect, test } from 'vitest'
import { draw, gameFrom, rowsOf } from '../../tests/support/boards'
import { drive } from '../../tests/support/driver'
import { createBot } from '../pilots/bots'
import { chartOf, sightOf } from '../pilots/pilot'
import { GameLoop } from '../play/game-loop'
import { runFrom } from '../play/run'
import { CLOCK_TWISTS } from '../rules/twists'

const start = (twist) => drive({ rules: 'wrap', width: 20, height: 20, seed: 5, twists: [twist] })
const boardOf = ({ snakes, foods, items, steps }) => ({ cells: snakes.map(({ cells }) => cells), foods, items, steps })

test.each(CLOCK_TWISTS)('with %s, the shelf, a rewind and a ghost all find the board as it was', async (twist) => {
  const game = start(twist)
  game.eat(2)
  const earlier = boardOf(game.view)
  const bot = createBot('strong', chartOf(game.session.current.run.game), 0)
  while (game.view.steps < earlier.steps + 10) {
    game.steer(bot.choose(sightOf(game.session.current.run.game)))
    game.tick()
  }
  const latest = boardOf(game.view)

  game.send('newGame')
  await game.load('continueGame')
  expect(boardOf(game.view)).toEqual(latest)
  game.send('rewind')
  expect(boardOf(game.view)).toEqual(earlier)

  await game.load('watch')
  await game.load('race')
  expect(game.session.current.ghost!.ending.steps).toBe(earlier.steps)
  expect(game.view.ghost!.snake!.cells).toEqual(game.view.snakes[0].cells)
})

/** A loop on a drawn board, with a clock that goes from deadline to deadline. */
function loopOn(drawing) {
  const game = gameFrom(drawing)
  const loop = new GameLoop(runFrom(game, { setup: game.setup, moves: [''], levels: [] }), () => {})
  return { game, loop, tick: () => loop.tick(loop.deadline!) }
}

test('a turn that is pressed on ice is made at the shore', () => {
  const { game, loop, tick } = loopOn('aaA~~.. *......')
  loop.steer(0, 'right', 0)
  loop.steer(0, 'down', 0)
  for (let steps = 0; steps < 3; steps++) tick()
  expect(draw(game)).toEqual(rowsOf('...~aa. *....A.'))
})

test.each(['F', '⊂', '←', 'h'])('the crash grace holds back a step into %s, and a turn saves the snake', (mark) => {
  const { game, loop, tick } = loopOn(`aaA.${mark} ....k`)
  loop.steer(0, 'right', 0)
  tick()
  expect(game.steps).toBe(1)
  loop.steer(0, 'down', loop.deadline! - 1)
  expect([game.steps, game.outcome]).toEqual([2, undefined])
})
