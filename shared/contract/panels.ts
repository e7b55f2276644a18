export const PANELS = ['setup', 'records', 'shelf', 'settings', 'keys', 'help'] as const
export type Panel = (typeof PANELS)[number]
