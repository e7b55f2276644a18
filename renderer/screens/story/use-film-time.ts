import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { useApp } from '../../state/use-app'
import type { Script } from './shot'

const STILL_MS = 2800

/**
 * The time of a moving picture, in seconds, up to its end. An animation of `element` is its clock, so pausing or seeking that does
 * the same to all of it. With reduced motion it goes from still to still.
 */
export function useFilmTime({ seconds, stills }: Pick<Script, 'seconds' | 'stills'>, onEnd?: () => void) {
  const isStill = useApp(({ reducedMotion }) => reducedMotion)
  const [time, setTime] = useState(isStill ? stills[0] : 0)
  const element = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const clock = element.current!.animate(null, {
      id: 'cutscene',
      duration: isStill ? stills.length * STILL_MS : 1000 * seconds,
    })
    clock.onfinish = onEnd ?? null
    let frame = requestAnimationFrame(function show() {
      const ms = Number(clock.currentTime)
      setTime(isStill ? stills[Math.min(stills.length - 1, Math.floor(ms / STILL_MS))] : ms / 1000)
      if (clock.playState !== 'finished') frame = requestAnimationFrame(show)
    })
    return () => {
      cancelAnimationFrame(frame)
      clock.cancel()
    }
  }, [isStill])
  return { element, time }
}
