import * as v from 'valibot'

/** A file's fields as they were found, before any check. */
export type Fields = Record<string, unknown>

/** What every file is written with. docs/developer/files.md says how to raise it. */
export const FORMAT_VERSION = 3

/** A kind of stored file: a JSON object whose `format` field holds the version. */
export interface Format<Value> {
  schema: v.GenericSchema<unknown, Value>
  /** `upgrades[0]` takes version 1 to 2, and so on. An upgrade leaves invalid fields for the schema to refuse. */
  upgrades: ((older: Fields) => Fields)[]
  /** Every field has a default, so an invalid field is reset and the rest of the file is kept. */
  hasDefaults?: boolean
  /** The fields that hold a list or a table. An invalid member is dropped and the other members are kept. */
  collections?: string[]
}

/** The upgrade to a version that only adds optional fields. */
export const unchanged = (older: Fields): Fields => older

/** Why a file cannot be read. `field` is the path to the value at fault, where that is known. */
export interface Damage {
  flaw: 'empty' | 'cutOff' | 'notJson' | 'newer' | 'invalid'
  field?: string
}

/** A part of a file that was not valid, and has been left out or given its default. */
export interface BadPart {
  /** Such as `volume` or `entries.7`. */
  path: string
  content: unknown
}

export interface Contents<Value> {
  value: Value
  /** The version that the file was written with. */
  version: number
  badParts: BadPart[]
}

export type Parsed<Value> = Contents<Value> | Damage

const LONGEST_FIELD_NAME = 60

const Versioned = v.object({ format: v.pipe(v.number(), v.integer(), v.minValue(1)) })

const ITEMS_PER_PIECE = 250

/** The file's text, with each long list in many pieces, so that none takes long to make. */
export function* serialiseInPieces<Value extends object>(_format: Format<Value>, value: Value): Generator<string> {
  yield `{"format":${FORMAT_VERSION}`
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

export function parse<Value>(format: Format<Value>, text: string): Parsed<Value> {
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    return { flaw: whyNotJson(text.trim()) }
  }
  if (!v.is(Versioned, json)) return { flaw: 'invalid', field: 'format' }
  const version = json.format
  if (version > FORMAT_VERSION) return { flaw: 'newer' }
  const { schema, upgrades, hasDefaults, collections } = format
  const fields = upgrades.slice(version - 1).reduce<Fields>((older, upgrade) => upgrade(older), json)
  const result = v.safeParse(schema, fields, { abortEarly: !hasDefaults && !collections })
  if (result.success) return { value: result.output, version, badParts: [] }

  const badParts = new Map<string, BadPart>()
  for (const issue of result.issues) {
    const part = partAt(issue, format)
    if (!part) return { flaw: 'invalid', field: v.getDotPath(issue)?.slice(0, LONGEST_FIELD_NAME) }
    badParts.set(part.path, part)
  }
  return { value: v.parse(schema, without(badParts, fields, collections)), version, badParts: [...badParts.values()] }
}

/** The smallest droppable field or member that contains the issue. Undefined if the whole file must be refused. */
function partAt({ path }: v.BaseIssue<unknown>, { hasDefaults, collections }: Format<unknown>): BadPart | undefined {
  const [field, member] = path ?? []
  if (member && collections?.includes(String(field?.key)))
    return { path: `${String(field?.key)}.${String(member.key)}`, content: member.value }
  return field && hasDefaults ? { path: String(field.key), content: field.value } : undefined
}

function without(bad: Map<string, BadPart>, fields: Fields, collections: string[] = []): Fields {
  const valid = Object.fromEntries(Object.entries(fields).filter(([field]) => !bad.has(field)))
  for (const field of collections.filter((field) => field in valid)) {
    const members = Object.entries(valid[field] as Fields).filter(([key]) => !bad.has(`${field}.${key}`))
    valid[field] = Array.isArray(valid[field]) ? members.map(([, member]) => member) : Object.fromEntries(members)
  }
  return valid
}

function whyNotJson(text: string): Damage['flaw'] {
  if (text === '') return 'empty'
  // Strips strings, even an unterminated last one, so that their braces are not counted.
  const bare = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?/g, '')
  const isUnclosed = text.startsWith('{') && bare.split('{').length > bare.split('}').length
  return isUnclosed ? 'cutOff' : 'notJson'
}
