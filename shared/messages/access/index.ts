// What a screen reader is told of a board, and the Accessibility panel. They are apart from the main catalogues, so that a launch does not load them.
import type { Language } from '..'
import { en, type AccessMessages } from './en'
import { vi } from './vi'
import { zh } from './zh'

export const ACCESS_MESSAGES: Record<Language, AccessMessages> = { en, vi, 'zh-CN': zh }
