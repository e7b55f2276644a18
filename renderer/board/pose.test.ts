import { expect, test } from 'vitest'
import { viewBoard } from '../../shared/play/board-view'
import { BUILT_IN } from '../../shared/stages/built-in'
import { proofOf } from '../../tests/stages/checks'
import { botRun, timelineOf } from '../../tests/support/recordings'
import { setupWith, someTwists } from '../../tests/support/twist-trials'
import { endsOf, poseOf } from './pose'
import { pointsAt } from './spine'

function viewsOf(recording) {
  const timeline = timelineOf(recording)
  const views = [viewBoard(timeline.game)]
  while (!timeline.isAtEnd) views.push((timeline.advance(), viewBoard(timeline.game)))
  return views
}

/** Whether each snake's head and tail have a place, half-way from one view to the other. */
const canGlide = (from, view) =>
  view.snakes.every((snake, index) => {
    if (snake.cells.length < 2) return true
    const pose = poseOf(view, snake, from.snakes[index])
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
