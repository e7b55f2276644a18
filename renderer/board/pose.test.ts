import { expect, test } from 'vitest'
import { BUILT_IN } from '../../shared/stages/built-in'
import { proofOf } from '../../tests/stages/checks'
import { glidesOf, viewsOf, walk } from '../../tests/support/glides'
import { botRun } from '../../tests/support/recordings'
import { setupWith, someTwists } from '../../tests/support/twist-trials'
import { endsOf, poseOf } from './pose'
import { pointsAt } from './spine'

/** Whether each snake's head and tail have a place, half-way from one view to the other. */
const canGlide = (from, view) =>
  view.snakes.every((snake, index) => {
    if (snake.cells.length < 2) return true
    const pose = poseOf(view, snake, { before: from.snakes[index] })
    return endsOf(pose, 0.5).every((along) => pointsAt(pose.spine, along).length > 0)
  })

const mixed = Array.from({ length: 60 }, (_, seed) => {
  const setup = setupWith(someTwists(seed), seed)
  const isParty = setup.players.length > 1 && !setup.twists.includes('trail')
  return botRun({ ...setup, contest: isParty ? 'feast' : 'lastAlive' }, 300).recording
})
const games = [...mixed, ...[...BUILT_IN.keys()].map(proofOf)].map(viewsOf)

test('every step of every kind of game can be drawn as a glide', () => {
  const failing = games.filter((views) => !views.slice(1).every((view, step) => canGlide(views[step], view)))
  expect(failing.map(([{ setup }]) => setup)).toEqual([])
})

test('so can a jump to the next step of another game on a board of that size', () => {
  const alike = games.filter(
    ([{ width, snakes, setup }]) => width === 20 && snakes.length === 1 && setup.rules === 'classic',
  )
  expect(alike.length).toBeGreaterThan(3)
  for (const [index, views] of alike.slice(1).entries())
    expect(views.slice(1, alike[index].length).every((view, step) => canGlide(alike[index][step], view))).toBe(true)
})

test('in a reversal the former head glides on to its meal, and the new one stays where the tail was', () => {
  const [before, grown] = walk('rrrR', 3, { twists: ['reverse'] }).slice(-2)
  const reversed = { ...grown.snakes[0], cells: grown.snakes[0].cells.toReversed(), heading: 'left', facing: 'left' }
  const [pose] = glidesOf([before, { ...grown, snakes: [reversed] }])[1].poses
  const columnsAt = (progress) => endsOf(pose, progress).map((along) => pointsAt(pose.spine, along)[0].x)
  expect([columnsAt(0), columnsAt(1), pose.lumps]).toEqual([[1.5, 3.5], [1.5, 4.5], []])
})

test('a laced body has its holes on the dark squares', () => {
  const [pose] = glidesOf(walk('rrrd', 4, { twists: ['lace'] })).at(-1).poses
  expect([0, 1, 2, 3].map(pose.isHoleAt)).toEqual([false, true, false, true])
})
