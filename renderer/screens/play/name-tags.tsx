import { keySetOf } from '../../../shared/controls/seats'
import { isVersus } from '../../../shared/rules/game'
import { boardOf } from '../../../shared/rules/setup'
import { nameOfPlayer } from '../../../shared/wording/names'
import { centreOf } from '../../board/brush'
import { labelsOf, steeringKeys } from '../../input/key-labels'
import { useApp } from '../../state/use-app'
import { KeyCaps } from '../../widgets/with-keys'
import { boxOfCell } from './cell-box'

/** Before a round: who is who, with which keys, and who is still awaited. */
export function NameTags() {
  const state = useApp((state) => {
    const { phase, panel, isHome } = state.view
    return isVersus(state.view) && phase === 'ready' && !panel && !isHome ? state : undefined
  })
  if (!state) return null
  const { view, t } = state
  const board = boardOf(view.setup)
  return view.snakes
    .filter(({ isMirrored }) => !isMirrored)
    .map(({ cells, heading, awaited, seat: player }) => {
      const kind = view.setup.players[player]
      const neck = centreOf(board, cells[1])
      const isUpright = heading === 'up' || heading === 'down'
      // Beside the snake, toward the middle of the board; or under it, where that would meet the card in the middle.
      const isLevelWithCard = Math.abs(neck.y / board.height - 0.5) < 0.17
      const across = neck.x < board.width / 2 ? 'right' : 'left'
      const side = isLevelWithCard ? 'below' : isUpright ? across : neck.y < board.height / 2 ? 'below' : 'above'
      const box = boxOfCell(state, cells[1])
      const style = {
        left: `${box.x}px`,
        top: `${box.y}px`,
        '--gap': `${(isLevelWithCard && isUpright ? 1.8 : 0.8) * box.side}px`,
        '--skin': `var(--player${player})`,
      }
      return (
        <div class={`name-tag ${side}`} style={style} data-awaited={awaited}>
          <b class="name">{nameOfPlayer(view.setup, player, t)}</b>
          <div>
            {awaited && view.setup.seats.at(player)?.pad !== undefined ? (
              t.joining.pad(view.setup.seats[player].pad! + 1)
            ) : awaited ? (
              <KeyCaps labels={labelsOf(steeringKeys(keySetOf(view.setup, player), state), state)} />
            ) : kind === 'human' ? (
              `✓ ${t.phases.ready}`
            ) : (
              t.players[kind]
            )}
          </div>
        </div>
      )
    })
}
