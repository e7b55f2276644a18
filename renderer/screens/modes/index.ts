import type { GameView } from '../../../shared/contract/view'
import type { ModeName } from '../../../shared/modes'
import { daily } from './daily'
import { expedition } from './expedition'
import { free } from './free'
import { match } from './match'
import type { ModePage } from './mode-page'
import { party } from './party'
import { puzzle } from './puzzle'
import { race } from './race'
import { replayOf } from './replay'
import { sprint } from './sprint'
import { stage } from './stage'

const PAGES: Record<ModeName, ModePage> = { free, sprint, daily, race, match, party, stage, puzzle, expedition }

export const pageOf = ({ mode }: GameView): ModePage =>
  mode.type === 'replay' ? replayOf(PAGES[mode.of]) : PAGES[mode.type]
