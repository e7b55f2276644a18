import { chance } from '../../../../shared/rules/chance'
import type { Scenery } from '../../../../shared/rules/stage-format/stage'
import { clamp, mix, type Point } from '../../../board/brush'

export const MAP = { width: 578, height: 486 }

/** For each world, where its road comes in and then its eight stops, in hundredths of the map. */
// prettier-ignore
const STOPS: Record<Scenery, number[]> = {
  orchard: [-14,88, 20,84, 50,86, 82,76, 62,54, 30,57, 15,32, 46,20, 80,22],
  shore: [-14,14, 20,16, 50,13, 82,22, 68,46, 38,44, 16,62, 44,82, 80,78],
  farm: [10,120, 14,76, 14,44, 24,14, 50,26, 46,56, 58,84, 85,62, 83,22],
  glacier: [-14,84, 20,85, 56,86, 84,70, 54,60, 20,55, 28,28, 56,34, 82,17],
  cavern: [14,-22, 16,20, 14,54, 30,84, 66,85, 86,58, 78,20, 48,16, 50,52],
  sky: [-12,96, 22,84, 58,86, 86,66, 80,34, 52,52, 20,52, 18,20, 54,17],
}

/** The point so far along a world's road, counted in stops from 0. A Catmull-Rom curve, so that it passes through each. */
export function roadAt(scenery: Scenery, along: number): Point {
  const stops = STOPS[scenery]
  const [stop, share] = [Math.floor(along) + 1, along - Math.floor(along)]
  function coordinate(axis: number): number {
    const [a, b, c, d] = [-1, 0, 1, 2].map((offset) => stops[2 * clamp(stop + offset, 0, 8) + axis])
    return (b + (share * (c - a + share * (2 * a - 5 * b + 4 * c - d + share * (3 * (b - c) + d - a)))) / 2) / 100
  }
  return { x: MAP.width * coordinate(0), y: MAP.height * coordinate(1) }
}

export const pointsAlong = (scenery: Scenery, from: number, to: number, count: number): Point[] =>
  Array.from({ length: count + 1 }, (_, index) => roadAt(scenery, mix(from, to, index / count)))

export const pathThrough = (points: Point[]): string =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`

/** Places off the road and apart from each other, the roomiest first. */
export function clearingsIn(scenery: Scenery, count: number): Point[] {
  const taken = pointsAlong(scenery, -1, 7, 120)
  const roomAt = ({ x, y }: Point) => Math.min(...taken.map((other) => Math.hypot(other.x - x, other.y - y)))
  const places = Array.from({ length: 300 }, (_, n) => ({
    x: mix(30, MAP.width - 30, chance(n, scenery, 0)),
    y: mix(36, MAP.height - 30, chance(n, scenery, 1)),
  }))
  for (let found = 0; found < count; found++)
    taken.push(places.reduce((best, place) => (roomAt(place) > roomAt(best) ? place : best)))
  return taken.slice(-count)
}
