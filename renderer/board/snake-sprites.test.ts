import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { RIVAL_NAMES, RIVALS } from '../../shared/rules/stage-format/named-rivals'
import { boardOf } from '../../shared/rules/setup'
import { BUILT_IN } from '../../shared/stages/built-in'
import { day } from '../../shared/themes/day'
import { dressed, HAT_LOOKS, SNAKE_LOOKS } from '../../shared/themes/wardrobe'
import { runAlong } from '../../tests/stages/planner'
import { glidesOf, STEP_MS, viewsOf, walk } from '../../tests/support/glides'
import { paintedBounds, RecordedPath } from '../../tests/support/path-recorder'
import { botRun } from '../../tests/support/recordings'
import { ghostSprite } from './ghost'
import { IDLE_MS, STILL } from './motion'
import { poseOf } from './pose'
import { snakeOverlaySprites } from './snake-overlays'
import { smoothSnakeSprites } from './snake-sprites'

beforeAll(() => void vi.stubGlobal('Path2D', RecordedPath))
afterAll(() => void vi.unstubAllGlobals())

const boundsOf = (sprite, view, now, theme = day) =>
  paintedBounds((ctx) => sprite.paint({ ctx, theme, board: boardOf(view.setup), pixel: 1 / 40 }, now))

/** Negative if all of it is inside. */
const overhangOf = (bounds, area) =>
  Math.max(area.left - bounds.left, area.top - bounds.top, bounds.right - area.right, bounds.bottom - area.bottom)

function expectInsideAreas(glides, theme = day) {
  for (const { view, motion, poses } of glides) {
    const sprites = poses.flatMap((pose) => [
      ...smoothSnakeSprites(view, pose, motion),
      ...snakeOverlaySprites(view, theme, pose, motion),
      ghostSprite(pose, motion),
    ])
    for (const now of [0, 0.3, 0.6, 1, ...(view.outcome ? [2, 3, 5] : [])].map((share) => share * STEP_MS))
      for (const sprite of sprites)
        expect(
          overhangOf(boundsOf(sprite, view, now, theme), sprite.area),
          `${sprite.layer} at step ${view.steps}`,
        ).toBeLessThanOrEqual(0)
  }
}

test.each(
  [[], ['portals'], ['reverse'], ['lace'], ['trail'], ['rush', 'dark'], ['peaceful', 'power-ups']].map((twists) => [
    twists,
  ]),
)('a snake paints only inside its sprites’ areas, with the twists %j', (twists) => {
  const { recording } = botRun({ rules: 'wrap', width: 12, height: 12, seed: 2, twists }, 50)
  expectInsideAreas(glidesOf(viewsOf(recording)))
})

test.each(SNAKE_LOOKS)('so does a snake in the look %s, from its first cell on', (look) => {
  expectInsideAreas(glidesOf(walk('rdlDRRdrurr', 1, { width: 30 })), dressed(day, [{ look }], 'apple'))
})

test.each(['right', 'down'])('so does one that crashes while it faces %s', (facing) => {
  const views = walk('ddrr', 4, { width: 30 })
  const last = views.at(-1)!
  const snakes = [{ ...last.snakes[0], alive: false, facing }]
  expectInsideAreas(glidesOf([...views, { ...last, steps: 5, snakes, outcome: { type: 'lost' } }]).slice(-1))
})

test('so does a second head whose cell the tail came round a bend to', () => {
  expectInsideAreas(glidesOf(walk('rrrrdllllddrrrr', 3, { width: 30, twists: ['reverse'] })))
})

test.each(RIVAL_NAMES)('so does %s', (name) => {
  const rows = ['.>>A..*...', '..........', '.*..*..*..', '..........', `.....${RIVALS[name].mark}<<..`, '..........']
  const { recording } = runAlong({ ...BUILT_IN.get('1-1')!, rows, foodCount: 3 }, 'RRRRDDLLLLL')
  expectInsideAreas(glidesOf(viewsOf(recording)))
})

test.each(RIVAL_NAMES)('%s’s head and hat stay within 0.9 of the centre of its cell', (name) => {
  for (const walked of walk('rdlu', 2, { width: 30 })) {
    const snake = { ...walked.snakes[0], seat: 1 }
    const view = { ...walked, stage: { rows: [RIVALS[name].mark] }, snakes: [snake] }
    const head = smoothSnakeSprites(view, poseOf(view, snake), STILL).at(-1)
    const [x, y] = [(snake.cells[0] % 30) + 0.5, Math.floor(snake.cells[0] / 30) + 0.5]
    const bounds = boundsOf(head, view, 0)
    expect(overhangOf(bounds, { left: x - 0.9, top: y - 0.9, right: x + 0.9, bottom: y + 0.9 })).toBeLessThanOrEqual(0)
    expect(bounds.top).toBeLessThan(y - 0.75)
  }
})

/** A snake of that length, in rows across the board, up to the step on which it wins at the exit. */
function winningViews(length, twists: string[] = []) {
  const ways = Array.from({ length: 10 }, (_, row) => 'rl'[row % 2].repeat(99)).join('d')
  const views = walk(ways.slice(0, length + 2), length, { width: 100, twists }).slice(-3)
  const last = views.pop()!
  return [
    ...views,
    { ...last, items: [{ kind: 'exit', cell: last.snakes[0].cells[0], foodsLeft: 0 }], outcome: { type: 'won' } },
  ]
}

/** The layers in which the first snake paints anything but its celebration. */
const layersShown = ({ view, motion, poses }, now) =>
  smoothSnakeSprites(view, poses[0], motion)
    .filter((sprite) => boundsOf(sprite, view, now).left < Infinity)
    .map(({ layer }) => layer)
    .filter((layer) => !['floor', 'numbers'].includes(layer))

test.each([1, 3, 10, 900])('a snake of %i dives head first, and is gone within 900 ms', (length) => {
  const win = glidesOf(winningViews(length)).at(-1)
  expect([0, 300, 900].map((now) => layersShown(win, now))).toEqual([
    ['bodies', 'heads', 'air'],
    ['bodies', 'air'],
    ['air'],
  ])
  expectInsideAreas([win])
})

test('a win’s confetti flies from the burrow, and stays on the board', () => {
  const { view, motion, poses } = glidesOf(winningViews(3)).at(-1)
  const confetti = smoothSnakeSprites(view, poses[0], motion).at(-1)!
  expect(boundsOf(confetti, view, 0).left).toBe(Infinity)
  expect(overhangOf(boundsOf(confetti, view, 1400), confetti.area)).toBeLessThanOrEqual(0)
  const landed = boundsOf(confetti, view, confetti.movesUntil)
  expect(landed.right - landed.left).toBeGreaterThan(view.width / 2)
  expect(boundsOf(confetti, view, 60_000)).toEqual(landed)
})

test('a head that waits to go sideways turns at most 25° on its neck', () => {
  const view = walk('rrrr', 4, { width: 30 }).at(-1)!
  const pose = poseOf(view, { ...view.snakes[0], facing: 'up', gaze: 'up' })
  const head = smoothSnakeSprites(view, pose, { ...STILL, idleSince: 0 }).at(-1)!
  const angles: number[] = []
  for (let now = 0; now <= IDLE_MS; now += 100)
    paintedBounds((ctx) => {
      ctx.rotate = (angle) => angles.push(Math.abs(angle))
      head.paint({ ctx, theme: day, board: boardOf(view.setup), pixel: 1 / 20 }, now)
    })
  expect((Math.max(...angles) * 180) / Math.PI).toBeCloseTo(25, 1)
})

test('a second head goes down the burrow too', () => {
  const win = glidesOf(winningViews(6, ['reverse'])).at(-1)
  expect(layersShown(win, 900)).toEqual(['air'])
  expectInsideAreas([win])
})

test('a still picture shows the snake down the burrow, and a step back brings it out', () => {
  const views = winningViews(5)
  expect(layersShown(glidesOf(views.slice(-1))[0], 0)).toEqual(['air'])
  expect(layersShown(glidesOf([...views, views.at(-2)]).at(-1), 0)).toEqual(['bodies', 'heads'])
})

test.each(HAT_LOOKS)('the hat %s stays inside its sprites’ areas, whichever way the snake goes', (hat) => {
  expectInsideAreas(glidesOf(walk('rdlDRRdrurr', 1, { width: 30 })), dressed(day, [{ hat }], 'apple'))
})
