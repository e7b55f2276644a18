import type { OfAKind } from '../records/tables'
import type { Messages } from './en'

export const sizeLabel = ({ width, height }: { width: number; height: number }): string => `${width}×${height}`

export function describeKind({ setup, slowestLevel }: OfAKind, t: Messages): string {
  return [t.rules[setup.rules], sizeLabel(setup), t.bar.levelNumber(slowestLevel)].join(' · ')
}
