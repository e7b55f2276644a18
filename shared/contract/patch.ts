/** How to make a value out of the one before it. What has not changed is not sent again, and keeps its identity. */
export type Patch =
  | { whole: unknown }
  /** A whole value, as JSON. */
  | { json: string }
  | { fields: Record<string, Patch> }
  /** A list, put together from stretches of the former one and from new members. */
  | { pieces: ([start: number, end: number] | { added: unknown })[] }

/** Lists up to this long are compared member by member, as snakes are. */
const SHORT_LIST = 8
/** A list with more new members than this is sent whole. */
const MOST_ADDED = 8

type Parts = Record<string, unknown>

const hasParts = (value: unknown): value is Parts => typeof value === 'object' && value !== null

/** Undefined if the two are alike. Neither may be changed afterwards. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined
  if (!hasParts(before) || !hasParts(after) || Array.isArray(before) !== Array.isArray(after)) return { whole: after }
  if (Array.isArray(before) && Array.isArray(after) && (before.length !== after.length || after.length > SHORT_LIST)) {
    return diffLists(before, after)
  }
  for (const name in before) if (!(name in after)) return { whole: after }
  let fields: Record<string, Patch> | undefined
  for (const name in after) {
    const patch = name in before ? diff(before[name], after[name]) : { whole: after[name] }
    if (patch) (fields ??= {})[name] = patch
  }
  return fields && { fields }
}

/** A patch with more parts than this reaches the page sooner as text, which is not copied part by part on its way. */
const MOST_PARTS = 5000

/** As `diff`, for values that lose nothing as JSON. */
export function diffOfStored(before: unknown, after: unknown): Patch | undefined {
  const patch = diff(before, after)
  let parts = 0
  const isLarge = (value: unknown): boolean =>
    ++parts > MOST_PARTS || (hasParts(value) && Object.values(value).some(isLarge))
  return isLarge(patch) ? { json: JSON.stringify(after) } : patch
}

function diffLists(before: unknown[], after: unknown[]): Patch | undefined {
  const pieces: Extract<Patch, { pieces: unknown }>['pieces'] = []
  let [end, added] = [0, 0]
  for (let index = 0; index < after.length;) {
    const start = before.indexOf(after[index], end)
    if (start < 0) {
      if (++added > MOST_ADDED) return { whole: after }
      pieces.push({ added: after[index++] })
      continue
    }
    for (end = start; end < before.length && before[end] === after[index]; end++) index++
    pieces.push([start, end])
  }
  return added === 0 && before.length === after.length ? undefined : { pieces }
}

/** True if the patch needs no value before it. */
export const isWhole = (patch: Patch): boolean => 'whole' in patch || 'json' in patch

export function applyPatch<Value>(before: Value, patch: Patch): Value {
  if ('whole' in patch) return patch.whole as Value
  if ('json' in patch) return JSON.parse(patch.json) as Value
  if ('pieces' in patch) {
    const stretches = patch.pieces.map((piece) =>
      'added' in piece ? [piece.added] : (before as unknown[]).slice(...piece),
    )
    return ([] as unknown[]).concat(...stretches) as Value
  }
  const after = (Array.isArray(before) ? [...before] : { ...before }) as Parts
  for (const name in patch.fields) after[name] = applyPatch(after[name], patch.fields[name])
  return after as Value
}
