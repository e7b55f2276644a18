import { viewBoard, type BoardView } from '../../../shared/play/board-view'
import { createGame } from '../../../shared/rules/create-game'
import { DEFAULT_SETUP } from '../../../shared/rules/setup'

/** A snake with a bend in it and a food before it, for pictures of a look. */
export function sampleBoard(): BoardView {
  const starts = [{ cells: [8, 7, 13, 19, 25, 26, 27, 28, 22], heading: 'right' as const }]
  return viewBoard(createGame({ ...DEFAULT_SETUP, width: 6, height: 6 }, { starts, placeFood: () => 10 }))
}
