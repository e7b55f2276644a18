import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import type { GameView } from '../../shared/contract/view'
import { viewBoard } from '../../shared/play/board-view'
import { createStageGame } from '../../shared/rules/create-game'
import { boardOf } from '../../shared/rules/setup'
import { step } from '../../shared/rules/step'
import { day } from '../../shared/themes/day'
import { paintedBounds, RecordedPath } from '../../tests/support/path-recorder'
import { liftOf, nextMotion, STILL } from './motion'
import { gameScene } from './scene'
import { isMoving } from './sprite'

beforeAll(() => void vi.stubGlobal('Path2D', RecordedPath))
afterAll(() => void vi.unstubAllGlobals())

const game = createStageGame({
  ...{ name: '', rules: 'classic', pace: 'turns', level: 3, scenery: 'orchard', foodCount: 0, seed: 1, stars: [] },
  rows: '>>A....X #....... ........ ........ ........ ########'.split(' '),
  twists: ['gravity'],
  goal: { type: 'exit', target: 0 },
})
const shown = () => ({ ...viewBoard(game), events: [], phase: 'paused', stepMs: 110 }) as unknown as GameView
const [start, landed, onward] = [shown(), (step(game, ['right']), shown()), (step(game, ['right']), shown())]
const headOf = ({ snakes }: GameView) => snakes[0].cells[0]
const fall = nextMotion(STILL, start, landed, 0)

test('a quick press takes the fall up where it is, and ends it within its glide', () => {
  const hurried = nextMotion(fall, landed, onward, 260)
  expect(liftOf(fall, headOf(landed), 260)).toBe(3)
  expect([260, 370].map((now) => liftOf(hurried, headOf(onward), now))).toEqual([3, 0])
})

test('an undo shows no fall', () => {
  expect(liftOf(nextMotion(STILL, onward, landed, 0), headOf(landed), 0)).toBe(0)
})

test('a falling snake paints only inside its sprites’ areas, and then asks for no more frames', () => {
  const { sprites } = gameScene(landed, day, fall)
  const brush = { theme: day, board: boardOf(landed.setup), pixel: 1 / 40, isSideView: true }
  for (const sprite of sprites.filter(({ layer }) => ['bodies', 'heads', 'air'].includes(layer)))
    for (const now of [0, 60, 110, 260, 410, 470, 560, 740]) {
      const { area } = sprite
      const { left, top, right, bottom } = paintedBounds((ctx) => sprite.paint({ ...brush, ctx }, now))
      expect(Math.max(area.left - left, area.top - top, right - area.right, bottom - area.bottom)).toBeLessThanOrEqual(
        0,
      )
    }
  expect(sprites.some((sprite) => isMoving(sprite, 750))).toBe(false)
})
