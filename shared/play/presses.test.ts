import { expect, test } from 'vitest'
import { drive } from '../../tests/support/driver'
import { BLANK_STAGE } from '../stages/editing'

test.each([
  ['to the end of a corridor, eating on the way', '>A..*..# ######## ######## #######*', 5],
  ['to where a side opens', '>A...... #####.## #####.## #####*##', 4],
  ['to where a side closes', '>A...... .....### ######## #######*', 3],
  ['across a field until it is in line with a food', '>A...... ........ ........ ......*.', 5],
  ['across a field to just before an item', '>A....p. ........ ######## #######*', 4],
  ['round an arrow, which leaves no choice', '>A..S### ####~### ####.### #*...###', 5],
])('a held key walks %s', (_, drawing, steps) => {
  const game = drive()
  game.send('newStage')
  const { id } = game.view.editing!
  game.send('changeStage', { id, stage: { ...BLANK_STAGE, pace: 'turns', rows: drawing.split(' ') } })
  game.send('playStage', { id })
  game.steer('right')
  const repeat = () => ((game.now += 30), game.send('walkOn', { direction: 'right' }))
  repeat()
  expect(game.view.steps).toBe(1)
  for (let repeats = 0; repeats < 60; repeats++) repeat()
  expect([game.view.steps, game.view.events.some(({ type }) => type === 'bumped')]).toEqual([steps, false])
})
