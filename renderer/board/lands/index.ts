import type { Scenery } from '../../../shared/rules/stage-format/stage'
import { placeOf } from '../../../shared/themes/sceneries'
import type { Theme } from '../../../shared/themes/theme'
import { cavern } from './cavern'
import { farm } from './farm'
import { garden } from './garden'
import { glacier } from './glacier'
import type { Land, WorldLand } from './land'
import { marsh } from './marsh'
import { orchard } from './orchard'
import { shore } from './shore'
import { sky } from './sky'

export const LANDS: Record<Scenery, WorldLand> & { garden: Land } = {
  garden,
  orchard,
  shore,
  farm,
  glacier,
  cavern,
  sky,
  marsh,
}

/** Undefined for the plain themes. */
export function landOf(theme: Theme): Land | undefined {
  const place = placeOf(theme)
  return place && LANDS[place]
}
