// A race to a number of foods, or the most points in a minute. The setup's `sprint` says which.
import * as v from 'valibot'
import { kindOf } from '../records/tables'
import type { Game } from '../rules/game'
import type { Setup } from '../rules/setup'
import { AS_FREE, FREE_CONTROLS } from './free'
import type { Controls, Mode } from './mode'

const schema = v.object({ type: v.literal('sprint') })

/** For a mode whose board may be a sprint's or not. A sprint's speed is fixed for the run. */
export const controlsOnBoard = ({ setup, steps, outcome }: Game): Controls =>
  setup.sprint
    ? { ...FREE_CONTROLS, canChangeSpeed: steps === 0 || outcome !== undefined, allowsRestartInPlay: true }
    : FREE_CONTROLS

/** All sprints for one top ten are attempts at one challenge. */
export const sprintChallenge = (setup: Setup): string | undefined =>
  setup.sprint ? kindOf({ setup, slowestLevel: setup.level }) : undefined

export const sprint: Mode<v.InferOutput<typeof schema>> = {
  ...AS_FREE,
  schema,
  controls: ({ run }) => controlsOnBoard(run.game),
  challenge: (_state, setup) => sprintChallenge(setup),
}
