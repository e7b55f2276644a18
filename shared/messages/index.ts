import { en } from './en'
import { vi } from './vi'
import { zh } from './zh'

/** By BCP 47 tag. */
export const CATALOGUES = { en, vi, 'zh-CN': zh }

export type Language = keyof typeof CATALOGUES
export const LANGUAGES = Object.keys(CATALOGUES) as Language[]

const primarySubtag = (tag: string): string => tag.toLowerCase().split(/[-_]/)[0]

/** For `system`, the first of the system's languages that the game speaks, or else English. */
export function languageFor(choice: Language | 'system', systemLanguages: string[]): Language {
  if (choice !== 'system') return choice
  const spoken = systemLanguages.flatMap((tag) =>
    LANGUAGES.filter((language) => primarySubtag(language) === primarySubtag(tag)),
  )
  return spoken.at(0) ?? 'en'
}
