import type { Language } from '..'
import { en, type LabMessages } from './en'
import { vi } from './vi'
import { zh } from './zh'

/** The words of the Bot Lab's page, which only that page loads. */
export const LAB_MESSAGES: Record<Language, LabMessages> = { en, vi, 'zh-CN': zh }
