import type { Messages } from '../messages/en'
import type { ExpeditionView, PlayView } from '../play/board-view'
import { HOME_POINTS, RANKS, ROOMS, type Choice, type Door, type Reward } from '../rules/expedition/expedition'
import { BOSS_OF } from '../rules/expedition/lair'
import { PAIRS, pairsOf, type PerkName } from '../rules/expedition/perks'

/** What a perk does together with each of `others` that it pairs with. */
export const describePairs = (perk: PerkName, others: readonly PerkName[], t: Messages): string[] =>
  pairsOf(perk, others).map((pair) => {
    const other = PAIRS[pair].find((name) => name !== perk)!
    return `${t.expedition.pairsWith(t.perks[other].name)}: ${t.pairs[pair]}`
  })

export function describeReward(reward: Reward | undefined, t: Messages): string {
  if (!reward) return t.expedition.rewards.none
  if (reward.type === 'perk') return t.expedition.rewards.perk(t.perks[reward.perk].name)
  return reward.type === 'tail' ? `+${t.expedition.cells(reward.cells)}` : t.expedition.rewards[reward.type]
}

/** What lies behind a door: its boss, or its twists. */
export function nameOfDoor({ world, layout, twists, isFierce }: Door, t: Messages): string {
  if (layout === undefined) return t.expedition[isFierce ? 'fierce' : 'calm'](t.rivals[BOSS_OF[world]].name)
  return twists.map((twist) => t.twists[twist].name).join(' + ') || t.expedition.plain
}

export function nameOfChoice(choice: Choice, t: Messages): string {
  if (choice.type === 'door') return nameOfDoor(choice, t)
  return choice.type === 'perk' ? t.perks[choice.perk].name : t.expedition.wares[choice.type]
}

/** How far an expedition that is over has come, and with what. */
export function describeExpedition({ outcome, assist }: PlayView, expedition: ExpeditionView, t: Messages): string[] {
  const { room, rank, length, perks } = expedition
  const build = perks.map((perk) => t.perks[perk].name).join(', ')
  const opens = outcome?.type === 'won' && !assist && rank < RANKS.length
  return [
    outcome?.type === 'won' ? t.expedition.broughtHome(length, HOME_POINTS * length) : t.expedition.room(room, ROOMS),
    ...(opens ? [t.expedition.opened(rank + 1)] : []),
    ...(build ? [`${t.expedition.build}: ${build}`] : []),
  ]
}
