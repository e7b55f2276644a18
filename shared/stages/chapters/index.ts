import { corners } from './corners'
import { crates } from './crates'
import { doors } from './doors'
import { falling } from './falling'
import { heights } from './heights'
import { ice } from './ice'
import { portals } from './portals'
import { reverse } from './reverse'

/** In playing order. */
export const CHAPTERS = { corners, doors, falling, crates, ice, portals, reverse, heights }

export type ChapterName = keyof typeof CHAPTERS
export const CHAPTER_NAMES = Object.keys(CHAPTERS) as ChapterName[]
