import * as v from 'valibot'

/** A kind of stored file: a JSON object whose `format` field holds the version. */
export interface Format<Value> {
  version: number
  schema: v.GenericSchema<unknown, Value>
}

export type Flaw = 'empty' | 'cutOff' | 'notJson' | 'newer' | 'invalid'
type Parsed<Value> = { value: Value } | { flaw: Flaw }

const Versioned = v.object({ format: v.pipe(v.number(), v.integer(), v.minValue(1)) })

export function serialise<Value>({ version }: Format<Value>, value: Value): string {
  return `${JSON.stringify({ format: version, ...value })}\n`
}

export function parse<Value>({ version, schema }: Format<Value>, text: string): Parsed<Value> {
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    return { flaw: whyNotJson(text.trim()) }
  }
  if (!v.is(Versioned, json)) return { flaw: 'invalid' }
  if (json.format > version) return { flaw: 'newer' }
  const result = v.safeParse(schema, json, { abortEarly: true })
  return result.success ? { value: result.output } : { flaw: 'invalid' }
}

function whyNotJson(text: string): Flaw {
  if (text === '') return 'empty'
  // No string in any of our formats holds a brace.
  const isUnclosed = text.startsWith('{') && text.split('{').length > text.split('}').length
  return isUnclosed ? 'cutOff' : 'notJson'
}
