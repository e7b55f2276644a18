import { addItem } from '../contents'
import type { Twist } from './twist'

export const mice: Twist = {
  hinders: true,
  onFood: (game, cell) => addItem(game, { kind: 'mouse', cell }),
}
