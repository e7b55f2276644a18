// Names and sizes are stored in players' files, so they stay; the walls may be retuned.
export { brackets } from './brackets'
export { courtyard } from './courtyard'
export { grove } from './grove'
export { pillars } from './pillars'
export { pinwheel } from './pinwheel'
export { rings } from './rings'
export { rooms } from './rooms'
export { switchback } from './switchback'
