import { useEffect, useMemo, useState } from 'preact/hooks'
import type { Scenery } from '../../../../shared/rules/stage-format/stage'
import { themeFor } from '../../../../shared/themes'
import { staged } from '../../../../shared/themes/sceneries'
import { blend, clamp, easeOut, mix, TURN } from '../../../board/brush'
import { stroked } from '../../../board/drawing'
import { LANDS } from '../../../board/lands'
import { SnakeArt } from '../../../widgets/art'
import { Drawn } from '../../../widgets/drawn'
import { useApp } from '../../../state/use-app'
import { clearingsIn, MAP, pathThrough, pointsAlong } from './road'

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
