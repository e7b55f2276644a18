import { Explorer } from '../../shared/pilots/explorer'
import { DIRECTION_OF } from '../../shared/play/recording'
import { createExpedition } from '../../shared/rules/expedition/choose'
import { LAYOUTS } from '../../shared/rules/expedition/layouts'
import { createRoom, rowsBehind } from '../../shared/rules/expedition/room'
import { step } from '../../shared/rules/step'
import { rowsOf } from './boards'

/** Where a test's drawing stands among the layouts. No offer goes through a negative index, so other tests' runs do not meet it. */
const DRAWN = -1

/** An expedition's first room, drawn in a stage's marks. Its exit opens after five foods. */
export function roomFrom(drawing, perks: string[] = [], { length = 3, spent = 0, reward = undefined, ...rest } = {}) {
  LAYOUTS.orchard[DRAWN] = drawing
  const door = {
    type: 'door',
    world: 'orchard',
    layout: DRAWN,
    twists: [],
    reward,
  } as never
  let seed = 1
  while (rowsBehind(door, { seed, room: 1 })!.join() !== rowsOf(drawing).join()) seed++
  const brought = { length, score: 0, meals: 0, spent }
  return createRoom({ ...createExpedition(seed, 1).expedition!, perks, path: [door], brought, ...rest } as never, 0, 0)
}

/** Makes those moves, given as `URDL`, and returns the game. */
export function go(game, moves) {
  for (const letter of moves) step(game, [DIRECTION_OF[letter]])
  return game
}

/** Has the explorer steer the model's expedition, as a player would, until the offer or the end. */
export function explore(driver, greed = 0) {
  const { game } = driver.session.current.run
  const pilot = new Explorer(game, greed)
  while (!game.expedition.offer && !game.outcome) {
    const { steps, snakes } = game
    if (snakes[0].alive) driver.steer(pilot.choose())
    while (game.steps === steps) driver.tick()
  }
}
