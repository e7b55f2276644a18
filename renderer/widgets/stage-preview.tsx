import { useMemo } from 'preact/hooks'
import { viewBoard, type BoardView } from '../../shared/play/board-view'
import { createStageGame } from '../../shared/rules/create-game'
import type { Stage } from '../../shared/rules/stage-format/stage'
import { asDrawn } from '../../shared/stages/problems'
import { bossSprites } from '../board/bosses'
import { themeOf } from '../state/store'
import { useApp } from '../state/use-app'
import { Preview } from './preview'

/** A draft's game leaves out most twists, but gravity decides how it is seen. */
function viewDraft(stage: Stage): BoardView {
  const board = viewBoard(asDrawn(stage))
  const { setup } = board
  return stage.twists.includes('gravity')
    ? { ...board, setup: { ...setup, twists: [...setup.twists, 'gravity'] } }
    : board
}

/** A stage as it begins, or a draft with only what is drawn on it. */
export function StagePreview({ stage, side, isDraft }: { stage: Stage; side: number; isDraft?: boolean }) {
  const looks = useApp(({ settings, systemIsDark }) => ({ settings, systemIsDark }))
  const board = useMemo(() => (isDraft ? viewDraft(stage) : viewBoard(createStageGame(stage))), [stage])
  const theme = useMemo(() => themeOf(looks, board), [looks.settings, looks.systemIsDark, board])
  return <Preview board={board} theme={theme} side={side} extras={bossSprites} />
}
