import type { State } from '../../../shared/rules/bosses/murmur'
import type { Guide } from './guide'

export const murmur: Guide<State> = (_game, { state }) => ({ aims: [state.key] })
