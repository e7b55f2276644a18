import type { BoardView } from '../../../shared/play/view'
import type { Item } from '../../../shared/rules/game'
import type { Brush } from '../brush'
import type { Sprite } from '../sprite'

/** How a twist shows on the board. */
export interface Look {
  /** `items` are this twist's own, oldest first. */
  spritesOf?: (items: Item[], view: BoardView) => Sprite[]
  /** Painted on every head, which lies at the origin and points right. It may reach one cell from there. */
  paintHeadwear?: (brush: Brush, view: BoardView) => void
}
