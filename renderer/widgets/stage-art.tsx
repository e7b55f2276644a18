import { useMemo } from 'preact/hooks'
import { viewBoard } from '../../shared/play/board-view'
import { createStageGame } from '../../shared/rules/create-game'
import type { RivalName } from '../../shared/rules/stage-format/named-rivals'
import type { Stage } from '../../shared/rules/stage-format/stage'
import { asDrawn } from '../../shared/stages/problems'
import { RIVAL_SKINS } from '../../shared/themes/sceneries'
import { HATS } from '../board/hats'
import { themeOf } from '../state/store'
import { useApp, useMessages } from '../state/use-app'
import { SnakeArt, StarArt } from './art'
import { Preview } from './preview'

export function Stars({ count, of = 3 }: { count: number; of?: number }) {
  return (
    <span class="stars" role="img" aria-label={useMessages().stage.stars(count, of)}>
      {Array.from({ length: of }, (_, star) => (
        <Star isLit={star < count} />
      ))}
    </span>
  )
}

export const Star = ({ isLit }: { isLit: boolean }) => (
  <svg class={isLit ? 'star lit' : 'star'} viewBox="-12 -12 24 23" aria-hidden="true">
    <StarArt x={0} y={0} />
  </svg>
)

/** A stage as it begins, or a draft with only what is drawn on it. */
export function StagePreview({ stage, side, isDraft }: { stage: Stage; side: number; isDraft?: boolean }) {
  const looks = useApp(({ settings, systemIsDark }) => ({ settings, systemIsDark }))
  const board = useMemo(() => viewBoard(isDraft ? asDrawn(stage) : createStageGame(stage)), [stage])
  const theme = useMemo(() => themeOf(looks, board), [looks.settings, looks.systemIsDark, board])
  return <Preview board={board} theme={theme} side={side} />
}

export function RivalArt({ name }: { name: RivalName }) {
  return (
    <svg class="rival-art" viewBox="-24 -22 48 48" aria-hidden="true">
      <SnakeArt
        path="M-26-14Q0-18 0-4V2"
        head={[0, 5, 90]}
        colour={RIVAL_SKINS[name].head}
        girth={15.5}
        hat={HATS[name]}
      />
    </svg>
  )
}
