import { overlap, union, type Area } from './brush'
import { isMoving, momentOf, type Sprite } from './sprite'

/** Beyond this many, one large area is quicker to paint than they are. */
const MOST_AREAS = 12

/**
 * What must be painted again to get from the sprites `before`, painted at `paintedAt`, to those `after` at `now`: whatever came,
 * went, or has moved on. The areas are of whole cells, and do not overlap.
 */
export function damageBetween(before: Sprite[], after: Sprite[], paintedAt: number, now: number): Area[] {
  const identity = (sprite: Sprite) => sprite.key ?? sprite
  const missingFrom = (others: Sprite[]) => {
    const present = new Set(others.map(identity))
    return (sprite: Sprite) => !present.has(identity(sprite))
  }
  const changed = before === after ? [] : [...before.filter(missingFrom(after)), ...after.filter(missingFrom(before))]
  const hasMoved = (sprite: Sprite) =>
    isMoving(sprite, paintedAt) && momentOf(sprite, paintedAt) !== momentOf(sprite, now)
  let areas: Area[] = []
  for (const { area } of [...changed, ...after.filter(hasMoved)]) areas = joined(areas, inWholeCells(area))
  return areas.length > MOST_AREAS ? [areas.reduce(union)] : areas
}

const inWholeCells = ({ left, top, right, bottom }: Area): Area => ({
  left: Math.floor(left),
  top: Math.floor(top),
  right: Math.ceil(right),
  bottom: Math.ceil(bottom),
})

function joined(areas: Area[], area: Area): Area[] {
  const touched = areas.filter((other) => overlap(other, area))
  return touched.length === 0
    ? [...areas, area]
    : joined(
        areas.filter((other) => !touched.includes(other)),
        touched.reduce(union, area),
      )
}
