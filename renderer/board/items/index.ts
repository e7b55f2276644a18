import type { BoardView } from '../../../shared/play/board-view'
import type { Item } from '../../../shared/rules/items'
import type { Sprite } from '../sprite'
import { portalArt } from './portal'
import { starArt } from './star'
import { wallArt } from './wall'

/** How one kind of item is drawn. */
export type ItemArt<Kind extends Item> = (item: Kind, view: BoardView) => Sprite[]

const ART: { [Kind in Item as Kind['kind']]: ItemArt<Kind> } = { portal: portalArt, star: starArt, wall: wallArt }

export const itemSprites = (item: Item, view: BoardView): Sprite[] => (ART[item.kind] as ItemArt<Item>)(item, view)
