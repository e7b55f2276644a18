import type { Reward } from '../../shared/rules/expedition/expedition'
import type { PerkName } from '../../shared/rules/expedition/perks'
import type { Drawing } from '../board/drawing'
import { useMessages } from '../state/use-app'
import { Drawn } from './drawn'
import { PERK_DRAWINGS } from './perk-drawings'
import { REWARD_DRAWINGS } from './reward-drawings'

const Emblem = ({ drawing }: { drawing: Drawing }) => (
  <svg class="emblem" viewBox="-10.5 -10.5 21 21" aria-hidden="true">
    <Drawn drawing={drawing} />
  </svg>
)

export const PerkArt = ({ perk }: { perk: PerkName }) => <Emblem drawing={PERK_DRAWINGS[perk]} />

export const RewardArt = ({ reward }: { reward: Reward | { type: keyof typeof REWARD_DRAWINGS } }) =>
  reward.type === 'perk' ? <PerkArt perk={reward.perk} /> : <Emblem drawing={REWARD_DRAWINGS[reward.type]} />

/** A number of cells, as money. */
export const Tail = ({ cells }: { cells: number }) => (
  <span class="tail" role="img" aria-label={useMessages().expedition.cells(cells)}>
    <RewardArt reward={{ type: 'tail' }} />
    <b>{cells}</b>
  </span>
)

/** A run's perks, small. */
export function Build({ perks }: { perks: readonly PerkName[] }) {
  const t = useMessages()
  const names = perks.map((perk) => t.perks[perk].name).join(', ') || '–'
  return (
    <span class="build" role="img" aria-label={names} title={names}>
      {perks.map((perk) => (
        <PerkArt perk={perk} />
      ))}
    </span>
  )
}
