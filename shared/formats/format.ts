import * as v from 'valibot'

/** A file's fields as they were found, before any check. */
export type Fields = Record<string, unknown>

/** A kind of stored file: a JSON object whose `format` field holds the version. */
export interface Format<Value> {
  version: number
  schema: v.GenericSchema<unknown, Value>
  /** The first takes version 1 to version 2, and so on. What one does not understand it leaves for the schema to refuse. */
  upgrades: ((older: Fields) => Fields)[]
  /** Every field has a default, which a bad one takes, so that it costs no other. */
  hasDefaults?: boolean
}

/** The upgrade to a version that only adds optional fields. */
export const unchanged = (older: Fields): Fields => older

/** Why a file cannot be read. `field` is the path to the value at fault, where that is known. */
export interface Damage {
  flaw: 'empty' | 'cutOff' | 'notJson' | 'newer' | 'invalid'
  field?: string
}

export type Parsed<Value> = { value: Value; resetFields?: string[] } | Damage

const LONGEST_FIELD_NAME = 60

const Versioned = v.object({ format: v.pipe(v.number(), v.integer(), v.minValue(1)) })

const ITEMS_PER_PIECE = 250

/** The file's text, with each long list in many pieces, so that none takes long to make. */
export function* serialiseInPieces<Value extends object>({ version }: Format<Value>, value: Value): Generator<string> {
  yield `{"format":${version}`
  for (const [field, content] of Object.entries(value)) {
    if (content === undefined) continue
    yield `,${JSON.stringify(field)}:`
    if (!Array.isArray(content) || content.length === 0) {
      yield JSON.stringify(content)
      continue
    }
    for (let start = 0; start < content.length; start += ITEMS_PER_PIECE) {
      yield (start === 0 ? '[' : ',') + JSON.stringify(content.slice(start, start + ITEMS_PER_PIECE)).slice(1, -1)
    }
    yield ']'
  }
  yield '}\n'
}

export const serialise = <Value extends object>(format: Format<Value>, value: Value): string =>
  [...serialiseInPieces(format, value)].join('')

export function parse<Value>({ version, schema, upgrades, hasDefaults }: Format<Value>, text: string): Parsed<Value> {
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    return { flaw: whyNotJson(text.trim()) }
  }
  if (!v.is(Versioned, json)) return { flaw: 'invalid', field: 'format' }
  if (json.format > version) return { flaw: 'newer' }
  const fields = upgrades.slice(json.format - 1).reduce<Fields>((older, upgrade) => upgrade(older), json)
  const result = v.safeParse(schema, fields, { abortEarly: !hasDefaults })
  if (result.success) return { value: result.output }
  if (!hasDefaults) return { flaw: 'invalid', field: v.getDotPath(result.issues[0])?.slice(0, LONGEST_FIELD_NAME) }

  const resetFields = [...new Set(result.issues.map((issue) => String(issue.path?.[0].key)))]
  const sound = Object.entries(fields).filter(([field]) => !resetFields.includes(field))
  return { value: v.parse(schema, Object.fromEntries(sound)), resetFields }
}

function whyNotJson(text: string): Damage['flaw'] {
  if (text === '') return 'empty'
  // A brace in a string is text, in one that the cut has left open too.
  const bare = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?/g, '')
  const isUnclosed = text.startsWith('{') && bare.split('{').length > bare.split('}').length
  return isUnclosed ? 'cutOff' : 'notJson'
}
