// The badges' words. They are apart from the main catalogues, so that a launch does not load them.
import type { Language } from '..'
import { en, type BadgeMessages } from './en'
import { vi } from './vi'
import { zh } from './zh'

export const BADGE_MESSAGES: Record<Language, BadgeMessages> = { en, vi, 'zh-CN': zh }
