import type { Perk } from './perk'

/** Each edge leads to the opposite one. */
export const wrap: Perk = { price: 24, dress: (stage) => ({ ...stage, rules: 'wrap' }) }
