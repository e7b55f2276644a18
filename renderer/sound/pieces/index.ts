import type { Scenery } from '../../../shared/rules/stage-format/stage'
import type { Piece } from '../score/notation'
import { boss } from './boss'
import { cavern } from './cavern'
import { farm } from './farm'
import { glacier } from './glacier'
import { home } from './home'
import { marsh } from './marsh'
import { orchard } from './orchard'
import { puzzles } from './puzzles'
import { shore } from './shore'
import { sky } from './sky'

export type PieceName = Scenery | 'home' | 'puzzles' | 'boss'

export const PIECES: Record<PieceName, Piece> = {
  orchard,
  shore,
  farm,
  glacier,
  cavern,
  sky,
  marsh,
  home,
  puzzles,
  boss,
}
