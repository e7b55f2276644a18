import { barnacle } from './barnacle'
import { dozy } from './dozy'
import { flip } from './flip'
import { lodestar } from './lodestar'
import { murmur } from './murmur'
import { toady } from './toady'

export const GUIDES = { dozy, barnacle, toady, flip, murmur, lodestar }
