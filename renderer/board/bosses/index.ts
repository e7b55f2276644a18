// Loaded only for a boss fight.
import type { BoardView } from '../../../shared/play/board-view'
import { STILL } from '../motion'
import type { Sprite } from '../sprite'
import type { BossArt } from './art'
import { barnacle } from './barnacle'
import { dozy } from './dozy'
import { flip } from './flip'
import { lodestar } from './lodestar'
import { murmur } from './murmur'
import { toady } from './toady'

const ART = { dozy, barnacle, toady, flip, murmur, lodestar }

export const bossSprites = (view: BoardView, motion = STILL): Sprite[] =>
  view.fight ? (ART[view.fight.boss] as BossArt<unknown>)(view.fight, view, motion) : []
