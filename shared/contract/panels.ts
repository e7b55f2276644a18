export const PANELS = ['setup', 'together', 'records', 'shelf', 'wardrobe', 'settings', 'keys', 'help'] as const
export type Panel = (typeof PANELS)[number]
