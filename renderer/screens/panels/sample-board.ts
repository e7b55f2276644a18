import { viewBoard, type BoardView } from '../../../shared/play/board-view'
import { createGame } from '../../../shared/rules/create-game'
import { DEFAULT_SETUP } from '../../../shared/rules/setup'

/** A snake with a bend in it and a food before it, for pictures of a look. */
export function sampleBoard(): BoardView {
  const starts = [{ cells: [7, 6, 11, 16, 17, 18, 23], heading: 'right' as const }]
  return viewBoard(createGame({ ...DEFAULT_SETUP, width: 5, height: 5 }, { starts, placeFood: () => 9 }))
}
