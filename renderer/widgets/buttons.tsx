import type { ComponentChildren } from 'preact'
import type { Command } from '../../shared/contract/commands'
import { ACTION_COMMANDS, type ButtonAction } from '../../shared/controls/actions'
import { SHORTCUTS, type Shortcut } from '../../shared/controls/shortcuts'
import type { Messages } from '../../shared/messages/en'
import { send } from '../state/bridge'
import { useMessages } from '../state/use-app'
import { Icon, type IconName } from './icon'
import { useKeyLabel } from './with-keys'

/** An action or a shortcut. Its name gives a button its command, its key and its usual label. */
type Named = ButtonAction | Shortcut

const isShortcut = (name: Named): name is Shortcut => name in SHORTCUTS
const commandOf = (name: Named): Command => (isShortcut(name) ? SHORTCUTS[name].command : ACTION_COMMANDS[name])
export const nameOf = (name: Named, t: Messages): string => (isShortcut(name) ? t.shortcuts[name] : t.actions[name])

interface Props {
  label: string
  icon?: IconName
  /** The name of the keys that do the same, as in a message. */
  keys?: string
  class?: string
  pressed?: boolean
  disabled?: boolean
  autofocus?: boolean
  /** The button steps through values, so each of several quick presses counts. */
  repeats?: boolean
  onClick: (event: MouseEvent) => void
}

export function Button({ label, icon, keys, pressed, repeats, ...rest }: Props) {
  const key = useKeyLabel(keys)
  return (
    <button aria-pressed={pressed} data-repeats={repeats} {...rest}>
      {icon && <Icon name={icon} />}
      <span>{label}</span>
      {key && <kbd aria-hidden="true">{key}</kbd>}
    </button>
  )
}

/** An icon button, whose label shows at once on hover or focus. */
export function IconButton({ label, icon, keys, pressed, repeats, ...rest }: Props & { icon: IconName }) {
  const key = useKeyLabel(keys)
  return (
    <button
      class="icon-only"
      aria-label={label}
      data-tip={key ? `${label} (${key})` : label}
      aria-pressed={pressed}
      data-repeats={repeats}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  )
}

export function CommandButton({ name, ...rest }: { name: Named } & Partial<Props>) {
  const t = useMessages()
  return <Button label={nameOf(name, t)} keys={name} onClick={() => send(commandOf(name))} {...rest} />
}

export function CommandIcon({ name, ...rest }: { name: Named & IconName } & Partial<Props>) {
  const t = useMessages()
  return (
    <IconButton
      label={nameOf(name, t)}
      keys={name}
      onClick={() => send(commandOf(name))}
      {...rest}
      icon={rest.icon ?? name}
    />
  )
}

interface ChoiceProps {
  isChosen: boolean
  /** Why the choice is unavailable. It stays focusable, so that the reason can be read. */
  refusal?: string
  label?: string
  description?: string
  class?: string
  autofocus?: boolean
  /** Called on hover or focus. */
  onPoint?: () => void
  onChoose: () => void
  children: ComponentChildren
}

/** One of several pictures to choose from. */
export function Choice(props: ChoiceProps) {
  const { isChosen, refusal, label, description, class: kind = '', onPoint, onChoose, children, autofocus } = props
  return (
    <button
      class={`choice ${kind}`}
      aria-label={label}
      aria-pressed={isChosen}
      aria-disabled={refusal !== undefined}
      aria-description={refusal ?? description}
      data-refusal={refusal}
      autofocus={autofocus}
      onPointerEnter={onPoint}
      onFocus={onPoint}
      onClick={() => refusal ?? onChoose()}
    >
      {children}
    </button>
  )
}

export function ChoiceGroup({
  name,
  note,
  class: kind = '',
  children,
}: {
  name: string
  note?: string
  class?: string
  children: ComponentChildren
}) {
  return (
    <div class={`choice-group ${kind}`} role="group" aria-label={name}>
      <h3>
        {name} {note && <small>{note}</small>}
      </h3>
      <div>{children}</div>
    </div>
  )
}
