import { useLayoutEffect, useRef } from 'preact/hooks'
import type { LessonId } from '../../../shared/lab/bot'
import { Button } from '../../widgets/buttons'
import { Prose } from './prose'
import { Scroller } from './scroller'
import { useLabMessages, useLessonTexts } from './texts'

export function Explanation({ lesson }: { lesson: LessonId }) {
  const { explanation } = useLessonTexts()[lesson]
  return (
    <Scroller class="lesson-notes" label={useLabMessages().tabs.lesson}>
      {explanation.map((text) => (
        <p>
          <Prose text={text} />
        </p>
      ))}
    </Scroller>
  )
}

/** The first `shown` hints, and a button for the next. */
export function Hints({ lesson, shown, onShow }: { lesson: LessonId; shown: number; onShow: (shown: number) => void }) {
  const t = useLabMessages()
  const { hints } = useLessonTexts()[lesson]
  const list = useRef<HTMLOListElement>(null)
  useLayoutEffect(() => void list.current!.lastElementChild?.scrollIntoView({ block: 'nearest' }), [shown])
  return (
    <div class="stacked">
      <Scroller class="lesson-notes" label={t.tabs.hints}>
        {shown === 0 && <p>{t.lessons.hintsIntro}</p>}
        <ol ref={list} aria-live="polite">
          {hints.slice(0, shown).map((text) => (
            <li>
              <Prose text={text} />
            </li>
          ))}
        </ol>
      </Scroller>
      {shown < hints.length && (
        <Button icon="hint" label={t.lessons.showHint(shown + 1, hints.length)} onClick={() => onShow(shown + 1)} />
      )}
    </div>
  )
}
