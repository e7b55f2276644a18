import fc from 'fast-check'
import { expect, test } from 'vitest'
import { drive } from '../../tests/support/driver'
import { hungryMove } from '../../tests/support/recordings'
import { applyPatch, diff, diffOfStored } from './patch'

test('a patch makes any value out of any other', () => {
  const lists = fc.array(fc.nat(12), { maxLength: 30, size: 'max' })
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      fc.constantFrom(undefined, null, 1, 'a'),
      lists,
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'), { noNullPrototype: true }),
    ),
  }))
  fc.assert(
    fc.property(value, value, (before, after) => {
      const patch = diff(before, after)
      expect(patch ? applyPatch(before, structuredClone(patch)) : before).toStrictEqual(after)
    }),
    { numRuns: 3000 },
  )
})

test('a step sends the new head, and neither the body nor the walls nor the setup', () => {
  const game = drive({ maze: 'rings', twists: ['portals'] })
  game.eat(25)
  game.send('pause')
  const before = game.view
  game.steer(hungryMove(game.session.current.run.game, game.session.current.run.game.snakes[0]))
  const after = game.view
  const patch = diff(before, after)!
  expect(patch).toMatchObject({
    fields: {
      snakes: { fields: { 0: { fields: { cells: { pieces: [{ added: game.head }, [0, expect.any(Number)]] } } } } },
    },
  })
  expect(JSON.stringify(patch).length).toBeLessThan(500)
  const patched = applyPatch(before, patch)
  expect(patched).toEqual(after)
  for (const field of ['setup', 'walls', 'items']) expect(patched[field]).toBe(before[field])
})

test('a large change to stored values travels as text, and a small one as a patch', () => {
  const entries = Array.from({ length: 3000 }, (_, id) => ({ id, score: 2 * id }))
  const large = diffOfStored({ entries: [] }, { entries })!
  expect([Object.keys(large), applyPatch({}, large)]).toEqual([['json'], { entries }])
  expect(diffOfStored({ entries }, { entries: entries.slice(1) })).toEqual({
    fields: { entries: { pieces: [[1, 3000]] } },
  })
})
