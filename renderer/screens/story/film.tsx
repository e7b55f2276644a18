import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import type { Cutscene } from '../../../shared/stages/cutscenes'
import { FINALE } from '../../../shared/stages/story'
import { useApp } from '../../state/use-app'
import { FINALE_SCRIPT } from './finale'
import { OPENING } from './opening'
import type { Script } from './shot'
import { momentOf } from './world-moment'

const STILL_MS = 2800

const scriptOf = (cutscene: Cutscene): Script =>
  cutscene === 'opening' ? OPENING : cutscene === FINALE ? FINALE_SCRIPT : momentOf(cutscene)

/** A cutscene's moving picture. One of the page's animations is its clock, so pausing or seeking that does the same to all of it. */
export function Film({ cutscene, onEnd }: { cutscene: Cutscene; onEnd: () => void }) {
  const { seconds, stills, Picture } = useMemo(() => scriptOf(cutscene), [cutscene])
  const isStill = useApp(({ reducedMotion }) => reducedMotion)
  const [time, setTime] = useState(isStill ? stills[0] : 0)
  const element = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const clock = element.current!.animate(null, {
      id: 'cutscene',
      duration: isStill ? stills.length * STILL_MS : 1000 * seconds,
    })
    clock.onfinish = onEnd
    let frame = requestAnimationFrame(function show() {
      const ms = Number(clock.currentTime)
      setTime(isStill ? stills[Math.min(stills.length - 1, Math.floor(ms / STILL_MS))] : ms / 1000)
      frame = requestAnimationFrame(show)
    })
    return () => {
      cancelAnimationFrame(frame)
      clock.cancel()
    }
  }, [isStill])
  return (
    <div ref={element} class="film" aria-hidden="true">
      <Picture time={time} />
    </div>
  )
}
