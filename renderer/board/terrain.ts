import type { BoardView } from '../../shared/play/view'
import type { Terrain } from '../../shared/rules/game'
import { boardOf } from '../../shared/rules/setup'

export const terrainOf = ({ setup, items }: BoardView): Terrain => ({ ...boardOf(setup), setup, items })
