export const PANELS = ['settings', 'keys', 'help'] as const
export type Panel = (typeof PANELS)[number]
