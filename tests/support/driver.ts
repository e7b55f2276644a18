import { Arcade } from '../../shared/arcade/arcade'
import type { Attempt } from '../../shared/arcade/attempt'
import { DEFAULT_SETUP } from '../../shared/rules/setup'

/** An arcade with a clock of its own, which moves only when told to. */
export function drive(setup = {}) {
  let seed = 100
  const ended: Attempt[] = []
  const arcade = new Arcade(DEFAULT_SETUP, {
    freshSeed: () => seed++,
    freshId: () => `id${seed++}`,
    today: () => driver.today,
    onEnd: (game) => ended.push(game),
  })
  const driver = {
    arcade,
    ended,
    now: 0,
    today: '2027-01-01',
    get view() {
      return arcade.takeView()
    },
    get head() {
      return driver.view.snakes[0].cells[0]
    },
    send(type, fields = {}) {
      arcade.handlers[type](fields, driver.now)
    },
    steer(...directions) {
      for (const direction of directions) driver.send('steer', { direction, player: 0 })
    },
    /** Runs the clock to its next deadline, `count` times. */
    tick(count = 1) {
      for (; count > 0 && arcade.deadline !== undefined; count--) arcade.tick((driver.now = arcade.deadline))
    },
  }
  driver.send('newGame', { setup })
  return driver
}
