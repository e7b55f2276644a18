import type { State } from '../../../shared/rules/bosses/flip'
import type { Guide } from './guide'

export const flip: Guide<State> = (_game, { state }) => ({ aims: [state.key] })
