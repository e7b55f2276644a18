import { useMemo } from 'preact/hooks'
import type { Cutscene } from '../../../shared/stages/cutscenes'
import { FINALE } from '../../../shared/stages/story'
import { FINALE_SCRIPT } from './finale'
import { OPENING } from './opening'
import type { Script } from './shot'
import { useFilmTime } from './use-film-time'
import { momentOf } from './world-moment'

const scriptOf = (cutscene: Cutscene): Script =>
  cutscene === 'opening' ? OPENING : cutscene === FINALE ? FINALE_SCRIPT : momentOf(cutscene)

/** A cutscene's moving picture. */
export function Film({ cutscene, onEnd }: { cutscene: Cutscene; onEnd: () => void }) {
  const { Picture, ...script } = useMemo(() => scriptOf(cutscene), [cutscene])
  const { element, time } = useFilmTime(script, onEnd)
  return (
    <div ref={element} class="film" aria-hidden="true">
      <Picture time={time} />
    </div>
  )
}
