// The list of modes, and the only place that works out which of them a game is in.
import * as v from 'valibot'
import { startRun, startStage } from '../play/run'
import type { Timeline } from '../play/timeline'
import { hasComebacks } from '../rules/contests'
import { isPuzzle, type Game } from '../rules/game'
import { hasSeveralSnakes, type Setup } from '../rules/setup'
import type { Stage } from '../rules/stage-format/stage'
import { daily, prepareDaily } from './daily'
import { expedition, prepareExpedition } from './expedition'
import { free } from './free'
import { match } from './match'
import type { Mode, NewGameContext, PreparedGame } from './mode'
import { party } from './party'
import { puzzle } from './puzzle'
import { race } from './race'
import { sprint } from './sprint'
import { failuresAfter, stage, type StageState } from './stage'

export const MODES = { free, sprint, daily, race, match, party, stage, puzzle, expedition }

/** The commands that do nothing but start a mode's game, each with the function that prepares it or refuses. */
export const START_COMMANDS = { playDaily: prepareDaily, playExpedition: prepareExpedition }

export type ModeName = keyof typeof MODES

type StateOf<Name extends ModeName> = v.InferOutput<(typeof MODES)[Name]['schema']>

/** A mode's own state in one game, as it is saved. */
export type Occasion = StateOf<ModeName>

export const OccasionSchema: v.GenericSchema<Occasion> = v.variant(
  'type',
  Object.values(MODES).map(({ schema }) => schema),
) as v.GenericSchema as v.GenericSchema<Occasion>

/** The view's `mode`: a mode's name with its state, or a replay of a game on such a board. */
export type ModeView =
  | { [Name in ModeName]: { type: Name } & Omit<StateOf<Name>, 'type'> }[ModeName]
  | { type: 'replay'; of: ReturnType<typeof modeOfBoard> }

/** The mode that a board calls for by itself. A recording does not say whether it was a daily game or a race. */
export function modeOfBoard({ setup, stage }: Pick<Game, 'setup' | 'stage'>) {
  if (setup.expedition) return 'expedition'
  if (stage) return isPuzzle({ stage }) ? 'puzzle' : 'stage'
  if (hasSeveralSnakes(setup)) return hasComebacks(setup) ? 'party' : 'match'
  return setup.sprint ? 'sprint' : 'free'
}

export const nameOfMode = (occasion: Occasion, board: Pick<Game, 'setup' | 'stage'>): ModeName =>
  occasion.type === 'stage' ? modeOfBoard(board) : occasion.type

export const modeOf = (occasion: Occasion, board: Pick<Game, 'setup' | 'stage'>) =>
  MODES[nameOfMode(occasion, board)] as Mode<Occasion>

export const canBeRaced = (board: Pick<Game, 'setup' | 'stage'>): boolean => MODES[modeOfBoard(board)].canBeRaced

export function prepareSetup(setup: Setup, context: Pick<NewGameContext, 'freshId'>): PreparedGame {
  const type = modeOfBoard({ setup }) as 'free' | 'sprint' | 'party' | 'match'
  return { run: startRun(setup), occasion: type === 'match' ? { type, id: context.freshId(), wins: [] } : { type } }
}

/** `before` is the game that is being left. If that is a try at the same stage, its failures in a row count on. */
export function prepareStage(
  id: string,
  drawn: Stage,
  { ghost, before, ...noted }: { ghost?: Timeline; before?: PreparedGame } & Pick<StageState, 'list' | 'ghostOf'>,
): PreparedGame<StageState> {
  const { occasion } = before ?? {}
  const failures = occasion?.type === 'stage' && occasion.id === id ? failuresAfter({ run: before!.run, occasion }) : 0
  const run = startStage(drawn)
  return { run, occasion: { type: 'stage', id, failures, ...noted }, ghost: canBeRaced(run.game) ? ghost : undefined }
}
