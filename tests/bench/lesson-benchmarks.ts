// The lessons' checks, in the sandbox on its own thread.
import { sourceSandbox } from '../../build/source-sandbox'
import { LESSON_IDS } from '../../shared/lab/bot'
import { LESSONS } from '../../shared/lab/lessons'
import { checkLesson } from '../../shared/lab/lessons/check'
import { LESSON_TEXTS } from '../../shared/messages/lessons'
import { report } from './measure'

const MOST_SECONDS = 10

/** Each check has a new sandbox, so its time includes starting the thread. */
export async function lessonChecks() {
  for (const id of LESSON_IDS) {
    const sandbox = sourceSandbox()
    const start = performance.now()
    const { hasPassed } = await checkLesson(LESSONS[id], { sandbox, source: LESSON_TEXTS.en[id].solution }, () => {})
    const seconds = (performance.now() - start) / 1000
    sandbox.stop()
    report(
      `The check of the lesson "${id}", with its solution`,
      `${hasPassed ? 'passed' : 'failed'} in ${seconds.toFixed(1)} s`,
      `passed in under ${MOST_SECONDS} s`,
      hasPassed && seconds < MOST_SECONDS,
    )
  }
}
