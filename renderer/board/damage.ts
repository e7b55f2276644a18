import { overlap, union, type Area } from './brush'
import { isMoving, momentOf, type Sprite } from './sprite'

/** Beyond this many, one large area is quicker to paint than they are. */
const MOST_AREAS = 12

/**
 * What must be painted again to get from the sprites `before`, painted at `paintedAt`, to those `after` at `now`: whatever came,
 * went, or has moved on. The areas do not overlap, and their edges lie on whole pixels, of which a cell has `cell`.
 */
export function damageBetween(before: Sprite[], after: Sprite[], paintedAt: number, now: number, cell: number): Area[] {
  const identity = (sprite: Sprite) => sprite.key ?? sprite
  const missingFrom = (others: Sprite[]) => {
    const present = new Set(others.map(identity))
    return (sprite: Sprite) => !present.has(identity(sprite))
  }
  const changed = before === after ? [] : [...before.filter(missingFrom(after)), ...after.filter(missingFrom(before))]
  const hasMoved = (sprite: Sprite) =>
    isMoving(sprite, paintedAt) && momentOf(sprite, paintedAt) !== momentOf(sprite, now)
  let areas: Area[] = []
  for (const { area } of [...changed, ...after.filter(hasMoved)]) areas = joined(areas, inWholePixels(area, cell))
  return areas.length > MOST_AREAS ? [areas.reduce(union)] : areas
}

const inWholePixels = ({ left, top, right, bottom }: Area, cell: number): Area => ({
  left: Math.floor(left * cell) / cell,
  top: Math.floor(top * cell) / cell,
  right: Math.ceil(right * cell) / cell,
  bottom: Math.ceil(bottom * cell) / cell,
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
