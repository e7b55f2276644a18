import { viewBoard, type BoardView } from '../../../shared/play/board-view'
import { createGame } from '../../../shared/rules/create-game'
import { DEFAULT_SETUP } from '../../../shared/rules/setup'

/** A snake with a bend in it and a food before it, for pictures of a look. */
export function sampleBoard(): BoardView {
  const starts = [{ cells: [1, 0, 4, 8, 9, 10, 14, 15], heading: 'right' as const }]
  return viewBoard(createGame({ ...DEFAULT_SETUP, width: 4, height: 4 }, { starts, placeFood: () => 7 }))
}
