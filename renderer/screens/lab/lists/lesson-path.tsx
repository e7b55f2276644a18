import { useState } from 'preact/hooks'
import { botIdOf, LESSON_IDS, type LessonId } from '../../../../shared/lab/bot'
import { send } from '../../../state/bridge'
import { useApp } from '../../../state/use-app'
import { Icon } from '../../../widgets/icon'
import { LessonNumber } from '../workspace-bar'
import { Prose } from '../prose'
import { useLabMessages, useLessonTexts } from '../texts'
import { LessonArt } from './lesson-art'

/** Through the middle of each lesson's picture, which stand high and low in turn. A lesson is 100 across. */
const ROAD = `M-10 76Q20 92 50 92${LESSON_IDS.slice(1)
  .map((_, index) => `c50 0 50 ${index % 2 ? 36 : -36} 100 ${index % 2 ? 36 : -36}`)
  .join('')}`

/** The lessons along a road. All are open, and the first that has not been passed has the focus. */
export function LessonPath() {
  const t = useLabMessages().lessons
  const texts = useLessonTexts()
  const passed = useApp(({ lab }) =>
    LESSON_IDS.filter((lesson) => lab.bots.some(({ id, hasPassed }) => hasPassed && id === botIdOf(lesson))),
  )
  const next = LESSON_IDS.find((lesson) => !passed.includes(lesson))
  const [pointed, point] = useState<LessonId>()
  const described = pointed ?? next ?? LESSON_IDS[0]
  return (
    <div class="lesson-path">
      <h3>
        {t.heading} <small>{t.intro}</small>
        <small>{t.count(passed.length, LESSON_IDS.length)}</small>
      </h3>
      <div>
        <svg class="road" viewBox="0 0 800 180" preserveAspectRatio="none" aria-hidden="true">
          <path d={ROAD} />
          <path d={ROAD} />
        </svg>
        <ol>
          {LESSON_IDS.map((lesson) => (
            <li>
              <button
                class={lesson === next ? 'up-next' : undefined}
                aria-description={texts[lesson].goal}
                autofocus={lesson === (next ?? LESSON_IDS[0])}
                onPointerEnter={() => point(lesson)}
                onFocus={() => point(lesson)}
                onClick={() => send({ type: 'openBot', id: botIdOf(lesson) })}
              >
                <LessonArt lesson={lesson} />
                <LessonNumber lesson={lesson} hasPassed={passed.includes(lesson)} />
                <b>{texts[lesson].name}</b>
                {passed.includes(lesson) && (
                  <span class="passed-mark" role="img" aria-label={t.passed}>
                    <Icon name="check" />
                  </span>
                )}
              </button>
            </li>
          ))}
        </ol>
        <p>
          <b>{texts[described].name}</b> <Prose text={texts[described].goal} />
        </p>
      </div>
    </div>
  )
}
