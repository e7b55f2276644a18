import { cavern } from './cavern'
import { farm } from './farm'
import { glacier } from './glacier'
import { orchard } from './orchard'
import { shore } from './shore'
import { sky } from './sky'

/**
 * Each world's rooms, before a seed flips and dresses them. `.` is floor, `#` a wall and `X` the exit. `A` is the
 * snake's head, its body points toward it, and its tail lies in the door. `layouts.test.ts` holds what makes a room fair.
 */
export const LAYOUTS = { orchard, shore, farm, glacier, cavern, sky }
