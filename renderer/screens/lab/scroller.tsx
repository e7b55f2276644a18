import type { ComponentChildren } from 'preact'

/** In CSS pixels. */
const ARROW_SCROLL = 40

/** The up and down arrows scroll it as far as it goes, and only then move the focus on. */
function scrollByArrow(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const { key, currentTarget: scroller } = event
  const by = { ArrowUp: -ARROW_SCROLL, ArrowDown: ARROW_SCROLL }[key]
  if (!by) return
  const before = scroller.scrollTop
  scroller.scrollTop += by
  if (scroller.scrollTop === before) return
  event.preventDefault()
  event.stopPropagation()
}

/** Text that may be longer than its room, and can be read through by keyboard. It must hold no control, which the arrows would skip. */
export function Scroller(props: { label: string; class: string; children: ComponentChildren }) {
  return (
    <div
      class={`scrolls ${props.class}`}
      role="document"
      aria-label={props.label}
      tabindex={0}
      onKeyDown={scrollByArrow}
    >
      {props.children}
    </div>
  )
}
