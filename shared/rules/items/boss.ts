import { kills, type ItemRule, type Placed } from './item'

/** A cell of a boss's body. */
export interface BossCell extends Placed {
  readonly kind: 'boss'
}

export const boss: ItemRule<BossCell> = { layer: 'solid', meet: kills('boss') }

/** A cell that a boss attacks. It is a harmless warning from step `since`, and deadly to enter from step `from` to `until`. */
export interface Hazard extends Placed {
  readonly kind: 'hazard'
  readonly look: string
  readonly since: number
  readonly from: number
  readonly until: number
}

const STRUCK = { dies: 'attack' } as const

export const hazard: ItemRule<Hazard> = {
  layer: 'floor',
  meet: ({ from }, _way, { steps }) => (steps + 1 >= from ? STRUCK : 'enter'),
}
