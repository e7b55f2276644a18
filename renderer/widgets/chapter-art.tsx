import type { TwistName } from '../../shared/rules/twists'
import type { ChapterName } from '../../shared/stages/chapters'
import { TwistArt } from './twist-art'

/** A chapter is pictured by the twist that is nearest to its theme. */
const TWIST_OF: Record<ChapterName | 'endless', TwistName> = {
  corners: 'order',
  doors: 'keys',
  falling: 'gravity',
  crates: 'crates',
  ice: 'ice',
  portals: 'portals',
  reverse: 'reverse',
  heights: 'growing-walls',
  endless: 'lace',
}

export const ChapterArt = ({ chapter }: { chapter: keyof typeof TWIST_OF }) => <TwistArt twist={TWIST_OF[chapter]} />
