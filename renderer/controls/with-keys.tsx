import { labelsNamed } from '../input/key-labels'
import { useAppState } from '../state/store'

export function KeyCaps({ labels }: { labels: string[] }) {
  return (
    <>
      {labels.map((label) => (
        <kbd>{label}</kbd>
      ))}
    </>
  )
}

/** A message, with each `{name}` in it shown as key caps. */
export function WithKeys({ text }: { text: string }) {
  const state = useAppState()
  return (
    <>
      {text.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? <KeyCaps labels={labelsNamed(part, state)} /> : part))}
    </>
  )
}
