import { expect, test } from 'vitest'
import { drive } from '../../tests/support/driver'
import { DIRECTIONS, OFFSET, OPPOSITE, type Direction } from '../rules/board'
import { beaconAt, cuesOf, LEVEL_HZ, warningAt } from './cues'

/** A player who hears only the beacon's pan, pitch and rate, and remembers their own steps. Returns the function that picks each way. */
function listeningPlayer(length) {
  let way: Direction = 'left'
  const trail = Array.from({ length }, (_, back) => ({ x: back, y: 0 }))
  return ({ pan, pitch, rate }) => {
    const toward = { x: Math.sign(pan), y: Math.sign(LEVEL_HZ - pitch) }
    const [head] = trail
    const after = (other) => ({ x: head.x + OFFSET[other].x, y: head.y + OFFSET[other].y })
    const isOwnBody = (other) => trail.slice(0, length).some(({ x, y }) => x === after(other).x && y === after(other).y)
    const merit = (other) => 2 * (OFFSET[other].x * toward.x + OFFSET[other].y * toward.y) + Number(other === way) / 2
    way =
      DIRECTIONS.filter((other) => other !== OPPOSITE[way] && !isOwnBody(other)).sort(
        (a, b) => merit(b) - merit(a),
      )[0] ?? way
    trail.unshift(after(way))
    // At its quickest, the beacon says that this step eats.
    if (rate === beaconAt(1, 0).rate && merit(way) > 2) length++
    return way
  }
}

function foodsEatenByEar(setup) {
  const game = drive({ level: 1, ...setup })
  const choose = listeningPlayer(game.view.snakes[0].cells.length)
  while (!game.view.outcome && game.view.snakes[0].meals < 10 && game.view.steps < 2000) {
    const { steps } = game.view
    game.steer(choose(cuesOf(game.view)!.beacon!))
    while (game.view.steps === steps) game.tick()
  }
  return game.view.snakes[0].meals
}

test('a player who hears only the beacon eats ten foods at speed 1, in nearly every game', () => {
  const meals = Array.from({ length: 20 }, (_, seed) => foodsEatenByEar({ seed }))
  expect(meals.filter((count) => count === 10).length, String(meals)).toBeGreaterThanOrEqual(16)
})

test('the side is in the pan, the height in the pitch and the distance in the rate', () => {
  expect([-9, -1, 0, 1, 30].map((across) => beaconAt(across, 1).pan)).toEqual([-1, -0.6, 0, 0.6, 1])
  const semitones = [-20, -1, 0, 1, 3].map((down) => Math.round(12 * Math.log2(beaconAt(1, down).pitch / LEVEL_HZ)))
  expect(semitones).toEqual([12, 4, 0, -4, -6])
  const rates = [1, 2, 10, 50].map((cells) => beaconAt(cells, 0).rate)
  expect(rates).toEqual(rates.toSorted((a, b) => b - a))
})

test('a warning rises over the last four steps before a crash, and a pause is silent', () => {
  const game = drive({ width: 20, height: 20, seed: 1 })
  game.steer('up')
  const warnings: unknown[] = []
  for (; game.view.snakes[0].cells[0] >= 20; game.tick()) warnings.push(cuesOf(game.view)!.warning)
  warnings.push(cuesOf(game.view)!.warning)
  expect(warnings.slice(-5)).toEqual([undefined, ...[3, 2, 1, 0].map(warningAt)])
  expect(warningAt(0)).toBeGreaterThan(warningAt(1))
  game.send('pause')
  expect(cuesOf(game.view)).toBeUndefined()
})

test('the beacon leads to the key before its cage, and to the exit once that is open', () => {
  const { view } = drive({ width: 10, height: 10 })
  const [head] = view.snakes[0].cells
  const sideOf = (items) => Math.sign(cuesOf({ ...view, foods: [head - 1], items })!.beacon!.pan)
  expect(sideOf([{ kind: 'exit', cell: head + 2, foodsLeft: 1 }])).toBe(-1)
  expect(sideOf([{ kind: 'exit', cell: head + 2, foodsLeft: 0 }])).toBe(1)
  expect(
    sideOf([
      { kind: 'cage', cell: head - 1 },
      { kind: 'key', cell: head + 2 },
    ]),
  ).toBe(1)
})
