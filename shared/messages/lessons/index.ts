import { LESSON_IDS, type LessonId } from '../../lab/bot'
import type { Language } from '../index'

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

const starter = "export function move(gameState) {\n  return { move: 'up' }\n}\n"
const draft = (name: string): LessonText => ({
  name,
  goal: 'Walk once round the border, clockwise.',
  explanation: ['Before each step, the game calls `move`.'],
  hints: ['One.', 'Two.', 'Three.'],
  starter,
  solution: starter,
  reasons: {},
})
const texts = Object.fromEntries(LESSON_IDS.map((id) => [id, draft(id)])) as Record<LessonId, LessonText>

export const LESSON_TEXTS: Record<Language, Record<LessonId, LessonText>> = { en: texts, vi: texts, 'zh-CN': texts }
export const NEW_BOT: Record<Language, string> = { en: starter, vi: starter, 'zh-CN': starter }
