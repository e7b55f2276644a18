import { useEffect, useId, useMemo, useState } from 'preact/hooks'
import { chance } from '../../../../shared/rules/chance'
import type { Scenery } from '../../../../shared/rules/stage-format/stage'
import { worldAfter } from '../../../../shared/stages/story'
import { themeFor } from '../../../../shared/themes'
import { staged } from '../../../../shared/themes/sceneries'
import type { Theme } from '../../../../shared/themes/theme'
import { dressed } from '../../../../shared/themes/wardrobe'
import { blend, clamp, easeOut, mix, SHADOW, TURN, type Point } from '../../../board/brush'
import { filled, INK, square, stroked } from '../../../board/drawing'
import { LANDS } from '../../../board/lands'
import { floorOf } from '../../../board/scenery'
import { useApp } from '../../../state/use-app'
import { SnakeArt } from '../../../widgets/art'
import { Drawn, Tint } from '../../../widgets/drawn'
import { useLandscape } from '../../landscapes'
import type { Sight } from '../../landscapes/parts'
import { Flag } from './flag'

/** The style sheet has the same, as `--map-width` and `--map-height`. */
export const MAP = { width: 616, height: 490 }
export const LAST_STOP = 7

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

/** Past the last stop a road that leads on has two more points, which take it off the map's right edge. */
function pointsOf(scenery: Scenery): number[] {
  if (!worldAfter(scenery)) return STOPS[scenery]
  const [x, y] = STOPS[scenery].slice(-2)
  const onward = y > 40 ? y - 13 : y - 3
  return [...STOPS[scenery], x + 36, onward, x + 80, onward]
}

/** The point so far along a world's road, counted in stops from 0. A Catmull-Rom curve, so that it passes through each. */
export function roadAt(scenery: Scenery, along: number): Point {
  const stops = pointsOf(scenery)
  const [stop, share] = [Math.floor(along) + 1, along - Math.floor(along)]
  function coordinate(axis: number): number {
    const [a, b, c, d] = [-1, 0, 1, 2].map((offset) => stops[2 * clamp(stop + offset, 0, stops.length / 2 - 1) + axis])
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
  const places = Array.from({ length: 300 }, (_, n) => ({
    x: mix(44, MAP.width - 44, chance(n, scenery, 0)),
    y: mix(52, MAP.height - 34, chance(n, scenery, 1)),
    room: Infinity,
  }))
  function take(taken: Point): Point {
    for (const place of places) place.room = Math.min(place.room, Math.hypot(taken.x - place.x, taken.y - place.y))
    return taken
  }
  pointsAlong(scenery, -1, worldAfter(scenery) ? LAST_STOP + 2 : LAST_STOP, 120).forEach(take)
  return Array.from({ length: count }, () =>
    take(places.reduce((best, place) => (place.room > best.room ? place : best))),
  )
}

const TRAVEL_MS = 450
/** In stops. */
const SNAKE_LENGTH = 0.62

/** Where the snake's head waits before a stop. The last stop is the largest. */
export const waitingAt = (stop: number): number => stop - (stop === LAST_STOP ? 0.4 : 0.3)

/** A map is drawn in a garden theme, whatever the page's is, and with the player's own snake. */
export function useMapTheme(scenery: Scenery): Theme {
  const { isDark, snakeLook, hatLook, foodLook } = useApp(
    ({ theme, systemIsDark, settings: { snakeLook, hatLook, foodLook } }) => ({
      isDark: theme.scheme === 'dark' || (!theme.isGarden && systemIsDark),
      snakeLook,
      hatLook,
      foodLook,
    }),
  )
  return useMemo(
    () =>
      staged(dressed(themeFor(isDark ? 'night' : 'day', false), [{ look: snakeLook, hat: hatLook }], foodLook), {
        scenery,
        rows: [],
      }),
    [isDark, snakeLook, hatLook, foodLook, scenery],
  )
}

/** A world's land and road, and the snake on its way to stop number `at`. A cleared world has a flag, and a road that leads on. */
export function WorldMap({ scenery, at, isCleared }: { scenery: Scenery; at?: number; isCleared: boolean }) {
  const theme = useMapTheme(scenery)
  const sights = useLandscape(scenery)?.SIGHTS
  const land = useMemo(() => <MapLand scenery={scenery} theme={theme} sights={sights} />, [theme, sights])
  return (
    <svg class="land" {...MAP} style={{ background: theme.ground[0] }} aria-hidden="true">
      {land}
      {isCleared && worldAfter(scenery) && <OnwardRoad scenery={scenery} theme={theme} share={1} />}
      {isCleared && <LastStopFlag scenery={scenery} />}
      {at !== undefined && <Traveller scenery={scenery} to={waitingAt(at)} />}
    </svg>
  )
}

function Road({ points, theme: { ground, wall, ui } }: { points: Point[]; theme: Theme }) {
  const road = pathThrough(points)
  return (
    <>
      <Drawn drawing={[stroked(road, SHADOW.colour, 38)]} x={2} y={5} />
      <Drawn drawing={[stroked(road, INK, 38), stroked(road, ui.frame, 33), stroked(road, ground[0], 23)]} />
      <path d={road} fill="none" stroke={wall} stroke-width="3" stroke-dasharray="1 11" stroke-linecap="round" />
    </>
  )
}

/** That share of the road from the last stop to the next world. */
export const OnwardRoad = ({ scenery, theme, share }: { scenery: Scenery; theme: Theme; share: number }) => (
  <Road points={pointsAlong(scenery, LAST_STOP, LAST_STOP + 1.5 * share, 30)} theme={theme} />
)

export function LastStopFlag({ scenery }: { scenery: Scenery }) {
  const { x, y } = roadAt(scenery, LAST_STOP)
  return <Flag x={x + 22} y={y - 2} scale={1.12} colour={useMapTheme(scenery).skins[0].body} />
}

/** The side of a cell of the map's floor. */
const CELL = 54
const SIGHTS_SHOWN = 14

/** The floor of the world's boards, its road, and the things of its landscape. */
function MapLand({ scenery, theme, sights }: { scenery: Scenery; theme: Theme; sights?: Sight[] }) {
  const { ground, scheme, ui } = theme
  const { tiles, litter } = floorOf(LANDS[scenery], scheme)
  const floor = useId()
  const clearings = useMemo(() => clearingsIn(scenery, 44), [scenery])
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
      <Road points={pointsAlong(scenery, -1, LAST_STOP, 160)} theme={theme} />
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

function Traveller({ scenery, to }: { scenery: Scenery; to: number }) {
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
  return <SnakeOnRoad scenery={scenery} head={isStill ? to : along} />
}

/** `head` is counted in stops. */
export function SnakeOnRoad({ scenery, head }: { scenery: Scenery; head: number }) {
  const colour = useMapTheme(scenery).skins[0].body
  const body = pointsAlong(scenery, head - SNAKE_LENGTH, head, 16)
  const [neck, { x, y }] = body.slice(-2)
  const angle = (Math.atan2(y - neck.y, x - neck.x) * 360) / TURN
  return <SnakeArt path={pathThrough(body)} head={[x, y, angle]} colour={colour} girth={17} />
}
