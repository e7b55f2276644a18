import { expect, test } from 'vitest'
import { takenBy } from './joining'

test('two players who change seats keep their looks, and the seats keep their keys', () => {
  const mia = { person: { tag: 'a', name: 'Mia' }, look: 'coral', hat: 'party' }
  const theo = { person: { tag: 'b', name: 'Theo' }, look: 'ocean', hat: undefined }
  const seats = [
    { ...mia, keys: 0 },
    { ...theo, keys: 1 },
  ]
  expect(takenBy({ players: ['human', 'human'], seats }, 0, theo).seats).toEqual([
    { ...theo, keys: 0 },
    { ...mia, keys: 1 },
  ])
})
