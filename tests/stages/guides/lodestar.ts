import type { State } from '../../../shared/rules/bosses/lodestar'
import type { Guide } from './guide'

export const lodestar: Guide<State> = (_game, { state }) => ({ aims: [state.key] })
