import type { RivalName } from '../stage-format/named-rivals'
import { barnacle } from './barnacle'
import type { Boss } from './boss'
import { dozy } from './dozy'
import { flip } from './flip'
import { lodestar } from './lodestar'
import { murmur } from './murmur'
import { toady } from './toady'

/** A boss is one of the named rivals, grown huge. Its rules are part of the replay format. */
const BOSSES = { dozy, barnacle, toady, flip, murmur, lodestar }

export const bossNamed = (name: RivalName) => BOSSES[name] as Boss<unknown>
