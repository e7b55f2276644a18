import type { State } from '../../../shared/rules/bosses/barnacle'
import type { Guide } from './guide'

export const barnacle: Guide<State> = (_game, { state }) => ({ aims: [state.key] })
