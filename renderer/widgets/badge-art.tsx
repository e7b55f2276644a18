import type { BadgeName } from '../../shared/players/badge-names'
import { INK, spikes } from '../board/drawing'
import { BADGE_DRAWINGS } from './badges'
import { Drawn } from './drawn'

const RIM = spikes(20, 17.4, 19)

/** A badge's picture on its medallion. A secret shows a question mark instead. */
export function BadgeArt({ badge, isSecret }: { badge: BadgeName; isSecret?: boolean }) {
  return (
    <svg class="badge-art" viewBox="-20 -20 40 40" aria-hidden="true">
      <g stroke={INK} stroke-width="1.1" stroke-linejoin="round" stroke-linecap="round">
        <path d={RIM} fill="#ffc93c" />
        <circle r="15.4" fill="#fff6dc" />
        {isSecret && <path d="M-5-4a5 5 0 1 1 7.5 4.3C1 1.2 0 2 0 4M0 9h0" fill="none" stroke-width="3" />}
      </g>
      {!isSecret && <Drawn drawing={BADGE_DRAWINGS[badge]} scale={1.1} />}
    </svg>
  )
}
