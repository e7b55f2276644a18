import type { Drawing } from '../board/drawing'
import { banquet, berries, compost, diet, mouser, pruner, sower, spores, stomach, streak } from './perks/eating'
import { charge, coil, ghost, hugger, lizard, ouroboros, ram, tongue, wrap } from './perks/moving'
import { allIn, earlyBird, nestEgg, piggy, secondWind } from './perks/saving'

/** Each stays within one cell, from -10 to 10. */
export const PERK_DRAWINGS = {
  ghost,
  wrap,
  hugger,
  lizard,
  ouroboros,
  ram,
  sower,
  tongue,
  coil,
  stomach,
  spores,
  banquet,
  mouser,
  streak,
  charge,
  diet,
  compost,
  pruner,
  berries,
  nestEgg,
  earlyBird,
  allIn,
  piggy,
  secondWind,
} satisfies Record<string, Drawing>
