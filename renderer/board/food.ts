import { countsPoints, type BoardView } from '../../shared/play/board-view'
import { ruleOf, type Item } from '../../shared/rules/items'
import { RULE_SETS } from '../../shared/rules/rule-sets'
import { boardOf } from '../../shared/rules/setup'
import { stepMsAt } from '../../shared/rules/speed'
import type { Theme } from '../../shared/themes/theme'
import { clamp, easeOut, TURN } from './brush'
import { paintShadow } from './drawing'
import { FOOD_SHAPES } from './food-shapes'
import { isWaiting } from './items/numeral'
import { SHELLED_SIZE } from './items/shell'
import type { Motion } from './motion'
import { isNear } from './pose'
import { cellSprite, paintTimeLeft, tagSprite, type Sprite } from './sprite'

/** A food is smaller inside a cage, so that no leaf sticks out. */
export const GUARDED_SIZE = 0.8
const POP_MS = 320
const BREATH = { ms: 1800, depth: 0.06, frameMs: 100 }
/** With steps this short or shorter, food pulses in the steps' own frames and needs no extra frames. */
const STEP_THAT_BREATHES_MS = 270

/** The scale of a new food, which grows from 0 and overshoots a little. */
function popAt(now: number, servedAt: number): number {
  const share = clamp((now - servedAt) / POP_MS, 0, 1)
  return easeOut(share) + 0.3 * Math.sin((share * TURN) / 2)
}

const breathAt = (now: number, { livelyUntil }: Motion): number =>
  now < livelyUntil ? 1 + BREATH.depth * Math.sin((TURN * now) / BREATH.ms) : 1

export const sizeAmong = (guards: readonly Pick<Item, 'kind'>[]): number =>
  guards.some(({ kind }) => kind === 'shell') ? SHELLED_SIZE : guards.length > 0 ? GUARDED_SIZE : 1

export function foodSprites(view: BoardView, theme: Theme, motion: Motion, madeAt: number): Sprite[] {
  const board = boardOf(view.setup)
  const { drainSteps, foodPoints } = RULE_SETS[view.setup.rules]
  const [{ idle }] = view.snakes
  const showsWorth =
    drainSteps !== undefined &&
    theme.pieces === 'smooth' &&
    countsPoints(view) &&
    !view.expedition &&
    view.steps > 0 &&
    !view.outcome
  const worthLeft = showsWorth ? Math.max(0, 1 - idle / drainSteps) : 0
  const breathesByStep = madeAt < motion.livelyUntil && (motion.glide?.durationMs ?? Infinity) <= STEP_THAT_BREATHES_MS

  return view.foods.flatMap((cell) => {
    const guards = view.items.filter((item) => item.cell === cell && ruleOf(item).layer !== 'floor')
    // A mouse or a stone apple is the food itself. Round any other guard there is no room for more.
    if (guards.some((item) => item.kind === 'mouse' || (item.kind === 'numeral' && isWaiting(item, view)))) return []
    const left = guards.length > 0 ? 0 : worthLeft
    // A liquid crystal's dots must stay on whole pixels.
    const fullSize = theme.pieces === 'dotted' ? 1 : sizeAmong(guards)
    const worried = view.snakes.some(({ cells }) => cells.length > 0 && isNear(board, cells[0], cell))
    const servedAt = motion.servedAt.get(cell) ?? -Infinity
    const isPopping = madeAt < servedAt + POP_MS
    const food: Sprite = {
      ...cellSprite(
        board,
        cell,
        `food ${guards.length} ${worried} ${left} ${isPopping} ${breathesByStep ? madeAt : madeAt < motion.livelyUntil}`,
        (brush, now) => {
          const size = fullSize * popAt(now, servedAt) * breathAt(breathesByStep ? madeAt : now, motion)
          if (left > 0) paintTimeLeft(brush, left)
          brush.ctx.scale(size, size)
          paintShadow(brush)
          FOOD_SHAPES[theme.foodShape](brush, worried)
        },
        'food',
      ),
      movesUntil: Math.max(servedAt + POP_MS, breathesByStep ? -Infinity : motion.livelyUntil),
      frameMs: isPopping ? undefined : BREATH.frameMs,
    }
    const hasTag = showsWorth && view.foods.length === 1 && guards.length === 0
    return hasTag ? [food, tagSprite(view, cell, String(foodPoints(idle, stepMsAt(view.level))))] : [food]
  })
}
