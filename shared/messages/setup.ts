import type { OfAKind } from '../records/tables'
import { TWIST_NAMES } from '../rules/setup'
import type { Messages } from './en'

export const sizeLabel = ({ width, height }: { width: number; height: number }): string => `${width}×${height}`

export function describeKind({ setup, slowestLevel }: OfAKind, t: Messages): string {
  return [
    t.rules[setup.rules],
    setup.maze ? t.mazes[setup.maze] : sizeLabel(setup),
    t.bar.levelNumber(slowestLevel),
    ...(setup.foodCount > 1 ? [t.setup.foodCount(setup.foodCount)] : []),
    ...TWIST_NAMES.filter((twist) => setup.twists.includes(twist)).map((twist) => t.twists[twist]),
  ].join(' · ')
}
