import { describe, expect, it } from 'vitest'
import { LAYOUTS } from './index'

type Point = readonly [x: number, y: number]
type Rows = readonly string[]

/** Clockwise from the east, so the even ones are the four sides. */
const RING: readonly Point[] = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
]
const SIDES = RING.filter((_, index) => index % 2 === 0)
const HEADINGS: Record<string, Point> = { '>': [1, 0], v: [0, 1], '<': [-1, 0], '^': [0, -1] }

const rowsOf = (drawing: string): Rows => drawing.trim().split(/\s+/)
const moved = ([x, y]: Point, [dx, dy]: Point, times = 1): Point => [x + dx * times, y + dy * times]
const markAt = (rows: Rows, [x, y]: Point) => rows[y]?.[x] ?? '#'
const isFloor = (rows: Rows, point: Point) => markAt(rows, point) !== '#'
const pointsOf = (rows: Rows) => rows.flatMap((row, y) => [...row].map((_, x): Point => [x, y]))
const floorOf = (rows: Rows) => pointsOf(rows).filter((point) => isFloor(rows, point))
const neighbours = (rows: Rows, point: Point) =>
  SIDES.map((side) => moved(point, side)).filter((next) => isFloor(rows, next))
const isInSquare = ([x, y]: Point, [left, top]: Point, size: number) =>
  x >= left && x < left + size && y >= top && y < top + size
const walled = (rows: Rows, corner: Point, size: number) =>
  rows.map((row, y) => [...row].map((mark, x) => (isInSquare([x, y], corner, size) ? '#' : mark)).join(''))

/** The top left corners of the squares that hold only marks from `allowed`. */
function squares(rows: Rows, size: number, allowed: string) {
  const offsets = pointsOf(Array<string>(size).fill('.'.repeat(size)))
  return pointsOf(rows).filter((corner) =>
    offsets.every((offset) => allowed.includes(markAt(rows, moved(corner, offset)))),
  )
}

/** The steps from `start` to each cell that it can reach, by "x,y". */
function distances(rows: Rows, start: Point) {
  const steps = new Map([[start.join(), 0]])
  const queue = [start]
  for (const point of queue) {
    for (const next of neighbours(rows, point)) {
      if (steps.has(next.join())) continue
      steps.set(next.join(), steps.get(point.join())! + 1)
      queue.push(next)
    }
  }
  return steps
}

/** A cell is a one-wide gap when the floor round it falls into separate runs. */
function isNarrow(rows: Rows, point: Point) {
  const open = RING.map((offset) => isFloor(rows, moved(point, offset)))
  return [0, 2, 4, 6].filter((side) => open[side] && !(open.at(side - 1) && open.at(side - 2))).length > 1
}

const rooms = Object.entries(LAYOUTS).flatMap(([world, drawings]) =>
  drawings.map((drawing, index) => ({ name: `${world} ${index + 1}`, rows: rowsOf(drawing) })),
)

describe('the layouts', () => {
  it('are seven to a world', () => {
    for (const drawings of Object.values(LAYOUTS)) expect(drawings).toHaveLength(7)
  })

  it('have different walls, however they are flipped', () => {
    const shapes = rooms.map(({ rows }) => {
      const walls = rows.map((row) => row.replace(/[^#]/g, '.'))
      const mirrored = walls.map((row) => [...row].reverse().join(''))
      return [walls, mirrored].flatMap((shape) => [shape.join(), [...shape].reverse().join()]).sort()[0]
    })
    expect(new Set(shapes).size).toBe(rooms.length)
  })

  it('close in as a run goes on', () => {
    const walls = (...drawings: string[]) => drawings.join('').replace(/[^#]/g, '').length
    const { orchard, shore, farm, glacier, cavern, sky } = LAYOUTS
    expect(walls(...orchard, ...shore)).toBeLessThan(walls(...farm, ...glacier))
    expect(walls(...farm, ...glacier)).toBeLessThan(walls(...cavern, ...sky))
  })
})

describe.each(rooms)('$name', ({ rows }) => {
  const [width, height] = [rows[0].length, rows.length]
  const floor = floorOf(rows)
  const find = (marks: string) => floor.filter((point) => marks.includes(markAt(rows, point)))
  const isOnEdge = ([x, y]: Point) => x === 0 || y === 0 || x === width - 1 || y === height - 1
  const [head, exit] = [find('A')[0], find('X')[0]]
  const bodyMark = markAt(rows, find('>v<^')[0])
  const heading = HEADINGS[bodyMark]
  const door = moved(head, heading, -2)

  it('is a rectangle of a fair size, with one snake and one exit', () => {
    for (const row of rows) expect(row).toMatch(new RegExp(`^[.#XA>v<^]{${width}}$`))
    expect([15, 16, 17, 18, 19]).toContain(width)
    expect([13, 14, 15, 16, 17]).toContain(height)
    expect(find('.').length).toBeGreaterThanOrEqual(190)
    expect(floor.length).toBeLessThanOrEqual(260)
    expect([find('A').length, find('>v<^').length, find('X').length]).toEqual([1, 2, 1])
  })

  it('lets the snake straight in from an edge, with six free cells ahead', () => {
    const line = Array.from({ length: 9 }, (_, step) => markAt(rows, moved(door, heading, step)))
    expect(line.join('')).toBe(`${bodyMark}${bodyMark}A......`)
    expect(pointsOf(rows)).not.toContainEqual(moved(door, heading, -1))
  })

  it('has no one-wide gap, and no dead end even for a snake that shuns the exit', () => {
    expect(floor.filter((point) => isNarrow(rows, point))).toEqual([])
    const shut = walled(rows, exit, 1)
    expect(floorOf(shut).filter((point) => neighbours(shut, point).length < 2)).toEqual([])
  })

  it('is connected, and has no area with only one way out', () => {
    expect(distances(rows, door).size).toBe(floor.length)
    // A plug can cut a few cells off in a corner, which are not an area.
    const cuts = floor.filter((corner) => {
      const plugged = walled(rows, corner, 3)
      const rest = floorOf(plugged)
      const reached = distances(plugged, rest[0]).size
      return Math.min(reached, rest.length - reached) > 8
    })
    expect(cuts).toEqual([])
  })

  it('has two separate clearings of 5 × 5', () => {
    const corners = squares(rows, 5, '.')
    expect(corners.some(([x, y]) => corners.some(([u, v]) => Math.abs(x - u) >= 5 || Math.abs(y - v) >= 5))).toBe(true)
  })

  it('wraps from floor to floor', () => {
    for (let y = 0; y < height; y++) expect(isFloor(rows, [0, y])).toBe(isFloor(rows, [width - 1, y]))
    for (let x = 0; x < width; x++) expect(isFloor(rows, [x, 0])).toBe(isFloor(rows, [x, height - 1]))
  })

  it('keeps the exit far from the door, in the open and off the edge', () => {
    expect(distances(rows, door).get(exit.join())).toBeGreaterThanOrEqual(15)
    expect(neighbours(rows, exit).length).toBeGreaterThanOrEqual(3)
    expect(squares(rows, 4, '.X').some((corner) => isInSquare(exit, corner, 4))).toBe(true)
    expect(isOnEdge(exit)).toBe(false)
  })

  it('keeps the exit off the main routes', () => {
    // Shutting it lengthens hardly any trip from a sample of the other cells.
    const shut = walled(rows, exit, 1)
    const starts = floorOf(shut).filter((_, index) => index % 7 === 0)
    const detours = starts.flatMap((start) => {
      const direct = distances(rows, start)
      return [...distances(shut, start)].filter(([cell, steps]) => steps > direct.get(cell)!)
    })
    expect(detours.length / (starts.length * floor.length)).toBeLessThan(0.02)
  })
})
