import * as v from 'valibot'

/** A kind of stored file: a JSON object whose `format` field holds the version. */
export interface Format<Value> {
  version: number
  schema: v.GenericSchema<unknown, Value>
  /** Every field has a default, which a bad one takes, so that it costs no other. */
  hasDefaults?: boolean
}

/** Why a file cannot be read. `field` is the path to the value at fault, where that is known. */
export interface Damage {
  flaw: 'empty' | 'cutOff' | 'notJson' | 'newer' | 'invalid'
  field?: string
}

type Parsed<Value> = { value: Value; resetFields?: string[] } | Damage

const LONGEST_FIELD_NAME = 60

const Versioned = v.object({ format: v.pipe(v.number(), v.integer(), v.minValue(1)) })

export function serialise<Value>({ version }: Format<Value>, value: Value): string {
  return `${JSON.stringify({ format: version, ...value })}\n`
}

export function parse<Value>({ version, schema, hasDefaults }: Format<Value>, text: string): Parsed<Value> {
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    return { flaw: whyNotJson(text.trim()) }
  }
  if (!v.is(Versioned, json)) return { flaw: 'invalid', field: 'format' }
  if (json.format > version) return { flaw: 'newer' }
  const result = v.safeParse(schema, json, { abortEarly: !hasDefaults })
  if (result.success) return { value: result.output }
  if (!hasDefaults) return { flaw: 'invalid', field: v.getDotPath(result.issues[0])?.slice(0, LONGEST_FIELD_NAME) }

  const resetFields = [...new Set(result.issues.map((issue) => String(issue.path?.[0].key)))]
  const sound = Object.entries(json).filter(([field]) => !resetFields.includes(field))
  return { value: v.parse(schema, Object.fromEntries(sound)), resetFields }
}

function whyNotJson(text: string): Damage['flaw'] {
  if (text === '') return 'empty'
  // No string in any of our formats holds a brace.
  const isUnclosed = text.startsWith('{') && text.split('{').length > text.split('}').length
  return isUnclosed ? 'cutOff' : 'notJson'
}
