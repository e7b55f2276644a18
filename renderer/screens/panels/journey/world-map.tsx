import { useEffect, useMemo, useState } from 'preact/hooks'
import { chance } from '../../../../shared/rules/chance'
import type { Scenery } from '../../../../shared/rules/stage-format/stage'
import { themeFor } from '../../../../shared/themes'
import { staged } from '../../../../shared/themes/sceneries'
import { blend, clamp, easeOut, mix, TURN, type Point } from '../../../board/brush'
import { stroked } from '../../../board/drawing'
import { LANDS } from '../../../board/lands'
import { useApp } from '../../../state/use-app'
import { SnakeArt } from '../../../widgets/art'
import { Drawn } from '../../../widgets/drawn'

const MAP = { width: 578, height: 486 }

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

const pointsAlong = (scenery: Scenery, from: number, to: number, count: number): Point[] =>
  Array.from({ length: count + 1 }, (_, index) => roadAt(scenery, mix(from, to, index / count)))

const pathThrough = (points: Point[]): string =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`

/** Places off the road and apart from each other, the roomiest first. */
function clearingsIn(scenery: Scenery, count: number): Point[] {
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

const TRAVEL_MS = 450
/** In stops: how far before the chosen one the snake's head waits, and how long it is. */
const [HEAD_GAP, SNAKE_LENGTH] = [0.3, 0.62]

/** A world's land and road, and the snake on its way to stop number `at`. */
export function WorldMap({ scenery, at }: { scenery: Scenery; at: number }) {
  const base = useApp(({ theme, systemIsDark }) =>
    theme.isGarden ? theme : themeFor(theme.scheme === 'dark' || systemIsDark ? 'night' : 'day', false),
  )
  const { ground, wall, skins } = staged(base, { scenery, rows: [] })
  const { landmark, litter } = LANDS[scenery]
  const clearings = useMemo(() => clearingsIn(scenery, 30), [scenery])
  const road = pathThrough(pointsAlong(scenery, -1, 7, 160))
  return (
    <svg class="land" viewBox={`0 0 ${MAP.width} ${MAP.height}`} style={{ background: ground[1] }} aria-hidden="true">
      <g fill="none" stroke-linecap="round" stroke-linejoin="round">
        <path d={road} stroke={ground[0]} stroke-width="92" />
        <path d={road} stroke={wall} stroke-width="34" />
        <path d={road} stroke={blend(ground[0], wall, 0.22)} stroke-width="28" />
        <path d={road} stroke={wall} stroke-width="3" stroke-dasharray="1 11" />
      </g>
      {clearings.slice(12).map((place) => (
        <Drawn drawing={[stroked(litter, blend(ground[1], wall, 0.45), 1.2)]} {...place} scale={1.6} />
      ))}
      {clearings.slice(0, 12).map((place, index) => (
        <Drawn drawing={landmark} {...place} scale={2.7 - 0.11 * index} />
      ))}
      <Traveller scenery={scenery} to={at - HEAD_GAP} colour={skins[0].body} />
    </svg>
  )
}

function Traveller({ scenery, to, colour }: { scenery: Scenery; to: number; colour: string }) {
  const isStill = useApp(({ reducedMotion }) => reducedMotion)
  const [along, setAlong] = useState(Math.max(-1, to - 1))
  useEffect(() => {
    const startedAt = performance.now()
    let frame = requestAnimationFrame(function move(now) {
      const share = clamp((now - startedAt) / TRAVEL_MS, 0, 1)
      setAlong(mix(along, to, easeOut(share)))
      if (share < 1) frame = requestAnimationFrame(move)
    })
    return () => cancelAnimationFrame(frame)
  }, [to])
  const head = isStill ? to : along
  const body = pointsAlong(scenery, head - SNAKE_LENGTH, head, 16)
  const [neck, { x, y }] = body.slice(-2)
  const angle = (Math.atan2(y - neck.y, x - neck.x) * 360) / TURN
  return <SnakeArt path={pathThrough(body)} head={[x, y, angle]} colour={colour} girth={17} />
}
