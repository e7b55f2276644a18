import type { RivalName } from '../stage-format/named-rivals'
import type { Stage } from '../stage-format/stage'
import { bossNamed } from '.'

/** All of a boss's stage that its rules count on. */
export function bossStageOf(name: RivalName): Omit<Stage, 'name' | 'scenery' | 'stars'> {
  const { arena, level, foodCount } = bossNamed(name)
  const rows = arena.trim().split(/\s+/)
  return {
    rows,
    rules: 'classic',
    pace: 'clock',
    level,
    twists: [],
    foodCount,
    seed: 1,
    goal: { type: 'boss', boss: name },
  }
}

const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other)

/** False for a boss on any other board than its own, which only an altered file can hold. */
export function suitsItsBoss(stage: Stage): boolean {
  if (stage.goal.type !== 'boss') return true
  const own = Object.entries(bossStageOf(stage.goal.boss))
  return own.every(([field, value]) => field === 'goal' || isSame(value, stage[field as keyof Stage]))
}

export const bossOf = ({ goal }: Pick<Stage, 'goal'>): RivalName | undefined =>
  goal.type === 'boss' ? goal.boss : undefined
