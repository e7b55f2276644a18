import type { GameView } from '../../shared/contract/view'
import { neighbour } from '../../shared/rules/board'
import { boardOf } from '../../shared/rules/setup'
import { circle, filled, outlined, type Drawing } from './drawing'
import { stillSprite } from './items/art'
import type { Sprite } from './sprite'

const POINTER: Drawing = [
  filled(circle(0, 0, 9.5), '#ffe98a90'),
  outlined('M-6-2.5h5.5V-7L8 0-.5 7V2.5H-6z', '#ffcf3f'),
]

/** An arrow before the head, once the snake is where the hint is for. */
export function hintSprites(view: GameView): Sprite[] {
  const { hint, steps, snakes } = view
  const cell =
    hint?.way && hint.steps === steps ? neighbour(boardOf(view.setup), snakes[0].cells[0], hint.way) : undefined
  return cell === undefined ? [] : [stillSprite(view, cell, 'hint', 'news', POINTER, hint!.way)]
}
