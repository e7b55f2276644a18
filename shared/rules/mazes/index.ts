import { brackets } from './brackets'
import { castle } from './castle'
import { courtyard } from './courtyard'
import { grove } from './grove'
import { islands } from './islands'
import { pillars } from './pillars'
import { pinwheel } from './pinwheel'
import { rings } from './rings'
import { rooms } from './rooms'
import { switchback } from './switchback'

/** From gentle to hard. Names and sizes are stored in players' files, so they stay; the walls may be retuned. */
export const MAZES = { pillars, islands, brackets, courtyard, castle, pinwheel, grove, rooms, rings, switchback }

export type MazeName = keyof typeof MAZES
export const MAZE_NAMES = Object.keys(MAZES) as MazeName[]
