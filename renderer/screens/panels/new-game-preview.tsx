import { useMemo } from 'preact/hooks'
import { viewBoard } from '../../../shared/play/board-view'
import { medalMaze } from '../../../shared/records/medals'
import { createGame } from '../../../shared/rules/create-game'
import { MAZES } from '../../../shared/rules/mazes'
import { MEDALS } from '../../../shared/rules/mazes/maze'
import { RULE_SETS } from '../../../shared/rules/rule-sets'
import type { Setup } from '../../../shared/rules/setup'
import { Preview } from '../../controls/preview'
import { useAppState } from '../../state/store'

/** The board as a game on this setup would begin, and a maze's medals under it. */
export function SetupPreview({ setup }: { setup: Setup }) {
  const { theme, records, t } = useAppState()
  const board = useMemo(() => viewBoard(createGame(setup)), [setup])
  const maze = medalMaze({ setup })
  return (
    <div class={RULE_SETS[setup.rules].wraps ? 'setup-preview open' : 'setup-preview'}>
      <Preview board={board} theme={theme} side={180} />
      {maze && (
        <ul class="medals" aria-label={t.setup.medals}>
          {MEDALS.map((medal) => {
            const length = MAZES[maze].medals[medal]
            const isEarned = (records.mazeLengths[maze] ?? 0) >= length
            return (
              <li title={t.medals[medal]}>
                <i class={medal} role="img" aria-label={isEarned ? t.setup.earned(t.medals[medal]) : t.medals[medal]}>
                  {isEarned && '✓'}
                </i>
                {length}
              </li>
            )
          })}
        </ul>
      )}
    </div>
  )
}
