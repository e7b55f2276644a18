import type { State } from '../../../shared/rules/bosses/dozy'
import type { Guide } from './guide'

export const dozy: Guide<State> = (_game, { state }) => ({ aims: [state.key] })
