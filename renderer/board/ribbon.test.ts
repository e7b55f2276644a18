import { describe, expect, test } from 'vitest'
import { glidesOf, walk } from '../../tests/support/glides'
import { RecordedPath } from '../../tests/support/path-recorder'
import { clamp } from './brush'
import { figureOf, OUTLINE, widthAt } from './girth'
import { headsOf } from './head'
import { sectionsOf, traceRibbon } from './ribbon'
import { partsOf } from './snake-body'
import { placeAt } from './spine'

/** Straights, U-turns both ways and a staircase. */
const WAYS = 'rrrrdllldrrdrdrdrruul'
const WITH_MEALS = 'rrrRdlllDrrdRDrdrruul'

function outlineOf(pose, progress) {
  const path = new RecordedPath()
  for (const { sections, ends } of partsOf(figureOf(pose, progress)))
    traceRibbon(path as never, sections, OUTLINE, ends)
  return path.points
}

/** From a point to the nearest of the lines between `points`. */
function gapTo(points, [x, y]) {
  const gaps = points.slice(1).map(([toX, toY], index) => {
    const [fromX, fromY] = points[index]
    const [dx, dy] = [toX - fromX, toY - fromY]
    const share = clamp(((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy), 0, 1)
    return Math.hypot(fromX + share * dx - x, fromY + share * dy - y)
  })
  return Math.min(...gaps)
}

/** How far a point lies outside the nearest of those cells, on a board that is 10 wide. */
const strayOf = (cells, [x, y]) =>
  Math.min(
    ...cells.map((cell) => Math.max(Math.abs(x - (cell % 10) - 0.5), Math.abs(y - Math.floor(cell / 10) - 0.5)) - 0.5),
  )

const posesOf = (ways, length, changes?) => glidesOf(walk(ways, length, changes)).map(({ poses }) => poses[0])

describe.each([1, 2, 3, 4, 10])('a snake of %i', (length) => {
  test.each([WAYS, WITH_MEALS])('begins each step of %s as it ended the one before', (ways) => {
    const poses = posesOf(ways, length).slice(length + 1)
    for (const [step, pose] of poses.slice(1).entries()) {
      const [ended, begun] = [figureOf(poses[step], 1), figureOf(pose, 0)]
      const [[was], [is]] = [headsOf(ended), headsOf(begun)]
      expect(Math.hypot(is.x - was.x, is.y - was.y, Math.sin((is.angle - was.angle) / 2))).toBeCloseTo(0)
      const before = outlineOf(poses[step], 1)
      expect(Math.max(...outlineOf(pose, 0).map((point) => gapTo(before, point)))).toBeLessThan(0.01)
    }
  })

  test('moves its head smoothly through every turn', () => {
    for (const pose of posesOf(WAYS, length).slice(1)) {
      const heads = Array.from({ length: 51 }, (_, frame) => headsOf(figureOf(pose, frame / 50))[0])
      for (const [frame, { x, y, angle }] of heads.slice(1).entries()) {
        expect(Math.hypot(x - heads[frame].x, y - heads[frame].y)).toBeLessThan(0.04)
        expect(Math.abs(Math.sin((angle - heads[frame].angle) / 2))).toBeLessThan(0.03)
      }
    }
  })
})

test.each([
  [WAYS, 0],
  [WITH_MEALS, 0.07],
])('a body at rest after %s strays from its cells by at most %d', (ways, most) => {
  for (const pose of posesOf(ways, 8).slice(2))
    expect(Math.max(...outlineOf(pose, 1).map((point) => strayOf(pose.snake.cells, point)))).toBeLessThan(most + 1e-6)
})

test('no meal folds the inside of a bend, so every inner corner is round', () => {
  for (const pose of posesOf(WITH_MEALS, 10)) {
    const [strand] = pose.spine
    const figure = figureOf(pose, 1)
    for (const { from, turn } of strand.stretches.filter(({ turn, from }) => turn && from + 1 < figure.end))
      for (const share of [0, 0.25, 0.5, 0.75, 1])
        expect(0.5 - widthAt(figure, strand, from + share, turn) - OUTLINE).toBeGreaterThan(0.07)
  }
})

test('the curves between sections keep to the width that is asked for', () => {
  for (const pose of posesOf(WITH_MEALS, 10).slice(8)) {
    const [strand] = pose.spine
    const figure = figureOf(pose, 0.4)
    const sections = sectionsOf(figure, strand, figure.head + 0.5, figure.end)
    const path = new RecordedPath()
    traceRibbon(path as never, sections, 0, [0, 0])
    for (const [index, { along }] of sections.slice(1).entries()) {
      const middle = (along + sections[index].along) / 2
      const { x, y, dx, dy } = placeAt(strand, middle)
      for (const side of [-1, 1]) {
        const out = side * widthAt(figure, strand, middle, side)
        expect(gapTo(path.points, [x - out * dy, y + out * dx])).toBeLessThan(0.03)
      }
    }
  }
})

test('a straight run costs the same at any length', () => {
  const sectionsFor = (length) =>
    partsOf(figureOf(posesOf('r'.repeat(110), length, { width: 120 }).at(-1), 0.5))[0].sections.length
  expect(sectionsFor(100)).toBe(sectionsFor(10))
})
