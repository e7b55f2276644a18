import { en, type Messages } from './en'

/** By BCP 47 tag, each named in its own words. A translation is loaded only when it is wanted, so that none slows the launch. */
export const CATALOGUES = {
  en: { name: 'English', load: () => Promise.resolve(en) },
  vi: { name: 'Tiếng Việt', load: async () => (await import('./vi')).vi },
  'zh-CN': { name: '简体中文', load: async () => (await import('./zh')).zh },
} satisfies Record<string, { name: string; load(): Promise<Messages> }>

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
