import * as v from 'valibot'
import { LevelSchema, SetupShape } from './formats/setup'
import { DIRECTIONS } from './rules/board'

const command = <const Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) =>
  v.strictObject({ type: v.literal(type), ...fields })

/** Some of an object's fields. One given as `undefined` counts as left out. */
const someOf = <Fields extends v.ObjectEntries>(shape: v.StrictObjectSchema<Fields, undefined>) =>
  v.pipe(
    v.partial(shape),
    v.transform(
      (fields) =>
        Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as typeof fields,
    ),
  )

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

/** All that keys, buttons, the menu and `window.snake` can ask for. */
export const CommandSchema = v.variant('type', [
  command('steer', { direction: v.picklist(DIRECTIONS), player: Count }),
  command('togglePause', {}),
  command('pause', {}),
  command('changeSpeed', { by: v.picklist([-1, 1]) }),
  command('setLevel', { level: LevelSchema }),
  command('newGame', {
    setup: v.optional(
      v.pipe(
        v.unknown(),
        v.check((setup) => !Array.isArray(setup)),
        someOf(SetupShape),
      ),
    ),
  }),
])

export type Command = v.InferOutput<typeof CommandSchema>
