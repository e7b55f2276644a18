import type { Messages } from '../messages/en'
import type { OfAKind } from '../records/tables'
import { isMatch, type Setup } from '../rules/setup'
import { twistNamesOf } from '../rules/twists'

export const sizeLabel = ({ width, height }: { width: number; height: number }): string => `${width}×${height}`

export function describeKind({ setup, slowestLevel }: OfAKind, t: Messages): string {
  return [
    ...(isMatch(setup) ? [t.match.snakes(setup.players.length)] : []),
    t.rules[setup.rules],
    setup.maze ? t.mazes[setup.maze] : sizeLabel(setup),
    t.bar.levelNumber(slowestLevel),
    ...(setup.foodCount > 1 ? [t.setup.foodCount(setup.foodCount)] : []),
    twistNamesOf(setup)
      .map((twist) => t.twists[twist].name)
      .join(', '),
  ]
    .filter(Boolean)
    .join(' · ')
}

export function nameOfPlayer({ players }: Setup, player: number, t: Messages): string {
  return players[player] === 'human' ? t.match.person(player + 1) : t.match.bot(player + 1)
}
