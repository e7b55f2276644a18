import { expect, test } from 'vitest'
import { spiralAt, spiralRun, timelineOf } from '../../tests/support/recordings'
import { changeSetup, DEFAULT_SETUP } from '../rules/setup'
import { advanceRun, changeRunLevel, startOver, startRun } from './run'
import { Timeline } from './timeline'

test('seeking anywhere, in any order, gives the game as it was then', () => {
  const timeline = timelineOf(spiralRun(20, (game) => game.steps === 20_000).recording)
  for (const steps of [19_999, 3, 8192, 8191, 16_500, 0, 20_000]) {
    expect(timeline.runAt(steps)).toEqual(spiralRun(20, (game) => game.steps === steps))
  }
})

test('a game played, played through and rewound is the same game, whenever its speed changed', () => {
  const run = spiralRun(20, (game) => game.steps === 4096)
  changeRunLevel(run, 9)
  while (run.game.steps < 4200) advanceRun(run, [spiralAt(run.game.steps, 20)])
  for (const timeline of [new Timeline(run), timelineOf(run.recording)]) {
    expect(timeline.runAt(4200).game).toEqual(run.game)
    expect([4095, 4096].map((steps) => timeline.runAt(steps).game.level)).toEqual([4, 9])
  }
})

test('a recording keeps its deal', () => {
  const run = startRun(changeSetup(DEFAULT_SETUP, { maze: 'brackets', seed: 259, twists: ['portals'] }))
  expect(run.recording.deal).toBeGreaterThan(0)
  expect([timelineOf(run.recording).game, startOver(run.recording).game]).toEqual([run.game, run.game])
})

test('a replay keeps its own maze, and racing in one that is not today’s is practice', () => {
  const { recording } = startRun(changeSetup(DEFAULT_SETUP, { maze: 'pillars' }))
  const emptied = { ...recording, maze: recording.maze!.map((row) => row.replaceAll('#', '.')) }
  expect(timelineOf(emptied).game.mazeWalls).toEqual([])
  expect([recording, emptied].map((source) => startOver(source).recording.assist)).toEqual([undefined, 'practice'])
})
