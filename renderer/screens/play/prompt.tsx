import { useLayoutEffect, useRef } from 'preact/hooks'
import { useApp, useStore } from '../../state/use-app'
import { ContinueButton } from '../home/continue-button'
import { Logo } from '../home/logo'
import { Card, cardOf } from './card'
import { placeWithFoot, promptTop, titleTop } from './prompt-place'

/** Says on the board what to do next. On Home it comes with the logo. */
export function Prompt() {
  const store = useStore()
  const words = useApp(cardOf)
  const { isHome, phase } = useApp(({ view }) => ({
    isHome: view.isHome,
    phase: view.phase,
    // Another board may need another place.
    board: words && `${view.id} ${view.steps}`,
  }))
  const element = useRef<HTMLDivElement>(null)
  const footElement = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const [prompt, foot, { view }] = [element.current, footElement.current, store.getState()]
    if (!prompt) return
    if (words?.place) return void (prompt.style.top = '')
    const size = prompt.getBoundingClientRect()
    const topOf = isHome && view.steps === 0 ? titleTop : promptTop
    const tops = placeWithFoot((size) => topOf(view, size), size, foot !== null)
    prompt.style.top = `${tops.card}px`
    if (foot) foot.style.top = `${tops.foot}px`
  })
  if (!words || words.place === 'left' || words.place === 'right') return null
  // Under the title it would hide the waiting snake.
  const isContinueApart = isHome && phase === 'ready'
  return (
    <>
      <div ref={element} key={phase} class={`prompt ${words.place ?? (isHome ? `home ${phase}` : '')}`}>
        {isHome && <Logo />}
        <Card {...words} />
        {isHome && !isContinueApart && <ContinueButton />}
      </div>
      {isContinueApart && (
        <div ref={footElement} class="home-foot">
          <ContinueButton />
        </div>
      )}
    </>
  )
}
