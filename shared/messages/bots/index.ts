// What is said about a player's bot. It is apart from the main catalogues, so that only the Lab loads it.
import type { Language } from '..'
import { en, type BotMessages } from './en'
import { vi } from './vi'
import { zh } from './zh'

export const BOT_MESSAGES: Record<Language, BotMessages> = { en, vi, 'zh-CN': zh }
