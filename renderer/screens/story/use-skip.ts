import { useLayoutEffect } from 'preact/hooks'
import { PAD_PRESS } from '../../input/pad-buttons'
import { swallow } from '../../input/repeated-presses'

/** Until another key goes down, so that a key which is held past the skip does nothing on the map. */
function swallowRepeats(): void {
  addEventListener(
    'keydown',
    function onKey(event) {
      if (event.repeat) swallow(event)
      else removeEventListener('keydown', onKey, true)
    },
    true,
  )
}

/** Gives every fresh press of a key or a gamepad's button to `skip`, and to nothing else. The system's shortcuts still work. */
export function useSkip(skip: () => void): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey) return
      swallow(event)
      if (event.repeat) return
      swallowRepeats()
      skip()
    }
    function onPad(event: Event): void {
      swallow(event)
      skip()
    }
    addEventListener('keydown', onKey, true)
    addEventListener(PAD_PRESS, onPad, true)
    return () => {
      removeEventListener('keydown', onKey, true)
      removeEventListener(PAD_PRESS, onPad, true)
    }
  }, [skip])
}
