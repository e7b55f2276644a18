// The shape of what a bot is given, as far as it is worth suggesting. The fields that a beginner needs come first.
import type { LabMessages } from '../../../../shared/messages/lab/en'

export type FieldName = keyof LabMessages['fields']

/** An object's fields, or a list with the shape of its members. A number or a text has no fields. */
export type Shape = { [Name in FieldName]?: Shape } | [Shape]

const POINT: Shape = { x: {}, y: {} }
const SNAKE: Shape = { head: POINT, heading: {}, body: [POINT], length: {}, health: {}, id: {}, name: {} }

export const STATE_SHAPE: Shape = {
  you: SNAKE,
  board: {
    width: {},
    height: {},
    food: [POINT],
    hazards: [POINT],
    snakes: [SNAKE],
    wraps: {},
    items: [{ ...POINT, kind: {} }],
  },
  turn: {},
  game: { id: {}, ruleset: { name: {} } },
}

export const fieldNamesOf = (shape: Shape | undefined): FieldName[] =>
  Array.isArray(shape) ? ['length'] : (Object.keys(shape ?? {}) as FieldName[])

export const fieldOf = (shape: Shape | undefined, name: string): Shape | undefined =>
  shape && !Array.isArray(shape) && Object.hasOwn(shape, name) ? shape[name as FieldName] : undefined

export const memberOf = (shape: Shape | undefined): Shape | undefined => (Array.isArray(shape) ? shape[0] : undefined)
