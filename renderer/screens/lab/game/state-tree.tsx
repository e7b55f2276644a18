import { useState } from 'preact/hooks'
import type { GameState, Point } from '../../../../shared/lab/game-state'
import { fieldNamesOf, fieldOf, memberOf, STATE_SHAPE, type FieldName, type Shape } from '../code/state-shape'
import { useLabMessages } from '../texts'
import { describePoint } from './lab-board'

/** How many fields or members are shown at first, and how many more at each request. */
const FIRST = 4
const PAGE = 20

const isPoint = (value: object): value is Point => Object.keys(value).join() === 'x,y'

/** What a value is shown as, unless it is one that unfolds. */
function literalOf(value: unknown): string | undefined {
  if (typeof value !== 'object' || !value) return typeof value === 'string' ? `'${value}'` : String(value)
  if (isPoint(value)) return `{${describePoint(value)}}`
  return Array.isArray(value) && value.length === 0 ? '[]' : undefined
}

/** The state that a bot was given. What is folded is not rendered, and what is unfolded stays so from step to step. */
export const StateTree = ({ state }: { state: GameState }) => <Fields of={state} shape={STATE_SHAPE} />

function Fields({ of, shape }: { of: object; shape?: Shape }) {
  const t = useLabMessages()
  const [limit, setLimit] = useState(FIRST)
  const isList = Array.isArray(of)
  const known: string[] = isList ? [] : fieldNamesOf(shape)
  const names = [...new Set([...known, ...Object.keys(of)])]
  return (
    <ul>
      {names.slice(0, limit).map((name) => (
        <Field
          key={name}
          name={name}
          value={(of as Record<string, unknown>)[name]}
          shape={isList ? memberOf(shape) : fieldOf(shape, name)}
          description={known.includes(name) ? t.fields[name as FieldName] : undefined}
        />
      ))}
      {names.length > limit && (
        <li>
          <button data-repeats onClick={() => setLimit(limit + PAGE)}>
            {t.details.more(names.length - limit)}
          </button>
        </li>
      )}
    </ul>
  )
}

function Field(props: { name: string; value: unknown; shape?: Shape; description?: string }) {
  const { name, value, shape, description } = props
  const [isOpen, setOpen] = useState(name === 'you')
  const literal = literalOf(value)
  if (literal !== undefined) {
    return (
      <li title={description}>
        <b>{name}</b>: {literal}
      </li>
    )
  }
  return (
    <li>
      <button aria-expanded={isOpen} title={description} data-repeats onClick={() => setOpen(!isOpen)}>
        <b>{name}</b>
        {Array.isArray(value) && `[${value.length}]`}
      </button>
      {isOpen && <Fields of={value as object} shape={shape} />}
    </li>
  )
}
