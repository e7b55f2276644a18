import { useEffect, useId, useMemo, useState } from 'preact/hooks'
import { chance } from '../../../../shared/rules/chance'
import type { Scenery } from '../../../../shared/rules/stage-format/stage'
import { themeFor } from '../../../../shared/themes'
import { staged } from '../../../../shared/themes/sceneries'
import type { Theme } from '../../../../shared/themes/theme'
import { blend, clamp, easeOut, mix, SHADOW, TURN, type Point } from '../../../board/brush'
import { filled, INK, square, stroked } from '../../../board/drawing'
import { LANDS } from '../../../board/lands'
import { floorOf } from '../../../board/scenery'
import { useApp } from '../../../state/use-app'
import { SnakeArt } from '../../../widgets/art'
import { Drawn, Tint } from '../../../widgets/drawn'
import { useLandscape } from '../../landscapes'
import type { Sight } from '../../landscapes/parts'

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
  marsh: [114,16, 82,17, 48,14, 16,26, 40,48, 80,50, 76,82, 46,80, 16,76],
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
    x: mix(44, MAP.width - 44, chance(n, scenery, 0)),
    y: mix(52, MAP.height - 34, chance(n, scenery, 1)),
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
  const theme = useMemo(() => staged(base, { scenery, rows: [] }), [base, scenery])
  const sights = useLandscape(scenery)?.SIGHTS
  const land = useMemo(() => <MapLand scenery={scenery} theme={theme} sights={sights} />, [theme, sights])
  return (
    <svg
      class="land"
      viewBox={`0 0 ${MAP.width} ${MAP.height}`}
      style={{ background: theme.ground[0] }}
      aria-hidden="true"
    >
      {land}
      <Traveller scenery={scenery} to={at - HEAD_GAP} colour={theme.skins[0].body} />
    </svg>
  )
}

/** The side of a cell of the map's floor. */
const CELL = 54
const SIGHTS_SHOWN = 14

/** The floor of the world's boards, its road, and the things of its landscape. */
function MapLand({ scenery, theme, sights }: { scenery: Scenery; theme: Theme; sights?: Sight[] }) {
  const { ground, wall, scheme, ui } = theme
  const { tiles, litter } = floorOf(LANDS[scenery], scheme)
  const floor = useId()
  const clearings = useMemo(() => clearingsIn(scenery, 44), [scenery])
  const road = pathThrough(pointsAlong(scenery, -1, 7, 160))
  const placed = sights
    ? clearings.slice(0, SIGHTS_SHOWN).map((place, index) => ({ ...place, sight: sights[index % sights.length] }))
    : []
  const dimmed = (colour: string) => blend(colour, ground[0], scheme === 'dark' ? 0.3 : 0) + colour.slice(7)
  return (
    <>
      <pattern id={floor} width={2 * CELL} height={2 * CELL} viewBox="-10 -10 40 40" patternUnits="userSpaceOnUse">
        {[0, 1].flatMap((row) =>
          [0, 1].map((column) => {
            const colour = (row + column) % 2
            return (
              <Drawn
                drawing={[
                  filled(square(10, 0), blend(ground[colour], ui.frame, 0.16)),
                  ...(tiles?.[colour].at(-row) ?? []),
                ]}
                x={20 * column}
                y={20 * row}
              />
            )
          }),
        )}
      </pattern>
      <rect {...MAP} fill={`url(#${floor})`} />
      {clearings.slice(SIGHTS_SHOWN).map((place, index) => (
        <Drawn drawing={litter[index % litter.length]} {...place} scale={CELL / 20} />
      ))}
      <Drawn drawing={[stroked(road, SHADOW.colour, 38)]} x={2} y={5} />
      <Drawn drawing={[stroked(road, INK, 38), stroked(road, ui.frame, 33), stroked(road, ground[0], 23)]} />
      <path d={road} fill="none" stroke={wall} stroke-width="3" stroke-dasharray="1 11" stroke-linecap="round" />
      <Tint.Provider value={dimmed}>
        {placed
          .sort((a, b) => a.y - b.y)
          .map(({ x, y, sight: [drawing, scale] }) => (
            // A clearing is a thing's middle, and a drawing's origin is its foot.
            <Drawn drawing={drawing} x={x} y={y + 22} scale={scale} />
          ))}
      </Tint.Provider>
    </>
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
