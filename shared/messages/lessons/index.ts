// The lessons' words and programs in every language. Only the Lab loads them.
import { LESSON_IDS, type LessonId } from '../../lab/bot'
import type { Language } from '../index'
import { en, type LessonMessages } from './en'
import { PROGRAMS } from './programs'
import { sourceOf } from './programs/comments'
import { newBot } from './programs/new-bot'
import { vi } from './vi'
import { zh } from './zh'

export interface LessonText {
  name: string
  /** One sentence: what the check wants. */
  goal: string
  /** Short paragraphs, with `code` in backticks. */
  explanation: string[]
  /** Each gives away more than the one before. */
  hints: string[]
  starter: string
  solution: string
  /** For each reason that the lesson's referee can give, one sentence on what went wrong. */
  reasons: Record<string, string>
}

function textsOf({ lessons, comments }: LessonMessages): Record<LessonId, LessonText> {
  const textOf = (id: LessonId): LessonText => ({
    ...lessons[id],
    starter: sourceOf(PROGRAMS[id], comments, 'starter'),
    solution: sourceOf(PROGRAMS[id], comments, 'solution'),
  })
  return Object.fromEntries(LESSON_IDS.map((id) => [id, textOf(id)])) as Record<LessonId, LessonText>
}

const inEachLanguage = <Value>(valueOf: (messages: LessonMessages) => Value): Record<Language, Value> => ({
  en: valueOf(en),
  vi: valueOf(vi),
  'zh-CN': valueOf(zh),
})

export const LESSON_TEXTS = inEachLanguage(textsOf)

/** The source that a new bot starts from. */
export const NEW_BOT = inEachLanguage(({ comments }) => newBot(comments))
