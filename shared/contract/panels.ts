export const PANELS = ['setup', 'records', 'settings', 'keys', 'help'] as const
export type Panel = (typeof PANELS)[number]
