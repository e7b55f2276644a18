import { UNBOUND } from '../../shared/formats/bindings'
import { isLent, truthfulHint } from '../input/control-focus'
import { cardCommand, worksNow } from '../input/key-commands'
import { isTakenBySwitch, keysNamed, labelsNamed, padLabelsOf } from '../input/key-labels'
import { useApp } from '../state/use-app'

export const KeyCaps = ({ labels }: { labels: string[] }) => labels.map((label) => <kbd>{label}</kbd>)

const KeysNamed = ({ name }: { name: string }) => (
  <span class="keys">
    <KeyCaps labels={useApp((state) => labelsNamed(name, state))} />
  </span>
)

/** A message, with each `{name}` in it shown as key caps. */
export const WithKeys = ({ text }: { text: string }) =>
  text.split(/\{([\w+]+)\}/).map((part, index) => (index % 2 ? <KeysNamed name={part} /> : part))

/** A line of key hints. The focused control's hint replaces it while that control uses any of the keys. */
export const Hint = ({ text }: { text: string }) => <WithKeys text={useApp((state) => truthfulHint(text, state))} />

/** The label of the key that does the same as a button, but only while it really does. */
export const useKeyLabel = (name?: string): string | undefined =>
  useApp((state) => {
    if (!name || state.desktop.dialog || isLent(name, state) || !worksNow(name, state.view)) return undefined
    // While a notice is shown, Esc only dismisses the notice.
    if (name === 'Escape' && cardCommand(state)) return undefined
    if (isTakenBySwitch(name, state)) return undefined
    if (state.usesPad && !state.settings.oneSwitch) return padLabelsOf(name, state)?.[0]
    return keysNamed(name, state)[0] === UNBOUND ? undefined : labelsNamed(name, state)[0]
  })
