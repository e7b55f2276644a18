import type { Perk } from './perk'

/** Food is worth half as much again, and each comes with a toadstool. */
export const spores: Perk = {
  price: 12,
  dress: (stage) => ({ ...stage, twists: [...new Set([...stage.twists, 'poison' as const])] }),
  bonus: () => 0.5,
}
