import type { State } from '../../../shared/rules/bosses/toady'
import type { Guide } from './guide'

export const toady: Guide<State> = (_game, { state }) => ({ aims: [state.key] })
