import type { Area } from './brush'
import type { Sprite } from './sprite'

/**
 * What must be painted again to get from the sprites `before`, painted at `paintedAt`, to those `after`:
 * whatever came, went, or was moving.
 */
export function damageBetween(before: Sprite[], after: Sprite[], paintedAt: number): Area | undefined {
  const identity = (sprite: Sprite) => sprite.key ?? sprite
  const missingFrom = (others: Sprite[]) => {
    const present = new Set(others.map(identity))
    return (sprite: Sprite) => !present.has(identity(sprite))
  }
  const changed = before === after ? [] : [...before.filter(missingFrom(after)), ...after.filter(missingFrom(before))]
  const areas = [...changed, ...after.filter((sprite) => isMoving(sprite, paintedAt))].map((sprite) => sprite.area)
  if (areas.length === 0) return undefined
  return areas.reduce((a, b) => ({
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  }))
}

export const isMoving = ({ movesUntil = -Infinity }: Sprite, now: number): boolean => now < movesUntil
