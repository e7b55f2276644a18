import type { RivalName } from '../../shared/rules/stage-format/named-rivals'
import { RIVAL_SKINS } from '../../shared/themes/sceneries'
import { HATS } from '../board/hats'
import { useMessages } from '../state/use-app'
import { SnakeArt, StarArt } from './art'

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
