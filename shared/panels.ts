export const PANELS = ['records', 'settings', 'keys', 'help'] as const
export type Panel = (typeof PANELS)[number]
