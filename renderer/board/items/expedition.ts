import type { Bramble, Entrance, Seedling, Truffle } from '../../../shared/rules/items/expedition'
import { isSideView } from '../../../shared/play/falls'
import { fading, standingSprite, stillSprite, type ItemArt } from './art'
import { BRAMBLE, DOOR, SEED, TRUFFLE } from './expedition-drawings'
import { THORNS } from './thorns'
import { BROKEN_EARTH, FRESH_STEPS } from './wall'

export const entranceArt: ItemArt<Entrance> = ({ cell }, view) => [stillSprite(view, cell, 'entrance', 'ground', DOOR)]

export const brambleArt: ItemArt<Bramble> = ({ cell, since }, view) => [
  ...(view.steps - since < FRESH_STEPS ? [stillSprite(view, cell, 'broken earth', 'ground', BROKEN_EARTH)] : []),
  isSideView(view) ? standingSprite(view, cell, 'thorns', THORNS) : standingSprite(view, cell, 'bramble', BRAMBLE),
]

export const seedlingArt: ItemArt<Seedling> = ({ cell }, view) => [stillSprite(view, cell, 'seedling', 'ground', SEED)]

export const truffleArt: ItemArt<Truffle> = (item, view) => [
  fading(standingSprite(view, item.cell, 'truffle', TRUFFLE), item, view),
]
